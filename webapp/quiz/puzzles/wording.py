"""A puzzle's moves in words."""

from collections.abc import Iterator, Mapping
from typing import Any

from webapp.cards import EffectCard, card_name
from webapp.engine import Chain, Choose, Frame, Side
from webapp.game import Declare, Game, Names
from webapp.game.history import is_automatic
from webapp.game.intents import meant_by
from webapp.i18n import Text, joined, listed, msg
from webapp.quiz.answers import Response
from webapp.quiz.model import Held
from webapp.wording import battle_text, frame_reasons, frame_text, option_label

from .lines import Line
from .moves import LatePick, Pass, PuzzleMove, PuzzlePosition, UseCard, move_data


def move_text(position: PuzzlePosition, move: PuzzleMove) -> Text:
    game = position.game
    match move:
        case UseCard(held, (offer,)):
            return joined((card_name(held.card), offer.label), ": ")
        case UseCard():
            return _announcement(game, move)
        case LatePick(_, offer):
            return offer.label
        case Declare():
            return _attack_text(move, game.names)
        case Choose(option):
            return option_label(option, game.ruling.state, game.names)
        case Pass():
            return msg("Let the chain resolve") if game.chain and not position.triggers_only else msg("Pass")
        case _:
            return msg("End the Battle Phase")


def _announcement(game: Game, move: UseCard) -> Text:
    """What a card is about to do, without what its player picks only when it resolves."""
    use, card = meant_by(game.duel, move.offer.link._replace(intent=move.intent)), card_name(move.held.card)
    if use and use.brings:
        return joined((card, msg("Summon {monster}", monster=card_name(use.brings.name or ""))), ": ")
    if use and use.targets:
        return joined(
            (card, use.ability.actions[0].text(listed(game.names[each] for each in use.targets))), ": "
        )
    return _written_move_text(move_data(move), game.names)


def held_text(held: Held) -> Text:
    if (monster := held.brings) is None:
        return card_name(held.card)
    points = "/".join("?" if each is None else str(each) for each in (monster.atk, monster.def_))
    return joined((card_name(held.card), "→", card_name(monster.name or ""), points))


def own_moves_text(line: Line) -> Text:
    return joined([move_text(ply.before.position, ply.move) for ply in line.own_plies], " → ")


def written_moves_text(response: Response, names: Names) -> Text:
    """The learner's moves as far as the response alone tells, for a line that cannot be played again."""
    return joined([_written_move_text(move, names) for move in response.get("moves", ())], " → ")


def _written_move_text(move: Mapping[str, Any], names: Names) -> Text:
    match move:
        case {"card": card}:
            named = [names[target] for target in move.get("targets", ())]
            named += [card_name(move["brings"])] if "brings" in move else []
            return joined((card_name(card), listed(named)), ": ") if named else card_name(card)
        case {"by": by, "target": target}:
            return _attack_text(Declare(by, target), names)
        case {"option": "cancel"}:
            return msg("Cancel the attack")
        case {"option": "direct"}:
            return msg("Attack directly")
        case {"option": option}:
            return msg("Attack {monster}", monster=names[option])
        case _:
            return msg("End the Battle Phase") if move.get("do") == "end" else msg("Pass")


def _attack_text(attack: Declare, names: Names) -> Text:
    if attack.target == "direct":
        return msg("{monster} attacks directly", monster=names[attack.by])
    return msg("{monster} attacks {target}", monster=names[attack.by], target=names[attack.target])


def moment_text(position: PuzzlePosition) -> Text:
    """Where the attack stands, for the player whose turn it is."""
    state = position.game.ruling.state
    if position.moves and isinstance(pick := position.moves[0], LatePick):
        return msg("{card} resolves.", card=card_name(pick.offer.move.card))
    if position.triggers_only:
        if Pass() in position.moves:
            return msg("Trigger effects come first.")
        return msg("Play the effect that must be activated.")
    if position.game.chain:
        return msg("A chain is open.")
    if state.verdict.outcome == "replay":
        choosing = any(isinstance(move, Choose) for move in position.moves)
        return msg("Replay!") if choosing else msg("A replay is due, once both players pass.")
    if state.between_attacks:
        return msg("No attack is under way.")
    return msg("It is the Damage Step.") if state.in_damage_step else msg("An attack is under way.")


def obstacle_text(position: PuzzlePosition, card: EffectCard, by: Side) -> Text | None:
    """Why this card is not among that player's moves."""
    if reason := position.game.obstacle(card, by):
        return reason
    if position.triggers_only:
        return msg("{card} has to wait until the trigger effects are on the chain.", card=card.name)
    if by in position.declined:
        return msg("You have passed on {card} for this chain.", card=card.name)
    return None


def events(line: Line) -> Iterator[tuple[int, Text]]:
    """All that has happened, each with the number of moves that the learner had made by then."""
    plies, made = line.plies, 0
    first = (plies[0].before if plies else line).position.game
    yield from ((0, text) for text in events_since(first, 0))
    for before, move, after in plies:
        made += before.learners_turn
        if isinstance(move, UseCard):
            is_told_next = _resolves_first(before.position.game, line.position.game)
            words = card_name(move.held.card) if is_told_next else move_text(before.position, move)
            if before.learners_turn:
                yield made, msg("You play {move}.", move=words)
            else:
                yield made, msg("Your opponent plays {move}.", move=words)
        known = len(before.position.game.ruling.frames)
        yield from ((made, text) for text in events_since(after.position.game, known))


def _resolves_first(before: Game, later: Game) -> bool:
    """Whether the card that is activated now ends its chain, and has done something in the later game."""
    chain = next(iter(later.timeline[len(before.timeline) :]), None)
    if not isinstance(chain, Chain) or is_automatic(chain):
        return False
    return len(chain.links) == len(before.chain or ()) + 1 and bool(chain.links[-1].effects)


def events_since(game: Game, known: int) -> Iterator[Text]:
    """What happened in the game after its first `known` frames."""
    just_named = False  # the two monsters of an attack
    for frame in game.ruling.frames[known:]:
        if just_named and frame.kind == "battle" and frame.state.fought:
            yield battle_text(frame.state.fought, game.names)
        else:
            yield from _frame_texts(game, frame)
        just_named = frame.kind in ("declaration", "choice")


def _frame_texts(game: Game, frame: Frame) -> tuple[Text, ...]:
    if frame.step is not None and isinstance(step := game.timeline[frame.step], Chain):
        if frame.kind == "resolved":
            return frame_reasons(frame, game.names)
        return (frame_text(frame, game.names, step),) if any(each.effect for each in frame.reasons) else ()
    text = frame_text(frame, game.names)
    # The choice in a replay would read like a new attack.
    return (joined((msg("Replay!"), text)) if frame.kind == "choice" else text,)
