"""The form's second half: what was activated, in order, and what the turn player chose in a replay."""

from collections.abc import Mapping
from typing import NamedTuple

from webapp.cardlist.known import CardLookup
from webapp.cards import EffectCard, card_name
from webapp.engine import Choose, DamageStep, Fight, Side, battle
from webapp.game import Game, IllegalMove, Offer, OpenChain, ResolveChain
from webapp.game.aiming import offers_bringing
from webapp.i18n import msg
from webapp.wording import SIDE_NAMES, option_label, options_in_order

from .entries import Entry, Question, is_monster, numbered

_MOST_CARDS = 12
_PLAYERS: tuple[Side, ...] = ("defender", "attacker")
_STEP_NAMES = {
    "battle_step": msg("Battle Step"),
    "damage_step": msg("Damage Step"),
    "after_battle": msg("After the battle"),
}


class Activation(NamedTuple):
    """A card's entry, after the choice in a replay if there was one before it."""

    entry: Entry
    choice_name: str
    choice: list[Question]  # none or one

    @property
    def kept_choice(self) -> str:
        """One that cannot be asked just now."""
        return "" if self.choice else self.entry.fields.get(self.choice_name, "")


def read_activations(fields: Mapping[str, str], cards: CardLookup) -> list[Activation]:
    entries = numbered("card", lambda n: msg("Activated card {number}", number=n), fields, cards, _MOST_CARDS)
    for entry in entries:
        if entry.typed:
            entry.ask_if_unknown()
    return [Activation(entry, f"choice{number}", []) for number, entry in enumerate(entries, 1)]


def settled(game: Game) -> Game:
    return game if game.chain is None else game.play(ResolveChain())


def after_choice(game: Game, activation: Activation) -> Game:
    """Once the turn player has chosen as the form says, if the chain so far ends in a replay."""
    resolved, chosen = settled(game), activation.entry.fields.get(activation.choice_name)
    if chosen not in (resolved.ruling.verdict.options or ()):
        return game
    assert chosen
    activation.choice.append(_choice_question(resolved, activation, chosen))
    return resolved.play(Choose(chosen))


def at_its_moment(game: Game, activation: Activation) -> Game | None:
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
    steps = _steps(game)
    if len(steps) == 1:
        return game.play(OpenChain())
    step = entry.ask(
        "step", msg("In which step?"), {key: _STEP_NAMES[key] for key in steps}, _its_step(steps, entry)
    )
    return steps[step or ""].play(OpenChain())


def after_activation(game: Game, entry: Entry) -> Game | None:
    """With the card on the chain; None while something is unsaid. Raises `IllegalMove`."""
    card = game.catalogue.effect(entry.key)
    by = _ask_player(game, entry, card)
    if by is None:
        return None
    if card is None:
        entry.problem = msg("Say what the card does.")
        return None
    if obstacle := game.obstacle(card, by):
        raise IllegalMove(obstacle)
    offer = _ask_offer(game, entry, card, by)
    return game.play(offer.move) if offer else None


def _choice_question(game: Game, activation: Activation, answer: str | None) -> Question:
    state = game.ruling.state
    choices = {option: option_label(option, state, game.names) for option in options_in_order(state)}
    label = msg("What was chosen in the replay?")
    return Question(activation.choice_name, label, choices | {"none": msg("Nothing yet")}, answer)


def _steps(game: Game) -> dict[str, Game]:
    """The steps that the attack can still reach, each with the game there."""
    state = game.ruling.state
    if state.verdict.outcome != "continues":
        return {"battle_step": game}
    steps = {} if state.in_damage_step else {"battle_step": game}
    steps["damage_step"] = game if state.in_damage_step else game.play(DamageStep())
    if battle(state):
        steps["after_battle"] = game.play(Fight())
    return steps


def _its_step(steps: Mapping[str, Game], entry: Entry) -> str:
    """The earliest, unless the card belongs to a part of the Damage Step."""
    first, game = next(iter(steps.items()))
    card = game.catalogue.effect(entry.key)
    if not (card and any(ability.when.stage for ability in game.catalogue.abilities(card))):
        return first
    return next((step for step, there in steps.items() if not there.obstacle(card)), first)


def _ask_player(game: Game, entry: Entry, card: EffectCard | None) -> Side | None:
    choices = {str(side): SIDE_NAMES[side] for side in _PLAYERS}
    picked = entry.ask("by", msg("Who activated it?"), choices, _likely_player(game, entry, card))
    return next((side for side in _PLAYERS if side == picked), None)


def _likely_player(game: Game, entry: Entry, card: EffectCard | None) -> Side | None:
    """Whoever controls the monster, or else the defender. None where that would be a mere guess."""
    holders = [side for side in _PLAYERS if any(m.name == entry.english_name for m in game.board.side(side))]
    if len(holders) == 1 and not (card and card.frame == "trap"):
        return holders[0]
    able = [side for side in _PLAYERS if not (card and game.obstacle(card, side))]
    if able == ["attacker"]:
        # The dispute may be about just that: whether the defender was allowed to.
        return "attacker" if card and card.frame == "effect" else None
    return None if len(able) == 2 and game.chain else "defender"


def _ask_offer(game: Game, entry: Entry, card: EffectCard, by: Side) -> Offer | None:
    offers = game.offers(card, by)
    if any(offer.move.intent.brings for offer in offers):
        brought = Entry(
            f"{entry.prefix}brings",
            msg("Which monster does it bring?"),
            entry.answers,
            entry.cards,
            is_monster,
        )
        entry.parts.append(brought)
        if brought.typed:
            brought.ask_if_unknown()
        if entry.missing:
            return None
        offers = offers_bringing(game, card, by, brought.monster("new"))
    ways = {_way(offer): offer for offer in offers}
    aimed_at = {id_ for offer in offers for id_ in offer.move.intent.targets}
    # This says why a monster that the player had in mind is not on offer.
    hint = offers[0].requirement if any(m.id not in aimed_at for m in game.board.monsters) else None
    labels = {way: offer.label for way, offer in ways.items()}
    only = next(iter(ways)) if len(ways) == 1 else None
    return ways.get(entry.ask("way", msg("What was it used for?"), labels, only, hint) or "")


def _way(offer: Offer) -> str:
    """It names monsters by id, so that it outlasts a corrected name."""
    mode, targets, _ = offer.move.intent
    return "/".join((mode or "use", *targets))
