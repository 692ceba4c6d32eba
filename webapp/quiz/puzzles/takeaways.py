"""The rule behind a line: why a move won, or why it threw the win away."""

from collections.abc import Iterator, Mapping
from itertools import chain
from typing import NamedTuple

from webapp.engine import REPLAY_CAUSES, RULE_SETS, Choose, Frame, Ruling, play
from webapp.game import Declare
from webapp.i18n import Text, msg
from webapp.quiz.concepts import Clause, clause_of
from webapp.wording import DEFENDER_PICKS, explain

from .lines import Line, Ply
from .moves import End, LatePick, Pass, UseCard
from .quality import turns_on_a_replay
from .winning_move import WinningMove


class Takeaway(NamedTuple):
    clause: Clause
    rule: Text
    ruling: Ruling  # up to the moment that shows it
    shown: tuple[Text, ...] = ()  # how it applied here


_NO_REPLAY = msg("Without a replay, the attack stays on its target: no new choice, and no way back.")
_RULES: Mapping[Clause, Text] = {
    "monsters-changed": msg(
        "When a monster joins or leaves the defender's side during an attack, the turn player chooses anew."
    ),
    "direct-attacks": msg("When an attack can no longer be direct, or newly can, check for a replay."),
    "target-unattackable": msg("When the target can no longer be attacked, the turn player chooses anew."),
    "attack-ends": msg("An attack that is stopped is used up, and gives no new choice."),
    "attacker-lost": msg("Without its attacker an attack is over. No other monster can take it up."),
    "redirect": msg("An effect that moves the attack gives the turn player no choice."),
    "damage-step": msg("In the Damage Step there are no replays, and few cards can be activated."),
}
_ANY_TARGET = msg("In a replay the same monster may attack any legal target, or not attack at all.")
_CANCEL_COSTS = msg("Except in Goat, an attack that is cancelled in a replay is used up.")
_CANCEL_IS_FREE = msg("In Goat, a monster whose attack is cancelled in a replay may attack again later.")
_NO_DECLARATION = msg(
    "Except in Goat, choosing a target in a replay is no new declaration, so its traps come too late."
)
_NEW_DECLARATION = msg("In Goat, choosing a target in a replay is a new declaration, which traps can answer.")
_BATTLE = msg("An attack that is declared is fought out, unless a card stops it or causes a replay.")
_SPENT = msg("Each card can be used once, and this was not its moment or its target.")
_ATTACKS_LEFT = msg("The Battle Phase can go on while a monster has an attack left.")
_ORDER = msg("Which monster attacks which, and in what order, decides how much gets through.")
_PICKED = msg("What a card lets you pick as it resolves, such as a position, can decide the battle.")
_MISSED = msg("This was the moment to play a card, and it does not come back.")


def rule_at_stake(line: Line) -> Takeaway:
    """What a winning line makes use of, or else what it steers clear of."""
    avoided = (_of_replays(slip, slip.mistake) for slip in line.slips() if slip.mistake)
    takeaways = chain(_of_replays(line, line.own_plies[0]), chain.from_iterable(avoided))
    return next(takeaways, Takeaway("battle", _BATTLE, line.position.game.ruling))


def takeaway_of_win(line: Line, move: WinningMove) -> Takeaway | None:
    """The rule that the winning move used, if it had to do with a replay."""
    return next(_of_replays(line, move.ply), None) if move.is_about_a_replay else None


def takeaway_of_loss(line: Line, mistake: Ply) -> Takeaway:
    return next(_of_mistake(line, mistake))


