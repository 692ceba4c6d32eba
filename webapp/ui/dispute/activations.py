"""The form's second half: what was activated, in order, and what the turn player chose in a replay."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from webapp.cardlist.known import CardLookup
from webapp.cards import EffectCard, card_name
from webapp.cards.vocabulary import Stage
from webapp.engine import Choose, DamageStep, Fight, Side, battle
from webapp.engine.board import DEFENDER_FIRST
from webapp.game import Activate, Game, IllegalMove, Offer, OpenChain
from webapp.game.aiming import offers_bringing
from webapp.i18n import msg
from webapp.ui.describing import Panel, can_be_described, describe
from webapp.wording import SIDE_NAMES, option_label, options_in_order

from .entries import Entry, RadioGroup, numbered
from .safeguards import let_through

Settle = Callable[[Game], Game]  # resolves the open chain, with all that follows from it
_MOST_CARDS = 12
_STEP_NAMES = {
    "battle_step": msg("Battle Step"),
    "damage_step": msg("Damage Step"),
    "after_battle": msg("After the battle"),
}


class ActivatedCard(NamedTuple):
    """A card's entry, after the choice in a replay if there was one before it."""

    entry: Entry
    choice_name: str
    choice: list[RadioGroup]  # none or one

    @property
    def kept_choice(self) -> str:
        """One that cannot be asked just now."""
        return "" if self.choice else self.entry.fields.get(self.choice_name, "")


def read_activations(fields: Mapping[str, str], cards: CardLookup) -> list[ActivatedCard]:
    entries = numbered("card", lambda n: msg("Activated card {number}", number=n), fields, cards, _MOST_CARDS)
    for entry in entries:
        if entry.typed:
            entry.ask_if_unknown()
    return [ActivatedCard(entry, f"choice{number}", []) for number, entry in enumerate(entries, 1)]


def after_choice(game: Game, activation: ActivatedCard, settled: Settle) -> Game:
    """Once the turn player has chosen as the form says, if the chain so far ends in a replay."""
    chosen = activation.entry.fields.get(activation.choice_name)
    if not chosen or chosen not in ((resolved := settled(game)).ruling.verdict.options or ()):
        return game
    activation.choice.append(_choice_question(resolved, activation, chosen))
    return resolved.play(Choose(chosen))


def at_its_moment(game: Game, activation: ActivatedCard, settled: Settle) -> Game | None:
    """The game that the card was activated in, with an open chain. None while that has not been said."""
    entry = activation.entry
    if game.chain:
        last = card_name(game.chain[-1].card or "")
        choices = {
            "chained": msg("Chained to {card}", card=last),
            "later": msg("After the chain had resolved"),
        }
        when = entry.ask("when", msg("When was it activated?"), choices)
        if when != "later":
            return game if when else None
        game = settled(game)
    if game.ruling.verdict.options:
        is_before = entry.fields.get(activation.choice_name) == "none"
        activation.choice.append(_choice_question(game, activation, "none" if is_before else None))
        if not is_before:
            return None
    steps = _steps(game, card := _card(game, entry))
    step: str | None = _its_step(steps, card)
    if len(steps) > 1:
        step = entry.ask("step", msg("In which step?"), {key: _STEP_NAMES[key] for key in steps}, step)
    return steps[step or ""].play(OpenChain())


def after_activation(game: Game, entry: Entry) -> Game | None:
    """With the card on the chain; None while something is unsaid. Raises `IllegalMove`."""
    card = game.catalogue.effect(entry.key)
    if not (card or can_be_described(game, entry.key, entry.cards)):
        raise IllegalMove(msg("It has no effect that can be activated in a battle."))
    described = None if card else _panel(game, entry).card
    if described and not any(game.obstacle(described, side) for side in DEFENDER_FIRST):
        move = _ask_description(game, entry, None)  # the one tap that confirms it also names the player
    elif by := _ask_player(game, entry, card or described):
        move = _ask_use(game, entry, card, by) if card else _ask_description(game, entry, by)
    else:
        return None
    card = card or (entry.panel.card if entry.panel else None)
    move = let_through(game, entry, card, move) if move and card else None
    return game.play(move) if move else None


def _card(game: Game, entry: Entry) -> EffectCard | None:
    """The bundled card, or else the one that has been described so far."""
    return game.catalogue.effect(entry.key) or _panel(game, entry).card


def _panel(game: Game, entry: Entry, by: Side | None = None, brings: Entry | None = None) -> Panel:
    answers = entry.answers | ({brings.name: brings.key} if brings else {})
    return describe(answers, f"{entry.prefix}is-", game, entry.key, entry.cards, by)


