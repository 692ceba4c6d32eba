"""Reads the move that an action means. Whether it is legal is the game's to say."""

from collections.abc import Callable

from webapp.cards import CATALOGUE
from webapp.engine import (
    MAX_POINTS,
    RULES,
    SIDES,
    Attack,
    ChangeLp,
    Choose,
    DamageStep,
    Effect,
    Fight,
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
    ChangePosition,
    Declare,
    EditLink,
    EnterMainPhase2,
    Game,
    GameMove,
    MergeLinks,
    OpenChain,
    RemoveLink,
    ReopenChain,
    ResolveChain,
    SwapLinks,
    SwitchRules,
)
from webapp.i18n import msg
from webapp.refusals import Refused
from webapp.ui.board import Action, dropped_effect, stated_effect
from webapp.ui.board.actions import garbled
from webapp.ui.board.drops import dragged_effects
from webapp.web.known_cards import english_name, known_card


def tray_monster(game: Game, name: str) -> Monster:
    card = known_card(name)
    if card is None or card.monster is None:
        raise garbled()
    return card.monster._replace(id=game.new_id())


def typed_monster(action: Action) -> Monster:
    """The monster of the form in `sandbox/custom_monster.html`; a known name fills what was left empty."""
    typed = {
        **{key: action.value(key) for key in ("name", "attribute", "position")},
        **{key: action.number(key) for key in ("atk", "def", "level", "attack_cost", "link_rating")},
        "traits": action.values("traits"),
    }
    stated: dict[str, object] = {key: value for key, value in typed.items() if value or value == 0}
    card = known_card(action.value("name"))
    if card and card.monster and not card.bundled:
        stated = monster_data(card.monster) | stated | {"id": "new", "name": card.monster.name}
    return read_monster(CATALOGUE.complete({"id": "new", **stated}))


def with_starting_lp(game: Game, action: Action) -> Game:
    if game.declared:
        raise garbled()
    for side in SIDES:
        wanted = action.number(side)
        # What is no number is refused like 0, with the range that is allowed.
        change = (wanted if isinstance(wanted, int) else 0) - game.lp.of(side)
        game = game.play(ByHand(ChangeLp(side, change)))
    return game


def _change_lp(_game: Game, action: Action) -> GameMove:
    amount = action.number("amount")
    if not isinstance(amount, int) or not 0 < amount <= MAX_POINTS:
        raise Refused(msg("Type an amount of 1 to {limit} LP.", limit=MAX_POINTS))
    gains = action.choice("way", ("gain", "lose")) == "gain"
    return ByHand(ChangeLp(action.choice("side", SIDES), amount if gains else -amount))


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
    board, card = game.board, action.text("card")
    tray = [tray_monster(game, card)] if action.text("from") == "tray" else []
    if not tray and (attack := _dragged_attack(game, action)):
        return attack
    effects = dragged_effects(game, tray, tray[0].id if tray else card)
    return ByHand(dropped_effect(action, board, effects, lambda: game.names))


def _dragged_attack(game: Game, action: Action) -> Declare | None:
    """While no attack is under way, the turn player's monster attacks what it is dropped on."""
    card, onto = action.text("card"), action.text("onto")
    monster = game.board.find(card)
    if monster is None or monster not in game.board.attacker or not game.awaits_declaration:
        return None
    if game.board.find(onto) in game.board.defender:
        return Declare(card, onto)
    if action.text("zone") != "defender":
        return None
    # In Set up, a free zone beside the defender's monsters is the way to hand a monster over.
    direct = game.declared or not game.board.defender or "direct" in game.targets_for(monster)
    return Declare(card, "direct") if direct else None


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
    "fight": lambda _game, _action: Fight(),
    "main_phase_2": lambda _game, _action: EnterMainPhase2(),
    "change_position": lambda _, action: ChangePosition(action.text("monster")),
    "change_lp": _change_lp,
    "rules": lambda _, action: SwitchRules(action.choice("rules", RULES)),
    "stack": lambda game, _: OpenChain() if game.chain is None else ResolveChain(),
    "reopen": lambda _game, _action: ReopenChain(),
    "resolve": lambda _game, _action: ResolveChain(),
    "add_link": lambda _game, _action: AddLink(Link("defender")),
    "edit_link": _edit_link,
    "remove_link": lambda game, action: RemoveLink(link_index(game, action)),
    "lower_link": lambda game, action: SwapLinks(_lower_index(game, action)),
    "merge_link": lambda game, action: MergeLinks(_lower_index(game, action)),
}