def _of_mistake(line: Line, mistake: Ply) -> Iterator[Takeaway]:
    """What a mistake can teach, best first: what it brought about, then what the right move would have."""
    before, move, _ = mistake
    right = Ply(before, before.best_move, before.then(before.node.best))
    winning, ruling = right.after.played_out(), before.position.game.ruling
    if move == Choose("cancel") and line.learner == "attacker" and not _cancelling_is_free(line):
        yield Takeaway("cancelling", _CANCEL_COSTS, mistake.after.position.game.ruling)
    if isinstance(move, LatePick):
        yield Takeaway("battle", _PICKED, ruling)
    if isinstance(move, End):
        yield Takeaway(
            "further-attacks", _MISSED if isinstance(right.move, UseCard) else _ATTACKS_LEFT, ruling
        )
    yield from _windows(line, mistake)
    yield from _attacking_again(winning, right)
    if isinstance(move, Choose):
        yield Takeaway("options", _ANY_TARGET if line.learner == "attacker" else DEFENDER_PICKS, ruling)
    in_attack = isinstance(move, UseCard) and not ruling.state.between_attacks
    own = next(_chains(line, mistake), None) if in_attack else None
    outcome = own.ruling.verdict if own else None
    if own and outcome and outcome.cause and (line.learner == "attacker" or outcome.cause in REPLAY_CAUSES):
        yield own
    if turns_on_a_replay(line):
        yield from _of_replays(line, mistake)
    needed = next(_of_replays(winning, right), None)
    if own and outcome and needed and outcome.outcome == "continues":
        yield own
    # Whoever had a replay and lost all the same did not lose for want of one.
    if needed and not any(frame.state.verdict.outcome == "replay" for frame in _frames_from(line, mistake)):
        yield needed._replace(rule=msg("A replay could have won it. {rule}", rule=needed.rule), shown=())
    if isinstance(move, Pass) and isinstance(right.move, UseCard):
        yield Takeaway("windows", _MISSED, ruling)
    if isinstance(move, Declare):
        yield Takeaway("further-attacks", _ORDER, ruling)
    yield Takeaway("battle", _SPENT if isinstance(move, UseCard) else _BATTLE, ruling)


def _of_replays(line: Line, ply: Ply) -> Iterator[Takeaway]:
    """What the replays of this line show, from that move on."""
    yield from _windows(line, ply)
    later = line.plies[len(ply.before.plies) :]
    if line.position.winner == "attacker":
        yield from (takeaway for each in later for takeaway in _attacking_again(line, each))
    yield from (takeaway for takeaway in _chains(line, ply) if takeaway.ruling.verdict.cause in REPLAY_CAUSES)
    if isinstance(ply.move, Choose):
        yield Takeaway("options", _ANY_TARGET, ply.before.position.game.ruling)


def _chains(line: Line, ply: Ply) -> Iterator[Takeaway]:
    """What each chain from this move on did to its attack."""
    game = line.position.game
    for frame in _frames_from(line, ply):
        if frame.kind == "resolved" and frame.step is not None:
            ruling = play(game.scenario.until(frame.step + 1))
            if not (play(game.scenario.until(frame.step)).state.between_attacks or ruling.state.phase.winner):
                clause = clause_of(ruling)
                yield Takeaway(clause, _RULES.get(clause, _NO_REPLAY), ruling, explain(ruling, game.names))


def _attacking_again(line: Line, ply: Ply) -> Iterator[Takeaway]:
    """A cancel that was free, if the monster does attack again in this line."""
    game = ply.before.position.game
    attacker = game.ruling.state.attacker
    if ply.move == Choose("cancel") and attacker and _cancelling_is_free(line):
        later = (frame.state.attacker for frame in _frames_from(line, ply) if frame.kind == "declaration")
        if any(each and each.id == attacker.id for each in later):
            yield Takeaway("cancelling", _CANCEL_IS_FREE, game.play(Choose("cancel")).ruling)


def _cancelling_is_free(line: Line) -> bool:
    return RULE_SETS[line.position.game.rules].cancelling_is_free


def _windows(line: Line, ply: Ply) -> Iterator[Takeaway]:
    """A card for the declaration that a replay let in again, or shut out for good."""
    game, winner = line.position.game, line.position.winner
    traps = (game.catalogue.effect(held.card) for held in line.position.cards if held.by == "defender")
    unused = any(card and card.when == "attack_declared" for card in traps)
    for frame in _frames_from(line, ply):
        if frame.kind == "choice" and frame.step is not None and frame.state.verdict.outcome == "continues":
            ruling = play(game.scenario.until(frame.step + 1))
            answer = game.scenario._replace(timeline=game.timeline[frame.step + 1 :][:1]).links
            if winner == "defender" and any(link.when == "attack_declared" for link in answer):
                yield Takeaway("windows", _NEW_DECLARATION, ruling)
            elif winner == "attacker" and unused and "attack_declared" not in frame.state.windows:
                yield Takeaway("windows", _NO_DECLARATION, ruling)


def _frames_from(line: Line, ply: Ply) -> tuple[Frame, ...]:
    return line.position.game.ruling.frames[len(ply.before.position.game.ruling.frames) :]
