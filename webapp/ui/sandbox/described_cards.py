"""Playing a card that is not bundled, through the panel in which the player describes it."""

from webapp.cardlist.known import CardLookup
from webapp.engine import SIDES, Monster, Side, Summon, effect_data, read_link
from webapp.game import Activate, Game
from webapp.i18n import msg
from webapp.ui.actions import BadAction, Drop, MakeEffect
from webapp.ui.board.menus import Button, Menu
from webapp.ui.describing import can_be_described, describe

from .actions import Describe
from .view import Sheet

_PREFIX = "card-"


def is_listed_only(name: str, cards: CardLookup) -> bool:
    card = cards.named(name)
    return card is not None and not card.bundled


def description_sheet(game: Game, action: Describe, cards: CardLookup) -> Sheet:
    name = read_link({"by": "defender", "card": action.card}).card
    if not (name and can_be_described(game, name, cards)):
        raise BadAction
    fields = {key: values[0] for key, values in action.fields.items() if values}
    panel = describe(fields, _PREFIX, game, name, cards, action.by, action.onto or None)
    again = Button(panel.title, Describe(name, action.by, action.onto))
    return Sheet("description_form", {"form": panel, "action": again.data})


def described_move(game: Game, action: Describe, cards: CardLookup) -> Activate | Sheet:
    """The activation once the player has confirmed it, and until then the panel."""
    sheet = description_sheet(game, action, cards)
    move: Activate | None = sheet.values["form"].move
    return move or sheet


def dropped(drop: Drop) -> Describe:
    """A side names the player, and a monster the target."""
    side = next((side for side in SIDES if side == drop.zone), None)
    return Describe(drop.card, None if drop.onto else side, drop.onto)


def add_described_effect(
    menu: Menu, game: Game, monster: Monster, by: Side | None, cards: CardLookup
) -> None:
    """Offers the effects of a monster that the trainer does not play by itself."""
    if game.declared and monster.position != "set" and can_be_described(game, monster.name, cards):
        group = msg("Use its effect")
        menu.groups = {group: [], **menu.groups}
        menu.add(group, Button(msg("Say what it does"), Describe(monster.name or "", by)))


def summon_or_effect(game: Game, summon: Summon, cards: CardLookup) -> Menu | None:
    """For a monster whose text lets it summon itself right now: the question whether that is meant."""
    name = summon.monster.name
    if not (name and game.declared and can_be_described(game, name, cards)):
        return None
    panel = describe({}, _PREFIX, game, name, cards, summon.side)
    if not (panel.description and panel.description.ability.summons_itself) or game.obstacle(
        panel.description.card(name), summon.side
    ):
        return None
    buttons = [
        Button(msg("Use its effect"), Describe(name, summon.side)),
        Button(msg("Only summon it"), MakeEffect(effect_data(summon), without_effect=True)),
    ]
    return Menu(panel.title, groups={msg("Does it use its effect?"): buttons})
