"""Reads the move that an action means. Whether it is legal is the game's to say."""

from webapp.cardlist.known import CardLookup
from webapp.engine import (
    MAX_POINTS,
    ChangeLp,
    Choose,
    DamageStep,
    Effect,
    Fight,
    Link,
    Monster,
    Summon,
    read_link,
)
from webapp.game import Game, GameMove, moves
from webapp.game.arriving import as_summoned
from webapp.i18n import msg
from webapp.refusals import Refused
from webapp.ui.actions import BadAction, ChooseOption, Drop, MakeEffect, typed_number
from webapp.ui.board.drops import dragged_effects, dropped_effect
from webapp.ui.board.menus import Menu

from . import actions as do
from . import described_cards, named_cards
from .fetching import bringing
from .view import Sheet


def meant_move(game: Game, action: do.MoveAction, cards: CardLookup) -> GameMove | Menu | Sheet:
    """The move, or a panel that asks what is meant."""
    match action:
        case do.Describe():
            return described_cards.described_move(game, action, cards)
        case Drop(origin="effect") if described_cards.is_listed_only(action.card, cards):
            return described_cards.described_move(game, described_cards.dropped(action), cards)
        case do.Play() | Drop(origin="effect"):
            return named_cards.played_card(game, action)
        case do.Bring():
            return bringing(game, action, cards)
        case Drop():
            return _dragged_attack(game, action) or _by_hand(game, _dropped(game, action, cards), cards)
        case MakeEffect():
            return _by_hand(game, action.read(), cards, ask=not action.without_effect)
        case do.SummonTyped():
            return _by_hand(game, Summon(action.side, action.monster(cards)), cards)
        case do.GainOrLoseLp():
            return _change_lp(action)
        case do.DeclareAttack(by, target):
            return moves.Declare(by, target)
        case ChooseOption(option):
            return Choose(option)
        case do.EnterDamageStep():
            return DamageStep()
        case do.FightBattle():
            return Fight()
        case do.MainPhase2():
            return moves.EnterMainPhase2()
        case do.TurnInMainPhase(monster):
            return moves.ChangePosition(monster)
        case do.PickRules(rules):
            return moves.SwitchRules(rules)
        case _:
            return _chain_move(game, action, cards)


def tray_monster(game: Game, name: str, cards: CardLookup) -> Monster:
    card = cards.named(name)
    if card is None or card.monster is None:
        raise BadAction
    return as_summoned(game, card.monster)._replace(id=game.new_id())


def open_link(game: Game, index: int) -> Link:
    """The link of the open chain that the page names."""
    if index >= len(game.chain or ()):
        raise BadAction
    return (game.chain or ())[index]


def _chain_move(game: Game, action: do.ChainAction, cards: CardLookup) -> GameMove:
    match action:
        case do.BuildChain():
            return moves.OpenChain() if game.chain is None else moves.ResolveChain()
        case do.Reopen():
            return moves.ReopenChain()
        case do.Resolve():
            return moves.ResolveChain()
        case do.AddEmptyLink():
            return moves.AddLink(Link("defender"))
        case do.SaveLink():
            return _edit_link(game, action, cards)
        case do.DeleteLink(index):
            open_link(game, index)
            return moves.RemoveLink(index)
        case do.LowerLink(below) | do.MergeLink(below):
            open_link(game, below + 1)
            return moves.SwapLinks(below) if isinstance(action, do.LowerLink) else moves.MergeLinks(below)


def _edit_link(game: Game, action: do.SaveLink, cards: CardLookup) -> GameMove:
    typed = read_link({"by": action.by or None, "card": action.card or None, "when": action.when or None})
    link, ticked = open_link(game, action.link), action.fields.get("cost", ())
    costs = frozenset(n for n in range(len(link.cost + link.effects)) if str(n) in ticked)
    card = typed.card and cards.english_name(typed.card)
    return moves.EditLink(action.link, typed.by, card, typed.when, bool(action.negated), costs)


def _change_lp(action: do.GainOrLoseLp) -> GameMove:
    amount = typed_number(action.amount)
    if not isinstance(amount, int) or not 0 < amount <= MAX_POINTS:
        raise Refused(msg("Type an amount of 1 to {limit} LP.", limit=MAX_POINTS))
    return moves.ByHand(ChangeLp(action.side, amount if action.way == "gain" else -amount))


def _by_hand(game: Game, effect: Effect, cards: CardLookup, *, ask: bool = True) -> GameMove | Menu:
    """With `ask`, a monster that could summon itself first asks whether it does."""
    if not isinstance(effect, Summon):
        return moves.ByHand(effect)
    # Three fast taps on one button must give three monsters.
    summon = Summon(effect.side, effect.monster._replace(id=game.new_id()))
    if not ask:
        return moves.ByHand(summon)
    menu = named_cards.own_effect_menu(game, summon) or described_cards.summon_or_effect(game, summon, cards)
    return menu or moves.ByHand(summon)


def _dropped(game: Game, drop: Drop, cards: CardLookup) -> Effect:
    tray = [tray_monster(game, drop.card, cards)] if drop.origin == "tray" else []
    effects = dragged_effects(game, tray, tray[0].id if tray else drop.card)
    return dropped_effect(drop, game.board, effects, game.names)


def _dragged_attack(game: Game, drop: Drop) -> moves.Declare | None:
    """While no attack is under way, the turn player's monster attacks what it is dropped on."""
    monster = game.board.find(drop.card) if drop.origin == "field" else None
    if monster is None or monster not in game.board.attacker or not game.awaits_declaration:
        return None
    if game.board.find(drop.onto) in game.board.defender:
        return moves.Declare(drop.card, drop.onto)
    if drop.zone != "defender":
        return None
    # In Set up, a free zone beside the defender's monsters is the way to hand a monster over.
    direct = game.declared or not game.board.defender or "direct" in game.targets_for(monster)
    return moves.Declare(drop.card, "direct") if direct else None
