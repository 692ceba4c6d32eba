"""The move that won a puzzle, and one sentence on what its player saw come of it."""

from collections.abc import Iterator
from typing import NamedTuple

from webapp.cards import card_name
from webapp.engine import REPLAY_CAUSES, Chain, Choose, Frame, Link, Monster
from webapp.game import Declare, Names
from webapp.i18n import Text, listed, msg

from .lines import Line, Ply
from .moves import LatePick, UseCard

_STOPS = ("attacker_lost", "attacker_turned", "attack_negated", "battle_phase_ended", "target_lost")


class WinningMove(NamedTuple):
    ply: Ply
    sentence: Text
    is_about_a_replay: bool  # it caused one, or was the choice in one


def winning_move(line: Line) -> WinningMove:
    """Of the moves that this won line could not have done without, the one that shows most."""
    moves = [ply for ply in line.own_plies if not isinstance(ply.move, LatePick)] or line.own_plies
    # Where either of two cards wins, neither is needed, but the one that was played still did it.
    chances = [ply for ply in moves if not all(child.wins for child in ply.before.node.children)]
    needed = [ply for ply in moves if _was_needed(ply)] or chances or moves[-1:]
    ply = min(reversed(needed), key=lambda each: _rank(line, each))
    sentence = _stop(line, ply) or msg(
        "{deed}, and {result}.", deed=_deed(line, ply), result=_result(line, ply)
    )
    return WinningMove(ply, sentence, isinstance(ply.move, Choose) or _causes_a_replay(line, ply))


def _was_needed(ply: Ply) -> bool:
    """Whether another move would have lost. A card also has to be one that the best other lines need too."""
    before, move, _ = ply
    others = [index for index, other in enumerate(before.position.moves) if other != move]
    winning = [index for index in others if before.node.children[index].wins]
    if isinstance(move, UseCard):
        lines = (before.then(index).played_out() for index in winning)
        held = before.position.cards.count(move.held)
        return all(other.position.cards.count(move.held) < held for other in lines)
    return len(winning) < len(others)


def _rank(line: Line, ply: Ply) -> int:
    if _causes_a_replay(line, ply):
        return 0
    return {Choose: 1, UseCard: 2, Declare: 3}.get(type(ply.move), 4)


def _stop(line: Line, ply: Ply) -> Text | None:
    """The whole sentence, for a defender's card that ended the attack."""
    attacker = ply.before.position.game.ruling.state.attacker
    ended = (n for n in _changes_by(line, ply) if _frames(line)[n].state.verdict.cause in _STOPS)
    if isinstance(ply.move, UseCard) and line.learner == "defender" and attacker and any(ended):
        monster, card = line.position.game.names.of(attacker), card_name(ply.move.held.card)
        return msg("You stopped the attack of {monster} with {card}.", monster=monster, card=card)
    return None


def _deed(line: Line, ply: Ply) -> Text:
    names, state = line.position.game.names, ply.before.position.game.ruling.state
    match ply.move:
        case UseCard(held) if _causes_a_replay(line, ply):
            return msg("You caused a replay with {card}", card=card_name(held.card))
        case UseCard(held):
            return _played(card_name(held.card), _link_of(line, ply), names)
        case Choose("cancel"):
            return msg("You cancelled the attack in the replay")
        case Choose("direct"):
            return msg("You chose a direct attack in the replay")
        case Choose(option) if option == state.target:
            return msg("You kept to {monster} in the replay", monster=names[option])
        case Choose(option):
            return msg("You switched to {monster} in the replay", monster=names[option])
        case Declare(by):
            return msg("You picked {monster} for the next attack", monster=names[by])
    return _held_back(ply)


def _played(card: Text, link: Link | None, names: Names) -> Text:
    intent = link.intent if link else None
    if intent and intent.brings and intent.brings.name:
        return msg("You played {card} for {monster}", card=card, monster=card_name(intent.brings.name))
    if intent and intent.targets:
        return msg("You played {card} on {monster}", card=card, monster=names[intent.targets[0]])
    return msg("You played {card}", card=card)


def _held_back(ply: Ply) -> Text:
    """A pass, by the cards that would have lost there."""
    before = ply.before
    losing = [
        (index, move)
        for index, move in enumerate(before.position.moves)
        if isinstance(move, UseCard) and not before.node.children[index].wins
    ]
    for index, move in losing:
        slip = before.then(index)
        if _causes_a_replay(slip.played_out(), Ply(before, move, slip)):
            return msg("You held {card} back rather than cause a replay", card=card_name(move.held.card))
    cards = dict.fromkeys(card_name(move.held.card) for _, move in losing)
    return msg("You held {card} back", card=listed(cards)) if cards else msg("You let it play out")


