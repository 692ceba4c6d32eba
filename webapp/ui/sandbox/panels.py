"""Actions that open a panel and leave the game as it is."""

from flask import url_for

from webapp.cardlist.known import CardLookup
from webapp.engine import EXTRA_ZONES, POSITIONS, TRAITS, WINDOWS, Monster, Move, Side, Turn
from webapp.game import ByHand, Game, game_fields
from webapp.game.arriving import summons_of
from webapp.game.caveats import caveats_of
from webapp.game.renaming import is_own
from webapp.i18n import Text, joined, msg
from webapp.ui.actions import Select
from webapp.ui.board.menus import Button, Menu, monster_menu
from webapp.ui.diagram import as_text
from webapp.ui.links import position_query, sandbox_path
from webapp.wording import TRAIT_NAMES

from . import actions as do
from .described_cards import add_described_effect, description_sheet, is_listed_only
from .moves import open_link, tray_monster
from .named_cards import add_effects_off_the_field, add_own_effects, card_menu
from .restarts import as_it_arrived
from .view import Sheet, Site, prospect_of

_MOST_MATERIALS = 4


def panel_for(game: Game, action: do.PanelAction, site: Site) -> Menu | Sheet:
    match action:
        case Select(origin="effect") if is_listed_only(action.card, site.cards):
            return description_sheet(game, do.Describe(action.card), site.cards)
        case Select():
            menu = _selected(game, action, site.cards)
            name = game.board.locate(action.card)[1].name if action.origin == "field" else action.card
            menu.card_text = site.cards.text(name)
            return menu
        case do.Traits(card):
            return _traits_menu(game, as_it_arrived(game, card))
        case do.Materials(card):
            monster = as_it_arrived(game, card)
            return Menu(game.names.of(monster), groups=_materials(monster))
        case do.LinkForm(index):
            values = {"index": index, "link": open_link(game, index), "windows": WINDOWS}
            return Sheet("link_form", values)
        case do.OpenMonsterForm():
            return monster_form("summon_typed")
        case do.DeckForm():
            return Sheet("deck_form", {})
        case do.LpForm():
            return Sheet("lp_form", {})
        case do.More():
            return Sheet("more", {})
        case do.Share():
            return Sheet("share", {"shared": share_values(game, site)})


def monster_form(sends: str) -> Sheet:
    """The form for a monster of one's own; `sends` names the action that it is submitted with."""
    values = {"sends": sends, "positions": POSITIONS, "traits": TRAITS}
    return Sheet("monster_form", values)


def _selected(game: Game, action: Select, cards: CardLookup) -> Menu:
    if action.origin == "effect":
        return card_menu(game, action.card)
    if action.origin == "tray":
        monster = tray_monster(game, action.card, cards)
        menu = monster_menu(monster, summons_of(game, monster), game.names)
        add_effects_off_the_field(menu, game, monster)
        add_described_effect(menu, game, monster, None, cards)
        return menu
    side, monster = game.board.locate(action.card)
    menu = _field_menu(game, side, monster)
    add_described_effect(menu, game, monster, side, cards)
    return menu


def _field_menu(game: Game, side: Side, monster: Monster) -> Menu:
    effects = [move.effect for move in game.legal_moves(only=monster.id) if isinstance(move, ByHand)]
    prospect = prospect_of(game, monster) if side == "attacker" and game.awaits_declaration else None
    if prospect and game.in_main_phase_2:
        # Here a button that turns the monster by an effect would pass for the player's own position change.
        effects = [effect for effect in effects if not isinstance(effect, Turn)]
    if not game.has_extra_zones:
        effects = [each for each in effects if not (isinstance(each, Move) and each.zone in EXTRA_ZONES)]
    menu = monster_menu(monster, effects, game.names)
    menu.fold_rare_moves()
    menu.name_of = monster if is_own(game, monster) else None
    for arrived in caveats_of(game).xyz if game.declared else ():
        if arrived.id == monster.id:
            menu.groups = _materials(arrived) | menu.groups
    add_own_effects(menu, game, monster)
    if prospect:
        menu.notes += filter(None, [prospect.status])
        if prospect.buttons:
            group = msg("Main Phase 2") if game.in_main_phase_2 else msg("Declare an attack")
            menu.groups = {group: prospect.buttons, **menu.groups}
    return menu


def _traits_menu(game: Game, monster: Monster) -> Menu:
    note = msg("A trait that you set here counts from the start, and the ruling is worked out again.")
    menu = Menu(game.names.of(monster), [note])
    for trait in TRAITS:
        holds = trait in monster.traits
        menu.add(msg("Traits"), Button(TRAIT_NAMES[trait], do.Restate(monster.id, trait, not holds), holds))
    return menu


def _materials(monster: Monster) -> dict[Text, list[Button]]:
    buttons = [
        Button(joined([count]), do.SetMaterials(monster.id, count), count == monster.materials)
        for count in range(_MOST_MATERIALS + 1)
    ]
    return {msg("Materials at the start"): buttons}


def share_values(game: Game, site: Site) -> dict[str, object]:
    """For the macro `share_links`. It stores the position, so call it only once Share is pressed."""
    long_link, query = site.absolute_url(sandbox_path(game)), position_query(game_fields(game))
    link, asking_link = long_link, f"{long_link}&ask=1"
    if codes := site.shorten(game):
        link, asking_link = (site.absolute_url(url_for("sandbox.short_link", short=each)) for each in codes)
    return {
        "link": link,
        "asking_link": asking_link if game.declared and not game.chain_fault else None,
        "long_link": long_link if codes else None,
        "embed": site.absolute_url(f"{url_for('sandbox.embed')}?{query}"),
        "daily_embed": site.absolute_url(url_for("sandbox.embed_daily")),
        "public": site.is_public,
        "text": as_text(game),
        "picture": f"{url_for('sandbox.picture')}?{query}",
    }
