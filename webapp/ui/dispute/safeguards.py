"""What a card's text may forbid or withstand. A verdict that passed it over would be wrong."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from webapp.cardlist.known import CardLookup
from webapp.cardlist.listed import ListedCard
from webapp.cards import EffectCard, card_name
from webapp.cardtext import read_bars, read_safeguards, read_traits
from webapp.engine import SIDES, Leave, Side, Trait
from webapp.game import Activate, ByHand, Game
from webapp.i18n import Text, msg
from webapp.ui.describing.reading import quoted

from .entries import ATTACKER, TARGET, Entry

_YES_OR_NO = {"yes": msg("Yes"), "no": msg("No")}
_WHEN = {"no": msg("No"), "yes": msg("Yes, from the start"), "since": msg("Only since a card resolved")}
BARS_ATTACKS: tuple[Trait, ...] = ("untargetable", "unattackable")
FORBID_THE_ATTACK = ("forbids_attacks", "draws_attacks")
_QUESTIONS = {
    **dict.fromkeys(FORBID_THE_ATTACK, msg("Does this forbid the attack?")),
    "negate_traps": msg("Does this negate the face-up Traps?"),
    "falls_if_targeted": msg("Does this destroy it here?"),
}


class Stopped(Exception):
    """Its player has said that a face-up card stops an activated one."""

    def __init__(self, headline: Text, holder: str) -> None:
        super().__init__(headline, holder)
        self.headline, self.holder = headline, holder


class Safeguard(NamedTuple):
    """A sentence of a monster on the first board that may apply without being activated."""

    entry: Entry
    monster_id: str
    what: str  # a trait, or a key of `read_safeguards`
    sentence: Text

    @property
    def field(self) -> str:
        return self.entry.prefix + self.what

    @property
    def answer(self) -> str | None:
        return self.entry.answers.get(self.field)

    def ask(self) -> None:
        choices = _WHEN if self.what in BARS_ATTACKS else _YES_OR_NO
        label = _QUESTIONS.get(self.what, msg("Does this protect it here?"))
        self.entry.ask(self.what, label, choices, hint=self.sentence)


def safeguards_of(entry: Entry, monster_id: str, game: Game) -> Iterator[Safeguard]:
    monster, is_target = game.board.find(monster_id), monster_id == TARGET
    if monster and monster.position != "set" and (card := _unplayed(game, entry.english_name, entry.cards)):
        found = read_safeguards(card.text.en or "")
        if monster not in game.board.defender or is_target:
            found.pop("draws_attacks", None)
        if monster_id == ATTACKER:
            found.pop("forbids_attacks", None)
        if is_target:
            conditional = read_traits(card.text.en or "").conditional
            found |= {trait: conditional[trait] for trait in BARS_ATTACKS if trait in conditional}
        for what, sentence in found.items():
            yield Safeguard(entry, monster_id, what, quoted(sentence, card))


def after_falls(game: Game, guards: Iterable[Safeguard]) -> Game:
    """Without the monsters that destroy themselves because the last chain targeted them."""
    targeted = {
        id_
        for link in game.last_chain
        if link.intent and not link.negated and (ability := game.catalogue.ability(link))
        for id_ in (link.intent.targets if ability.on and ability.on.targets else ())
    }
    for guard in guards:
        falls = (guard.what, guard.answer) == ("falls_if_targeted", "yes") and guard.monster_id in targeted
        if falls and game.duel.face_up(guard.monster_id) and not game.duel.silenced(guard.monster_id):
            game = game.play(ByHand(Leave(guard.monster_id, "graveyard")))
    return game


def let_through(game: Game, entry: Entry, card: EffectCard, move: Activate) -> Activate | None:
    """The move, negated if a face-up card does that. None while unsaid. Raises `Stopped` if one bars it."""
    state = game.ruling.state
    battling = (state.attacker and state.attacker.id, state.target)
    takes_targets = any(each.on and each.on.targets for each in game.catalogue.abilities(card))
    is_played = any(game.duel.negates_trap(move.card, each) for each in game.catalogue.abilities(card))
    for side, name, monster_id in _face_up(game):
        holder = _unplayed(game, name, entry.cards)
        fitting = (
            bar
            for bar in read_bars((holder and holder.text.en) or "")
            if card.frame in bar.kinds
            and not (bar.only_opponent and side == move.by)
            and (monster_id in battling or not bar.only_in_battle)
            and not (bar.does == "negates" and is_played)
            and (bar.does != "hides" or (takes_targets and monster_id in move.intent.targets))
        )
        if not (holder and (bar := next(fitting, None))):
            continue
        label = msg("Does {card} stop it?", card=card_name(name))
        if bar.does == "negates":
            label = msg("Does {card} negate it as it resolves?", card=card_name(name))
        what = f"stopped-{side}-{name}"
        answer = entry.ask(what, label, _YES_OR_NO, hint=quoted(bar.sentence, holder))
        if answer == "yes" and bar.does == "negates":
            move = replace(move, negated=True)
        elif answer == "yes":
            headlines = {
                "forbids": msg("{card} cannot be activated", card=card.name),
                "hides": msg("{card} cannot target {monster}", card=card.name, monster=card_name(name)),
            }
            raise Stopped(headlines[bar.does], name)
        if answer is None:
            return None
    return move


def _face_up(game: Game) -> Iterator[tuple[Side, str, str | None]]:
    """Each card whose effects apply, with its side, and its id if it is a monster."""
    for side in SIDES:
        for monster in game.board.side(side):
            if monster.name and monster.position != "set" and not game.duel.silenced(monster.id):
                yield side, monster.name, monster.id
    yield from dict.fromkeys((each.by, each.card, None) for each in game.duel.lasting if each.rule is None)


def _unplayed(game: Game, name: str, cards: CardLookup) -> ListedCard | None:
    """The card, if it has an effect text that the trainer does not play by itself."""
    if game.catalogue.behaviour(name) or game.catalogue.effect(name):
        return None
    card = cards.all().listed(name)
    return card if card and not card.text.is_flavour else None
