"""The rule behind a line: what a puzzle is about, and what its winning move used."""

from collections.abc import Iterator, Mapping
from itertools import chain
from typing import NamedTuple

from webapp.engine import REPLAY_CAUSES, RULE_SETS, Choose, Frame, Ruling, play
from webapp.i18n import Text, msg
from webapp.quiz.concepts import Clause, clause_of
from webapp.wording import explain

from .lines import Line, Ply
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
ANY_TARGET = msg("In a replay the same monster may attack any legal target, or not attack at all.")
_CANCEL_IS_FREE = msg("In Goat, a monster whose attack is cancelled in a replay may attack again later.")
_NO_DECLARATION = msg(
    "Except in Goat, choosing a target in a replay is no new declaration, so its traps come too late."
)
_NEW_DECLARATION = msg("In Goat, choosing a target in a replay is a new declaration, which traps can answer.")
_BATTLE = msg("An attack that is declared is fought out, unless a card stops it or causes a replay.")


def rule_at_stake(line: Line) -> Takeaway:
    """What a winning line makes use of, or else what it steers clear of."""
    avoided = (of_replays(slip, slip.mistake) for slip in line.slips() if slip.mistake)
    takeaways = chain(of_replays(line, line.own_plies[0]), chain.from_iterable(avoided))
    return next(takeaways, Takeaway("battle", _BATTLE, line.position.game.ruling))


def takeaway_of_win(line: Line, move: WinningMove) -> Takeaway | None:
    """The rule that the winning move used, if it had to do with a replay."""
    return next(of_replays(line, move.ply), None) if move.is_about_a_replay else None


def of_replays(line: Line, ply: Ply) -> Iterator[Takeaway]:
    """What the replays of this line show, from that move on."""
    yield from of_windows(line, ply)
    later = plies_from(line, ply)
    if line.position.winner == "attacker":
        yield from (takeaway for each in later for takeaway in attacking_again(line, each))
    yield from (
        takeaway for takeaway in of_chains(line, ply) if takeaway.ruling.verdict.cause in REPLAY_CAUSES
    )
    if isinstance(ply.move, Choose):
        yield Takeaway("options", ANY_TARGET, ply.before.position.game.ruling)


def of_chains(line: Line, ply: Ply) -> Iterator[Takeaway]:
    """What each chain from this move on did to its attack."""
    game = line.position.game
    for frame in frames_from(line, ply):
        if frame.kind == "resolved" and frame.step is not None:
            ruling = play(game.scenario.until(frame.step + 1))
            if not (play(game.scenario.until(frame.step)).state.between_attacks or ruling.state.phase.winner):
                clause = clause_of(ruling)
                yield Takeaway(clause, _RULES.get(clause, _NO_REPLAY), ruling, explain(ruling, game.names))


def attacking_again(line: Line, ply: Ply) -> Iterator[Takeaway]:
    """A cancel that was free, if the monster does attack again in this line."""
    game = ply.before.position.game
    attacker = game.ruling.state.attacker
    if ply.move == Choose("cancel") and attacker and cancelling_is_free(line):
        later = (frame.state.attacker for frame in frames_from(line, ply) if frame.kind == "declaration")
        if any(each and each.id == attacker.id for each in later):
            yield Takeaway("cancelling", _CANCEL_IS_FREE, game.play(Choose("cancel")).ruling)


def cancelling_is_free(line: Line) -> bool:
    return RULE_SETS[line.position.game.rules].cancelling_is_free


def of_windows(line: Line, ply: Ply) -> Iterator[Takeaway]:
    """A card for the declaration that a replay let in again, or shut out for good."""
    game, winner = line.position.game, line.position.winner
    traps = (game.catalogue.effect(held.card) for held in line.position.cards if held.by == "defender")
    unused = any(card and card.when == "attack_declared" for card in traps)
    for frame in frames_from(line, ply):
        if frame.kind == "choice" and frame.step is not None and frame.state.verdict.outcome == "continues":
            ruling = play(game.scenario.until(frame.step + 1))
            answer = game.scenario._replace(timeline=game.timeline[frame.step + 1 :][:1]).links
            if winner == "defender" and any(link.when == "attack_declared" for link in answer):
                yield Takeaway("windows", _NEW_DECLARATION, ruling)
            elif winner == "attacker" and unused and "attack_declared" not in frame.state.windows:
                yield Takeaway("windows", _NO_DECLARATION, ruling)


def plies_from(line: Line, ply: Ply) -> list[Ply]:
    return line.plies[len(ply.before.plies) :]


def frames_from(line: Line, ply: Ply) -> tuple[Frame, ...]:
    return line.position.game.ruling.frames[len(ply.before.position.game.ruling.frames) :]
