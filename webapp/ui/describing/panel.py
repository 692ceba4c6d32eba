"""What the panel shows, and the move that it comes to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from webapp.cardlist.known import CardLookup
from webapp.cardlist.listed import ListedCard
from webapp.cardlist.texts import CardText
from webapp.cards import Description, EffectCard, card_name
from webapp.cards.described import KINDS
from webapp.cards.eras import ERAS
from webapp.cards.vocabulary import MainPhase
from webapp.cardtext import Reading
from webapp.engine import Monster, ScenarioError, Side, monster_data, read_monster
from webapp.game import Activate, Game, Offer
from webapp.game.aiming import offers_on_monster
from webapp.i18n import Text, joined, msg
from webapp.ui.actions import reason_for, typed_number

from . import choices
from .answers import MOST_ACTIONS, Amount, Answers
from .reading import quoted, readings_of

_MOST_BUTTONS = 12  # more offers than these go into a list
_SUMMONS_ANOTHER = ("summon", "summon_tokens", "give_tokens")
_TOO_SLOW = msg(
    "A Spell of this kind cannot be activated in the Battle Phase. Only an effect of one that is already "
    "on the field or in the Graveyard can."
)
_COMPARE = msg("Compare this with the text. Add what is missing, or tick that nothing is.")
_COMPARE_WITH_OLD = msg(
    "By today's text it could not be activated now. Change the description, or tick that it holds."
)


def can_be_described(game: Game, name: str | None, cards: CardLookup) -> bool:
    """Whether the card of this name may have an effect that the trainer does not play by itself."""
    if bundled := game.catalogue.monster(name):
        return not bundled.played_whole
    card = cards.named(name or "")
    is_plain = card is not None and card.monster is not None and card.monster.frame in ("normal", "token")
    return bool(name) and not (is_plain or game.catalogue.effect(name))


def describe(
    fields: Mapping[str, str],
    prefix: str,
    game: Game,
    name: str,
    cards: CardLookup,
    by: Side | None = None,
    aimed_at: str | None = None,
) -> "Panel":
    """The panel for the card of this name, given a form whose fields may hold its earlier answers.

    `by` is the card's player if that is known, and `aimed_at` the monster that the card was put down on.
    """
    own = {key.removeprefix(prefix): value.strip() for key, value in fields.items() if key.startswith(prefix)}
    name = cards.english_name(name)
    return Panel(prefix, name, own if own.get("about") == name else {}, game, cards, by, aimed_at)


@dataclass(frozen=True)
class Panel:
    """What the macro `describe_card` shows."""

    prefix: str
    name: str
    sent: Mapping[str, str]  # without the prefix
    game: Game
    cards: CardLookup
    by: Side | None
    aimed_at: str | None

    @property
    def move(self) -> Activate | None:
        """None until the player has picked one of the offers, which confirms the description."""
        return next((offer.move for key, offer in self.offers.items() if key == self.picked), None)

    @property
    def title(self) -> Text:
        return card_name(self.name)

    @property
    def text(self) -> CardText | None:
        return self._listed.text if self._listed else None

    @cached_property
    def readings(self) -> Sequence[Reading]:
        return readings_of(self._listed)

    @cached_property
    def effect(self) -> int:
        """Which of the readings is meant. At first, the earliest that can be activated now."""
        for index in range(len(self.readings)):
            if self.sent.get("effect") == str(index):
                return index
        cards = (reading.description.card(self.name) for reading in self.readings)
        usable = (i for i, card in enumerate(cards) if not self.game.obstacle(card, self.by))
        return next(usable, 0) if self.game.declared else 0

    def quoted(self, sentence: str) -> Text:
        assert self._listed, "only a listed card has a text"
        return quoted(sentence, self._listed)

    @cached_property
    def answers(self) -> Answers:
        if self._is_continued:
            return Answers.read(self.sent).completed(self._as_read.on)
        if self._reading:
            return self._as_read
        return Answers(next(iter(self.kinds)) if self._is_printed_spell_or_trap else "")

    @cached_property
    def is_as_read(self) -> bool:
        """Whether the description is just what was read, so that the controls can stay folded."""
        return bool(self._reading and self.description) and self.answers == self._as_read

    @cached_property
    def unread(self) -> list[Text]:
        """A card that is refused may have been used for another effect, which was not read."""
        if not (reading := self._reading):
            return []
        is_refused = self.is_as_read and not self._offers
        sentences = (*reading.unread, *(reading.passed_over if is_refused else ()))
        return list(dict.fromkeys(map(self.quoted, sentences)))

    @property
    def may_have_errata(self) -> bool:
        """Card lists have only today's text."""
        return bool(self._reading) and self.game.rules in ERAS

    @property
    def needs_check(self) -> bool:
        """Whether its player must vouch for unread words, or for limits that errata may have added."""
        is_limited = self.may_have_errata and self.limits and not self._offers
        return self.is_as_read and bool(self.unread or is_limited)

    @property
    def is_checked(self) -> bool:
        return self._is_continued and bool(self.sent.get("checked"))

    @property
    def kinds(self) -> choices.Choices:
        card = self.cards.named(self.name)
        kinds = choices.kinds_of(self._listed, is_monster=bool(card and card.monster))
        read = (Answers.of(reading.description).kind for reading in self.readings)
        return kinds | {words: choices.KINDS.get(words) or KINDS[words.split()[0]].kind for words in read}

    @property
    def timings(self) -> choices.Choices:
        """Only a monster on the field can attack or be attacked."""
        is_monster = not self.answers.kind or self.answers.kind in choices.MONSTER_KINDS
        fitting = {
            word: label
            for word, label in choices.TIMINGS.items()
            if is_monster or word == self.answers.when or not word.startswith(("this_", "destroys_"))
        }
        return {"": msg("Choose…") if self._is_slow else msg("At any time")} | fitting

    @property
    def costs(self) -> choices.Choices:
        return {"": msg("None")} | choices.COSTS

    @property
    def action_groups(self) -> dict[Text, choices.Choices]:
        return choices.ACTIONS

    @property
    def actions(self) -> list[Amount]:
        """With an empty one to fill in."""
        return [*self.answers.actions, Amount()][:MOST_ACTIONS]

    @property
    def selections(self) -> choices.Choices:
        """With the card's own, as its text has it."""
        answers, read = self.answers, self._reading.description.ability.on if self._reading else None
        if not (answers.on or answers.summons_first):
            return {}
        none = msg("The summoned monster") if answers.summons_first else msg("No monster")
        own = (
            {self._as_read.on: read.phrase() if read else msg("As its text says")} if self._as_read.on else {}
        )
        return ({} if answers.needs_monsters else {"": none}) | choices.SELECTIONS | own

    @property
    def limits(self) -> str:
        return self._as_read.limits

    @property
    def asks_for_a_name(self) -> bool:
        return any(action.word in _SUMMONS_ANOTHER for action in self.answers.actions)

    @cached_property
    def points(self) -> dict[str, str] | None:
        """The ATK and DEF of the monster that it summons, where no card tells them."""
        if self._brought_name is None or self._printed_monster:
            return None
        if self._is_continued and "atk" in self.sent:
            return {key: self.sent.get(key, "") for key in ("atk", "def")}
        read = monster_data(self._read_monster)
        return {key: str(read.get(key, "")) for key in ("atk", "def")}

    @property
    def description(self) -> Description | None:
        said = self._said
        return said[0] if isinstance(said, tuple) else None

    @property
    def card(self) -> EffectCard | None:
        return self.description.card(self.name) if self.description else None

    @property
    def unsaid(self) -> Text | None:
        """What the player has yet to say, or to mend."""
        if not isinstance(self._said, tuple):
            return self._said
        if self.needs_check and not self.is_checked:
            return _COMPARE if self.unread else _COMPARE_WITH_OLD
        return None

    @property
    def is_too_slow(self) -> bool:
        """Whether it is a Spell for the Main Phase, of which no triggered effect has been named."""
        return self.answers.kind.startswith("spell") and not self.answers.when

    @cached_property
    def obstacle(self) -> Text | None:
        """Why the card, as it is described, cannot be activated now."""
        if self.card is None or self.offers or self.unsaid:
            return None
        return (
            self.game.obstacle(self.card, self.by) if self.game.declared else msg("Declare an attack first.")
        )

    @property
    def offers(self) -> dict[str, Offer]:
        """By a key that outlasts a change of the description's numbers."""
        return {} if self.unsaid else self._offers

    @cached_property
    def _offers(self) -> dict[str, Offer]:
        if not (isinstance(self._said, tuple) and self.card and self.game.declared):
            return {}
        offers = self.game.offers(self.card, self.by, self._said[1])
        if self.aimed_at and self.game.board.find(self.aimed_at):
            side, _ = self.game.board.locate(self.aimed_at)
            aimed = [offer for offer in offers if offer.target == self.aimed_at]
            offers = aimed or offers_on_monster(offers, side, self.aimed_at) or offers
        return {"|".join((o.move.by, o.move.intent.mode or "", *o.move.intent.targets)): o for o in offers}

    @property
    def offers_by_player(self) -> dict[Side, dict[str, Offer]]:
        """On a chain, the player who may answer comes first."""
        grouped: dict[Side, dict[str, Offer]] = {}
        last = self.game.chain[-1].by if self.game.chain else None
        for key, offer in sorted(self.offers.items(), key=lambda each: each[1].move.by == last):
            grouped.setdefault(offer.move.by, {})[key] = offer
        return grouped

    @property
    def has_many_offers(self) -> bool:
        return any(len(offers) > _MOST_BUTTONS for offers in self.offers_by_player.values())

    @property
    def picked(self) -> str | None:
        return self.sent.get("offer") if self._is_continued else None

    @cached_property
    def _listed(self) -> ListedCard | None:
        return self.cards.all().listed(self.name)

    @property
    def _is_printed_spell_or_trap(self) -> bool:
        return self._listed is not None and self._listed.frame in ("spell", "trap")

    @property
    def _reading(self) -> Reading | None:
        return self.readings[self.effect] if self.readings else None

    @property
    def _as_read(self) -> Answers:
        if self._reading is None:
            return Answers()
        answers, ability = Answers.of(self._reading.description), self._reading.description.ability
        # In a text that was not wholly understood, a trigger may have been missed.
        is_for_main_phase = isinstance(ability.when, MainPhase) and self._reading.whole
        return answers._replace(when="main_phase") if is_for_main_phase else answers

    @property
    def _is_continued(self) -> bool:
        """Whether the form holds answers on this effect of this card."""
        return self.sent.get("shown") == str(self.effect)

    @property
    def _is_slow(self) -> bool:
        kind = KINDS.get(self.answers.kind.partition(" ")[0])
        return kind is not None and kind.speed == 1

    @property
    def _brought_name(self) -> str | None:
        if self.asks_for_a_name:
            return self.sent.get("brings", "")
        return self.name if Amount("summon_this") in self.answers.actions else None

    @property
    def _printed_monster(self) -> Monster | None:
        card = self.cards.named(self._brought_name or "")
        return card.monster if card else None

    @property
    def _read_monster(self) -> Monster:
        """The token or Trap Monster as the text gives it."""
        return (self._reading and self._reading.brings) or Monster("new")

    @cached_property
    def _said(self) -> tuple[Description, Monster | None] | Text:
        """The description and the monster that it brings, or else what is missing."""
        answers = self.answers
        if answers.kind not in self.kinds:
            return msg("Say what kind of card it is.")
        if self._is_slow and not answers.when:
            unsaid = msg("Say what triggers it.")
            return joined((_TOO_SLOW, unsaid)) if self.is_too_slow else unsaid
        if answers.lacks_a_number:
            return msg("Type the amount.")
        try:
            partly = bool(self._reading and self._reading.unread) and answers == self._as_read
            return answers.description(partly=partly), self._printed_monster or self._typed_monster()
        except ScenarioError as error:
            return reason_for(error, self.game)

    def _typed_monster(self) -> Monster | None:
        if self.points is None:
            return None
        points = {key: typed_number(typed) for key, typed in self.points.items()}
        name = self._brought_name or self._read_monster.name
        monster = read_monster(monster_data(self._read_monster) | {"id": "new", "name": name, **points})
        return None if monster == Monster("new") else monster
