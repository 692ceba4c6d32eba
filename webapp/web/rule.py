"""The illustrated rule, the judge's card, and the published rulings."""

from collections.abc import Iterator

from flask import Blueprint, abort, render_template, request

from webapp import wording
from webapp.cards import card_name
from webapp.engine import RULE_SETS, Chain, Link, battle
from webapp.game import Game, Names
from webapp.i18n import Text, joined, msg
from webapp.learning import rulings
from webapp.learning.rule_examples import examples
from webapp.quiz.misconceptions import MISCONCEPTIONS
from webapp.ui.board.field import field_at
from webapp.ui.links import sandbox_path
from webapp.web.visitor.formats import preferred_rules, rules_named

blueprint = Blueprint("rule", __name__)


@blueprint.get("/rule")
def rule_page() -> str:
    figures = {clause: list(map(Figure, games)) for clause, games in examples(preferred_rules()).items()}
    return render_template(
        "rule/article.html",
        figures=figures,
        rules=preferred_rules(),
        rulings=rulings.search(),
        rule_sets=RULE_SETS,
        misconceptions=MISCONCEPTIONS.values(),
    )


@blueprint.get("/rule/card")
def judges_card() -> str:
    rules = rules_named(request.args.get("rules", "tournament")) or abort(404)
    return render_template("paper/judges_card.html", rules=rules, rule_set=RULE_SETS[rules])


@blueprint.get("/rulings")
def rulings_page() -> str:
    query = request.args.get("q", "")[: rulings.LONGEST_QUERY]
    rules = rules_named(request.args.get("rules"))
    return render_template(
        "rule/rulings.html", rulings=rulings.search(query, rules), query=query, rules=rules
    )


@blueprint.get("/rulings/<ruling_id>")
def ruling_page(ruling_id: str) -> str:
    published = rulings.with_id(ruling_id)
    ruling, refusal = published.played()
    return render_template(
        "rule/ruling.html",
        published=published,
        example=Figure(Game.of(ruling.scenario)),
        refusal=refusal and wording.refusal(refusal, Names(published.scenario)),
    )


class Figure:
    """What `rule/figure.html` shows of a game."""

    def __init__(self, game: Game) -> None:
        self._game = game
        scenario, ruling, names = game.scenario, game.ruling, game.names
        state = ruling.state
        self.rules = scenario.rules
        self.verdict = ruling.verdict
        self.field = field_at(ruling, names, reveal=True)
        self.story = joined(self._events())
        self.reasons = wording.explain_last_step(ruling, names)
        self.options = [wording.option_label(each, state, names) for each in wording.options_in_order(state)]
        result = battle(game.ready_to_fight.ruling.state) if state.in_damage_step else None
        self.battle = wording.battle_text(result, names) if result else None
        self.elsewhere = wording.disagreements(ruling, names)
        self.path = sandbox_path(game)

    def _events(self) -> Iterator[Text]:
        """Tells what happened, but leaves what the last step did to the reasons."""
        game = self._game
        scenario, names = game.scenario, game.names
        yield wording.frame_text(game.ruling.frames[0], names)
        for count, step in enumerate(scenario.timeline, start=1):
            if isinstance(step, Chain):
                yield from (_activation(link, chained=index > 0) for index, link in enumerate(step.links))
            if count < len(scenario.timeline):
                yield from wording.explain_last_step(game.until(count).ruling, names)


def _activation(link: Link, *, chained: bool) -> Text:
    card = card_name(link.card) if link.card else None
    if card is None:
        return msg("A card effect is activated.")
    if chained:
        return msg("{card} is chained to it.", card=card)
    if link.by == "defender":
        return msg("The defender activates {card}.", card=card)
    return msg("The turn player activates {card}.", card=card)
