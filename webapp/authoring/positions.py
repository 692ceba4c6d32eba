"""Between a position in a draft and its game. What did not change stays as it was written."""

from dataclasses import replace
from typing import TypeVar

from webapp.cards import CATALOGUE, Catalogue
from webapp.engine import IllegalStep, Rules, Scenario, ScenarioError
from webapp.game import Game, IllegalMove, Names, game_data, read_game
from webapp.i18n import msg
from webapp.quiz.files import game_setup, written_scenario
from webapp.quiz.files.documents import catalogue_for, load_scenario
from webapp.refusals import Refused
from webapp.wording import refusal

from .drafts import Draft
from .fields import as_document
from .questions import BLANK, Demo, DraftQuestion, Position, Shelved, WrittenMonster

P = TypeVar("P", bound=Position)


def game_of(position: Position, rules: Rules) -> Game:
    """The position's game. `rules` are the set's, here and in all that follows."""
    return read_game(*game_setup(as_document(position), rules))


def known_cards(position: Position) -> Catalogue:
    """The cards that play their effects in this position."""
    return catalogue_for({"labels": position.labels}, CATALOGUE)


def shelved_scenario(position: Position) -> Scenario | None:
    """The attack and the steps that wait while the board is rearranged. It has no board."""
    if position.shelved is None:
        return None
    steps = Position(labels=position.labels, board={}, **vars(position.shelved))
    return load_scenario(as_document(steps), "wiki")


def question_at(game: Game, rules: Rules) -> DraftQuestion:
    """A new question, of a kind that fits the game."""
    if game.ruling.verdict.outcome == "cancelled":
        return with_game(replace(BLANK, kind="aftermath"), game, rules)
    if is_fought(game):
        return with_game(replace(BLANK, kind="aftermath", who_may_attack=True), game, rules)
    return with_game(BLANK, game, rules)


def played_again(shelved: Scenario, game: Game) -> Game:
    """Shelved steps on the game's board, with their own attack unless another was declared."""
    again = shelved._replace(
        board=game.setup, attack=game.attack or shelved.attack, rules=game.rules, lp=game.lp
    )
    try:
        return Game.of(again.until(0), game.catalogue).continued(again.timeline)
    except (IllegalMove, IllegalStep) as error:
        reason = error.message if isinstance(error, IllegalMove) else refusal(error, Names(again))
        raise Refused(msg("That does not work on this board. {reason}", reason=reason)) from None


def is_fought(game: Game) -> bool:
    """Whether the latest attack has been fought, which leaves nothing to predict."""
    return game.declared and any(frame.kind == "battle" for frame in game.ruling.latest_attack)


def with_demo(draft: Draft, game: Game) -> Draft:
    if not game.declared:
        raise Refused(msg("Declare an attack first."))
    if game.chain is not None:
        raise Refused(msg("Resolve the chain first."))
    return replace(draft, demo=with_game(Demo(board={}), game, draft.rules_in_force))


def with_game(position: P, game: Game, rules: Rules) -> P:
    old, data = game_of(position, rules), game_data(game)
    new = written_scenario(data, old.catalogue)
    spelling = dict(zip(old.timeline, position.timeline, strict=True))
    steps = zip(game.timeline, new.get("timeline", ()), strict=True)
    changed = replace(
        position,
        attack=new.get("attack"),
        timeline=tuple(spelling.get(step, written) for step, written in steps),
        stack=tuple(data["stack"]) if "stack" in data else None,
        shelved=_shelved(position, game),
    )
    if game.setup != old.setup:
        before = {monster["id"]: monster for side in position.board.values() for monster in side}
        board = {
            side: [
                monster | _still_true(before.get(monster["id"], {}), whole, old.catalogue)
                for monster, whole in zip(monsters, data["board"][side], strict=True)
            ]
            for side, monsters in new["board"].items()
        }
        changed = replace(changed, board=board)
    if game.lp != old.lp:
        changed = replace(changed, lp=new.get("lp"))
    if game.rules != old.rules:
        changed = replace(changed, rules=None if game.rules == rules else game.rules)
    return changed


def _shelved(before: Position, game: Game) -> Shelved | None:
    """The steps to keep aside during Set up. A bare attack does not displace steps that are kept already."""
    has_steps_waiting = before.shelved and before.shelved.timeline
    if game.attack is None and before.attack and (before.timeline or not has_steps_waiting):
        return Shelved(before.attack, before.timeline)
    return None if game.timeline else before.shelved


def _still_true(written: WrittenMonster, monster: WrittenMonster, catalogue: Catalogue) -> WrittenMonster:
    """The keys that the author wrote and that still hold, even if the name or a default says the same."""
    meant = catalogue.pinned({"position": "attack", "traits": []} | monster)
    return {key: value for key, value in written.items() if meant.get(key) == value}


def with_set_rules(draft: Draft, rules: Rules) -> Draft:
    """Switches the set's rule set. A position that the new one cannot play keeps the old one as its own."""
    if rules == draft.rules_in_force:
        return draft

    def kept(position: P) -> P:
        return position if _is_playable(position, rules) else draft.naming_rules(position)

    binned = {key: replace(each, question=kept(each.question)) for key, each in draft.editing.bin.items()}
    demo, questions = draft.demo and kept(draft.demo), tuple(map(kept, draft.questions))
    return replace(draft, rules=rules, demo=demo, questions=questions).with_bin(binned)


def _is_playable(position: Position, rules: Rules) -> bool:
    try:
        return not game_of(position, rules).chain_fault
    except ScenarioError:
        return False
