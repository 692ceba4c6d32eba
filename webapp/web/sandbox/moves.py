"""Reads the move that an action means. Whether it is legal is the game's to say."""

from collections.abc import Callable

from webapp.cards import CATALOGUE
from webapp.engine import (
    RULES,
    SIDES,
    Attack,
    Choose,
    DamageStep,
    Effect,
    Link,
    Monster,
    Summon,
    monster_data,
    read_link,
    read_monster,
)
from webapp.game import (
    AddLink,
    ByHand,
    Declare,
    EditLink,
    Game,
    GameMove,
    MergeLinks,
    OpenChain,
    RemoveLink,
    ResolveChain,
    SwapLinks,
    SwitchRules,
)

from ..board import Action, dropped_effect, stated_effect
from ..board.actions import garbled
from ..board.drops import dragged_effects
from ..cardlist import english_name, known_card


def tray_monster(game: Game, name: str) -> Monster:
    card = known_card(name)
    if card is None or card.monster is None:
        raise garbled()
    return card.monster._replace(id=game.new_id())


def typed_monster(action: Action) -> Monster:
    """The monster of the form in `sandbox/custom_monster.html`; a known name fills what was left empty."""
    typed = {
        **{key: action.value(key) for key in ("name", "attribute", "position")},
        **{key: action.number(key) for key in ("atk", "def", "level")},
        "traits": action.values("traits"),
    }
    stated: dict[str, object] = {key: value for key, value in typed.items() if value or value == 0}
    card = known_card(action.value("name"))
    if card and card.monster and not card.bundled:
        stated = monster_data(card.monster) | stated | {"id": "new", "name": card.monster.name}
    return read_monster(CATALOGUE.complete({"id": "new", **stated}))


def link_index(game: Game, action: Action) -> int:
    return action.index("link", len(game.chain or ()))


def _lower_index(game: Game, action: Action) -> int:
    return action.index("below", len(game.chain or ()) - 1)


def _by_hand(game: Game, effect: Effect) -> GameMove:
    if isinstance(effect, Summon):
        # Three fast taps on one button must give three monsters.
        effect = Summon(effect.side, effect.monster._replace(id=game.new_id()))
    return ByHand(effect)


def _drop(game: Game, action: Action) -> GameMove:
    board, card, onto = game.board, action.text("card"), action.text("onto")
    tray = [tray_monster(game, card)] if action.text("from") == "tray" else []
    if not game.declared and board.find(card) in board.attacker and board.find(onto) in board.defender:
        return Declare(card, onto)
    at_empty_side = action.text("zone") == "defender" and not board.defender
    if not game.declared and board.find(card) in board.attacker and at_empty_side:
        return Declare(card, "direct")
    effects = dragged_effects(game, tray, tray[0].id if tray else card)
    return ByHand(dropped_effect(action, board, effects, lambda: game.names))


def _summon_typed(game: Game, action: Action) -> GameMove:
    return _by_hand(game, Summon(action.choice("side", SIDES), typed_monster(action)))


def _declare(_game: Game, action: Action) -> GameMove:
    by, target = (action.text(key) or action.value(key) for key in Attack._fields)
    if not by or not target:
        raise garbled()
    return Declare(by, target)


def _edit_link(game: Game, action: Action) -> GameMove:
    typed = read_link({key: action.value(key) or None for key in ("by", "card", "when")})
    index = link_index(game, action)
    link = (game.chain or ())[index]
    costs = frozenset(n for n in range(len(link.cost + link.effects)) if str(n) in action.values("cost"))
    card = typed.card and english_name(typed.card)
    return EditLink(index, typed.by, card, typed.when, bool(action.value("negated")), costs)


MOVES: dict[str, Callable[[Game, Action], GameMove]] = {
    "drop": _drop,
    "effect": lambda game, action: _by_hand(game, stated_effect(action)),
    "summon_typed": _summon_typed,
    "choose": lambda _, action: Choose(action.text("option")),
    "damage_step": lambda _game, _action: DamageStep(),
    "declare": _declare,
    "rules": lambda _, action: SwitchRules(action.choice("rules", RULES)),
    "stack": lambda game, _: OpenChain() if game.chain is None else ResolveChain(),
    "resolve": lambda _game, _action: ResolveChain(),
    "add_link": lambda _game, _action: AddLink(Link("defender")),
    "edit_link": _edit_link,
    "remove_link": lambda game, action: RemoveLink(link_index(game, action)),
    "lower_link": lambda game, action: SwapLinks(_lower_index(game, action)),
    "merge_link": lambda game, action: MergeLinks(_lower_index(game, action)),
}
