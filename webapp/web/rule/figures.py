"""An example as the rule page shows it: the last board, what led there, and the engine's ruling."""

from collections.abc import Iterator

from webapp import wording
from webapp.cards import card_name
from webapp.engine import Chain, Link, battle
from webapp.game import Game
from webapp.i18n import Text, joined, msg
from webapp.ui.board import field_at
from webapp.ui.links import sandbox_path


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
        result = battle(state) if state.in_damage_step else None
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
