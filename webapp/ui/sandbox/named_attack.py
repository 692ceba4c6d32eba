"""The quick way in: a new position from two typed names."""

from webapp.engine import Board, Monster, Side, Summon
from webapp.game import ByHand, Declare, Game
from webapp.i18n import msg
from webapp.refusals import Refused
from webapp.ui.board import Action
from webapp.ui.card_search import typed_query
from webapp.web.known_cards import known_card, known_cards

_MIDDLE_ZONE = 3


def named_attack(game: Game, action: Action) -> Game:
    """Without a target, the attack is direct."""
    attacker, target = (typed_query(action.value(key)) for key in ("attacker", "target"))
    if not attacker:
        raise Refused(msg("Name the attacking monster first."))
    fresh = _with(Game.setting_up(Board(), game.rules), "attacker", "a1", attacker)
    if not target:
        return fresh.play(Declare("a1", "direct"))
    return _with(fresh, "defender", "d1", target).play(Declare("a1", "d1"))


def _with(game: Game, side: Side, id_: str, typed: str) -> Game:
    """The best hit for the name, or else a monster of one's own."""
    cards = [known_card(typed), *known_cards().search(typed, 1, fits=lambda card: card.monster)]
    monster = next((card.monster for card in cards if card and card.monster), Monster(id_, typed))
    return game.play(ByHand(Summon(side, monster._replace(id=id_, zone=_MIDDLE_ZONE))))