def _result(line: Line, ply: Ply) -> Text:
    """The first thing to go the learner's way from this move on, or else how the puzzle ended."""
    names, end = line.position.game.names, _frames(line)[-1].state
    attacks = list(_attacks_from(line, ply))
    if line.learner == "defender":
        is_active = attacks and isinstance(ply.move, UseCard | Choose)
        held = _held_off(attacks[0], names) if is_active else None
        return held or msg("you survived with {lp} LP", lp=end.lp.defender)
    if ply.move == Choose("cancel"):
        first, *later = (_attacker_of(attack) for attack in attacks)
        if any(each.id == first.id for each in later):
            return msg("{monster} was able to attack again later", monster=names.of(first))
    for battle in (attack[-1].state.fought for attack in attacks):
        if battle and battle.damage_to == "defender":
            attacker, damage = names.of(battle.attacker), battle.damage
            if battle.target:
                return msg("{attacker} dealt {damage} damage", attacker=attacker, damage=damage)
            return msg("{attacker} hit directly for {damage} damage", attacker=attacker, damage=damage)
    return msg("your opponent ran out of LP")


def _held_off(attack: tuple[Frame, ...], names: Names) -> Text | None:
    """How an attack ended, if it did the defender no damage."""
    attacker, state = names.of(_attacker_of(attack)), attack[-1].state
    if (battle := state.fought) is None:
        if state.verdict.outcome == "cancelled" and state.attacker in state.board.attacker:
            return msg("your opponent called off the attack of {attacker}", attacker=attacker)
        return msg("the attack of {attacker} came to nothing", attacker=attacker)
    if battle.damage_to == "defender":
        return None
    if battle.attacker in battle.destroyed:
        return msg("{attacker} was destroyed in the battle", attacker=attacker)
    return msg("{attacker} dealt you no damage", attacker=attacker)


def _attacker_of(attack: tuple[Frame, ...]) -> Monster:
    attacker = attack[0].state.attacker
    assert attacker, "a declaration has an attacker"
    return attacker


def _frames(line: Line) -> tuple[Frame, ...]:
    return line.position.game.ruling.frames


def _attacks_from(line: Line, ply: Ply) -> Iterator[tuple[Frame, ...]]:
    """The frames of the attack under way at this move, if there is one, and of each later one."""
    frames, before = _frames(line), ply.before.position.game.ruling
    first = len(before.frames) - (0 if before.state.between_attacks else len(before.latest_attack))
    starts = [n for n, frame in enumerate(frames) if frame.kind == "declaration" and n >= first]
    return (frames[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False))


def _place_of(ply: Ply) -> tuple[int, int]:
    """The step and the link that a card becomes once its chain resolves."""
    game = ply.before.position.game
    return len(game.timeline), len(game.chain or ())


def _link_of(line: Line, ply: Ply) -> Link | None:
    step, link = _place_of(ply)
    chains = (each for each in line.position.game.timeline[step:][:1] if isinstance(each, Chain))
    found = next((chain.links[link] for chain in chains if link < len(chain.links)), None)
    return found if found and isinstance(ply.move, UseCard) and found.card == ply.move.held.card else None


def _changes_by(line: Line, ply: Ply) -> Iterator[int]:
    """The numbers of the frames in which this card gave the verdict a new cause."""
    if _link_of(line, ply) is None:
        return
    (step, link), frames = _place_of(ply), _frames(line)
    # What is noticed at a chain's end belongs to no link, unless there is only one.
    is_alone = all(frame.link in (None, link) for frame in frames if frame.step == step)
    for number, frame in enumerate(frames):
        is_its_own = frame.step == step and (frame.link == link or is_alone)
        if is_its_own and frame.state.verdict.cause != frames[number - 1].state.verdict.cause:
            yield number


def _causes_a_replay(line: Line, ply: Ply) -> bool:
    """Whether this card made a replay due, and that replay then took place."""
    for number in _changes_by(line, ply):
        over = (frame for frame in _frames(line)[number:] if frame.state.verdict.cause not in REPLAY_CAUSES)
        if (frame := next(over, None)) and frame.kind == "choice":
            return True
    return False
