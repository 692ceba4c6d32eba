"""The moves open to a learner in a `build` question, and the game they lead to."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from webapp.engine import (
    MAX_STEPS,
    Effect,
    ForceBattle,
    Grant,
    MalformedScenario,
    Monster,
    Move,
    Redirect,
    Revoke,
    Stats,
    Summon,
    effect_data,
    named_by,
    read_effect,
)
from webapp.game import ByHand, Game, phase_effects, possible_effects
from webapp.game.by_hand import PHASE_TRAITS
from webapp.i18n import msg, nmsg
from webapp.wording import refusal

from .answers import BadResponse, Response
from .model import MAX_MOVES, Question


def moves_in(response: Response) -> list[Effect]:
    """The moves of a response, legal or not. Raises `BadResponse` if they are malformed."""
    data = response.get("moves", []) if isinstance(response, Mapping) and set(response) <= {"moves"} else None
    if not isinstance(data, list | tuple) or len(data) > MAX_MOVES:
        raise BadResponse(msg("That answer does not belong to this question."))
    try:
        return [read_effect(move) for move in data]
    except MalformedScenario as error:
        raise BadResponse(refusal(error)) from None


def response_of(moves: Sequence[Effect]) -> Response:
    return {"moves": [effect_data(move) for move in moves]}


def move_limit(question: Question) -> int:
    """How many moves may be made: as the question says, if the timeline has room for them."""
    return min(question.moves, MAX_STEPS - len(question.scenario.timeline))


def unused_tray(question: Question, moves: Sequence[Effect]) -> list[Monster]:
    used = {move.monster.id for move in moves if isinstance(move, Summon)}
    return [monster for monster in question.tray if monster.id not in used]


def open_moves(question: Question, moves: Sequence[Effect], only: str | None = None) -> list[Effect]:
    """What may follow these moves, or with `only` what may be done to that monster. Raises `BadResponse`."""
    game = game_after(question, moves)
    if len(moves) == move_limit(question):
        return []
    return list(effects_open(question, game, unused_tray(question, moves), question.allow, only))


def effects_open(
    question: Question, game: Game, tray: list[Monster], allow: Collection[str], only: str | None = None
) -> Iterator[Effect]:
    """The effects of these names that the question offers in this game."""
    if game.ruling.state.phase.winner:
        return
    yield from possible_effects(game.board, tray, allow, only)
    for effect in phase_effects(game.board, allow, only):
        # A battle cannot be fought without its numbers, and a learner has no use for an Extra Monster Zone.
        if isinstance(effect, Move) or (isinstance(effect, ForceBattle) and not game.duel.possible([effect])):
            continue
        if question.phase_moves or not needs_phase_moves(effect):
            yield effect


def needs_phase_moves(effect: Effect) -> bool:
    """Whether it bears on more than one attack, so that `allow` alone does not offer it."""
    if isinstance(effect, Grant | Revoke):
        return effect.trait in PHASE_TRAITS
    return effect == Redirect("direct")


def game_after(question: Question, moves: Sequence[Effect] = ()) -> Game:
    """The question's game, with these moves made by hand. Raises `BadResponse`."""
    limit = move_limit(question)
    if len(moves) > limit:
        raise BadResponse(
            nmsg("This question allows {count} move.", "This question allows {count} moves at most.", limit)
        )
    catalogue = question.catalogue.without_effects() if question.plain_moves else question.catalogue
    game = Game.of(question.scenario, catalogue)
    for index, move in enumerate(moves):
        _check(question, game, unused_tray(question, moves[:index]), move)
        game = game.play(ByHand(move))
    return game


def _check(question: Question, game: Game, tray: list[Monster], move: Effect) -> None:
    board = game.board
    if move.do not in question.allow:
        raise BadResponse(msg("This question does not allow that kind of move."))
    if isinstance(move, Summon):
        if all(monster.id != move.monster.id for monster in tray):
            raise BadResponse(msg("That card is not in the tray. Each tray card can be used once."))
        free = board.free_zones(move.side)
        if not free or move.monster.zone not in (None, *free):
            raise BadResponse(msg("There is no free Monster Zone there."))
    elif not all(map(board.find, named_by(move))):
        raise BadResponse(msg("That monster is not on the field."))
    only = next(iter(named_by(move)), None)
    if not any(_covers(legal, move) for legal in effects_open(question, game, tray, (move.do,), only)):
        raise BadResponse(msg("That move is not possible in this position."))


def _covers(legal: Effect, move: Effect) -> bool:
    """Whether the move is this legal one, with any zone for a summon and any value for `stats`."""
    if isinstance(legal, Summon) and isinstance(move, Summon):
        return legal.side == move.side and legal.monster._replace(zone=move.monster.zone) == move.monster
    return legal == move or isinstance(move, Stats) or (isinstance(move, Move) and move.zone is None)
