"""Why a move threw a puzzle away. A reason is given only if the search shows a win without what it names."""

from collections.abc import Iterator

from webapp.engine import REPLAY_CAUSES, Choose
from webapp.game import Declare
from webapp.i18n import joined, msg
from webapp.quiz.model import Held
from webapp.wording import DEFENDER_PICKS

from .lines import Line, Ply
from .moves import End, LatePick, Pass, PuzzleMove, UseCard
from .quality import turns_on_a_replay
from .takeaways import (
    ANY_TARGET,
    Takeaway,
    attacking_again,
    cancelling_is_free,
    frames_from,
    of_chains,
    of_replays,
    of_windows,
    plies_from,
)

_CANCEL_COSTS = msg("Except in Goat, an attack that is cancelled in a replay is used up.")
_OTHER_CHOICE = msg("Another choice would have won.")
_ATTACKS_LEFT = msg("The Battle Phase can go on while a monster has an attack left.")
_ORDER = msg("Which monster attacks which, and in what order, decides how much gets through.")
_PICKED = msg("What a card lets you pick as it resolves, such as a position, can decide the battle.")
_MISSED = msg("This was the moment to play a card, and it does not come back.")
_OTHER_USE = msg("It was the right card at the right moment, but another use of it would have won.")
_TOO_EARLY = msg("It was too early for this card. Kept for later, it would have won.")
_NOT_NEEDED = msg("You could have won without this card.")


def takeaway_of_loss(line: Line, mistake: Ply) -> Takeaway:
    before = mistake.before
    right = Ply(before, before.best_move, before.then(before.node.best))
    return next(_of_the_rule(line, mistake, right), None) or _of_the_move(mistake, right)


def _of_the_rule(line: Line, mistake: Ply, right: Ply) -> Iterator[Takeaway]:
    """The rules that decided it: what the mistake brought about, then what the right move would have."""
    move, winners, winning = mistake.move, _winners(mistake.before), right.after.played_out()
    if move == Choose("cancel") and line.learner == "attacker" and _could_declare_again(mistake.before):
        yield Takeaway("cancelling", _CANCEL_COSTS, mistake.after.position.game.ruling)
    if line.learner == "attacker" and _opponent_needed_a_trap(line, mistake):
        yield from of_windows(line, mistake)
    if winners == [Choose("cancel")]:
        yield from attacking_again(winning, right)
    if isinstance(move, Choose | LatePick | End):
        return
    if isinstance(move, UseCard) and line.learner == "attacker" and Pass() in winners:
        yield from _stopping_ones_own_attack(line, mistake)
    yield from _replays_that_the_opponent_needed(line, mistake)
    # Whoever had a replay and lost all the same did not lose for want of one.
    had_one = any(frame.state.verdict.outcome == "replay" for frame in frames_from(line, mistake))
    if not had_one and turns_on_a_replay(winning):
        for needed in of_replays(winning, right):
            yield needed._replace(rule=msg("A replay could have won it. {rule}", rule=needed.rule), shown=())


def _of_the_move(mistake: Ply, right: Ply) -> Takeaway:
    """What sets the winning moves apart from this one, without giving one away."""
    before, move, _ = mistake
    winners, ruling = _winners(before), before.position.game.ruling
    if isinstance(move, UseCard):
        if any(isinstance(each, UseCard) and each.held == move.held for each in winners):
            return Takeaway("battle", _OTHER_USE, ruling)
        is_needed = move.held in _played(right.after.played_out(), right)
        return Takeaway("battle", _TOO_EARLY if is_needed else _NOT_NEEDED, ruling)
    if all(isinstance(each, UseCard) for each in winners):
        return Takeaway("windows", _MISSED, ruling)
    if isinstance(move, LatePick):
        return Takeaway("battle", _PICKED, ruling)
    if isinstance(move, Choose):
        rule = ANY_TARGET if before.learner == "attacker" else DEFENDER_PICKS
        return Takeaway("options", joined((_OTHER_CHOICE, rule)), ruling)
    return Takeaway("further-attacks", _ORDER if isinstance(move, Declare) else _ATTACKS_LEFT, ruling)


def _winners(line: Line) -> list[PuzzleMove]:
    """The moves, of whoever is to move, after which the learner wins."""
    return [move for move, child in zip(line.position.moves, line.node.children, strict=True) if child.wins]


def _played(line: Line, ply: Ply) -> list[Held]:
    return [each.move.held for each in plies_from(line, ply) if isinstance(each.move, UseCard)]


def _answers_declarations(line: Line, held: Held) -> bool:
    card = line.position.game.catalogue.effect(held.card)
    return held.by == "defender" and card is not None and card.when == "attack_declared"


def _could_declare_again(replay: Line) -> bool:
    """Whether a cancel that used nothing up would win: declaring anew is then as good as a winning choice."""
    attacker = replay.position.game.ruling.state.attacker
    return (
        not cancelling_is_free(replay)
        and any(isinstance(each, Choose) for each in _winners(replay))
        and not (attacker is None or attacker.attack_cost or "cannot_declare" in attacker.traits)
        and not any(_answers_declarations(replay, held) for held in replay.position.cards)
    )


def _opponent_needed_a_trap(line: Line, mistake: Ply) -> bool:
    """Whether the opponent would have lost without a card that answers declarations."""
    return any(
        isinstance(move, UseCard) and _answers_declarations(line, move.held) and Pass() in _winners(before)
        for before, move, _ in plies_from(line, mistake)
    )


def _stopping_ones_own_attack(line: Line, mistake: Ply) -> Iterator[Takeaway]:
    if not mistake.before.position.game.ruling.state.between_attacks:
        own = next(of_chains(line, mistake), None)
        if own and own.ruling.verdict.cause not in (None, *REPLAY_CAUSES):
            yield own


def _replays_that_the_opponent_needed(line: Line, mistake: Ply) -> Iterator[Takeaway]:
    """Those in which the opponent would have lost with the old target or, if that is gone, with none."""
    for before, move, _ in plies_from(line, mistake):
        if isinstance(move, Choose) and not before.learners_turn:
            ruling = before.position.game.ruling
            as_before = Choose(ruling.state.target or "direct")
            if (as_before if as_before in before.position.moves else Choose("cancel")) in _winners(before):
                causes = [
                    each for each in of_chains(before, mistake) if each.ruling.verdict.cause in REPLAY_CAUSES
                ]
                yield from causes[-1:]