def _ask_description(game: Game, entry: Entry, by: Side | None) -> Activate | None:
    entry.panel = panel = _panel(game, entry, by)
    if panel.asks_for_a_name:
        entry.brought = entry.for_monster(f"{panel.prefix}brings", msg("Summoned monster"))
        entry.panel = panel = _panel(game, entry, by, entry.brought)
    if panel.is_too_slow and panel.unsaid:
        raise IllegalMove(panel.unsaid)
    if entry.missing:
        return None
    if panel.obstacle:
        raise IllegalMove(msg("As you described it: {reason}", reason=panel.obstacle))
    return panel.move


def _choice_question(game: Game, activation: ActivatedCard, answer: str | None) -> RadioGroup:
    state = game.ruling.state
    choices = {option: option_label(option, state, game.names) for option in options_in_order(state)}
    label = msg("What was chosen in the replay?")
    return RadioGroup(activation.choice_name, label, choices | {"none": msg("Nothing yet")}, answer)


def _steps(game: Game, card: EffectCard | None) -> dict[str, Game]:
    """The steps that the attack can still reach, each with the game there."""
    state = game.ruling.state
    if state.verdict.outcome != "continues":
        return {"battle_step": game}
    steps = {} if state.in_damage_step else {"battle_step": game}
    steps["damage_step"] = game if state.in_damage_step else game.play(DamageStep())
    if battle(state) and _stages(game, card) - {"before_calculation", "calculation"}:
        steps["after_battle"] = game.play(Fight())
    return steps


def _its_step(steps: Mapping[str, Game], card: EffectCard | None) -> str:
    """The earliest, unless the card belongs to a part of the Damage Step."""
    first, game = next(iter(steps.items()))
    if not (card and _stages(game, card)):
        return first
    return next((step for step, there in steps.items() if not there.obstacle(card)), first)


def _stages(game: Game, card: EffectCard | None) -> set[Stage]:
    abilities = game.catalogue.abilities(card) if card else ()
    return {ability.when.stage for ability in abilities if ability.when.stage}


def _ask_player(game: Game, entry: Entry, card: EffectCard | None) -> Side | None:
    choices = {str(side): SIDE_NAMES[side] for side in DEFENDER_FIRST}
    picked = entry.ask("by", msg("Who activated it?"), choices, _likely_player(game, entry, card))
    return next((side for side in DEFENDER_FIRST if side == picked), None)


def _likely_player(game: Game, entry: Entry, card: EffectCard | None) -> Side | None:
    """Whoever controls the monster, or else the defender. None where that would be a mere guess."""
    able = [side for side in DEFENDER_FIRST if not (card and game.obstacle(card, side))]
    holders = [
        side for side in DEFENDER_FIRST if any(m.name == entry.english_name for m in game.board.side(side))
    ]
    if len(holders) == 1 and holders[0] in (able or DEFENDER_FIRST):
        return holders[0]
    if able == ["attacker"]:
        # The dispute may be about just that: whether the defender was allowed to.
        return "attacker" if card and card.frame == "effect" else None
    return None if len(able) == 2 and game.chain else "defender"


def _ask_use(game: Game, entry: Entry, card: EffectCard, by: Side) -> Activate | None:
    # Only the named monster tells whether there is one of the right Level.
    needs_a_level = any(each.fetch and each.fetch.same_level for each in game.catalogue.abilities(card))
    if not needs_a_level and (obstacle := game.obstacle(card, by)):
        raise IllegalMove(obstacle)
    offers = game.offers(card, by)
    if needs_a_level or any(offer.move.intent.brings for offer in offers):
        brought = entry.for_monster(f"{entry.prefix}brings", msg("Which monster does it bring?"))
        entry.parts.append(brought)
        if entry.missing:
            return None
        offers = offers_bringing(game, card, by, brought.monster("new"))
    ways = {_way(offer): offer for offer in offers}
    aimed_at = {id_ for offer in offers for id_ in offer.move.intent.targets}
    # This says why a monster that the player had in mind is not on offer.
    hint = offers[0].requirement if any(m.id not in aimed_at for m in game.board.monsters) else None
    labels = {way: offer.label for way, offer in ways.items()}
    only = next(iter(ways)) if len(ways) == 1 else None
    way = entry.ask("way", msg("What was it used for?"), labels, only, hint)
    return ways[way].move if way else None


def _way(offer: Offer) -> str:
    """It names monsters by id, so that it outlasts a corrected name."""
    mode, targets, _ = offer.move.intent
    return "/".join((mode or "use", *targets))
