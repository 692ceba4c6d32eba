"""One effect as it is read, clause by clause, into the words of a `Description`."""

import re
from dataclasses import dataclass, field, replace

from webapp.cards.described import PART_OF
from webapp.engine import Monster

from .actions import Clause, clauses
from .conditions import COSTS
from .nouns import Noun, is_pronoun, read_again, read_noun
from .phrases import Said

_TARGETS = re.compile(r"(?:^|, |\b(?:you can|by|then|to|and) )(target|select|choose)(?:ing)? (.+)")
_ANOTHER_CARD = re.compile(r'\b(?:\d|all|an?|top|each)\b.*\b(?:card|monster|spell|trap)|"')
# The monster that "that monster" means after these moments.
_MEANT_BY = {
    "opponent_attacks": "attacker",
    "direct_attack": "attacker",
    "any_attack": "attacker",
    "own_attacked": "attack_target",
    "opponent_summons": "summoned",
    "normal_summon": "summoned",
    "this_attacks": "this",
    "this_attacked": "this",
}
_REMOVALS = {"destroy", "banish", "to_hand", "to_deck", "to_graveyard"}
_SUMMONS = {"summon_this", "summon", "summon_tokens", "give_tokens"}
_BY_ATK = {"damage_its_atk", "take_damage_its_atk", "gain_lp_its_atk"}
_ATK_CHANGES = {"gain_atk", "lose_atk", "lose_atk_each", "set_atk", "halve_atk", "halve_original_atk"}
_TURNS = {"face_down", "to_defense", "to_attack", "change_position"}
_CAN_FAIL = {*_REMOVALS, *_SUMMONS, *_BY_ATK, "negate_attack", "take_control", "move_attack"}
# Done to "all" monsters, any other action may be meant for later ones too.
_AT_ONCE = {*_REMOVALS, *_ATK_CHANGES, *_TURNS, "take_control", "give_control", "negate_effects"}
# What a monster must be for the action to be done to it, whether or not the text says so.
_IMPLIED = {
    **dict.fromkeys((*_ATK_CHANGES, *_BY_ATK, "face_down", "negate_effects"), "face_up"),
    "to_defense": "attack_position",
    "to_attack": "defense_position",
    "move_attack": "not_attack_target",
}


@dataclass
class Draft:
    """Whatever is passed over, or can only be said roughly, clears `is_exact`."""

    words: list[str] = field(default_factory=list)  # all but the selection and the actions
    actions: list[str] = field(default_factory=list)
    cards: Noun | None = None  # a description acts on one lot of cards
    targets: bool = False
    brings: Monster | None = None
    is_exact: bool = True
    _has_lost_track: bool = False  # of what "it" is, after words that could not be read

    def __str__(self) -> str:
        """The words of the description, but for the kind of card."""
        words = [word for word in self.words if _part(word)]
        actions = self._deeds or ["nothing"]
        cards = self.cards
        if cards and cards.on_field and (self.is_exact or _name(actions[0]) not in _SUMMONS):
            if self.targets or self.chooses:
                words.append(f"{'target' if self.targets else 'choose'}={cards.count}")
            elif not cards.has(*_MEANT_BY.values()):
                words.append("all")
            words += cards.filters
        return " ".join((*words, *actions))

    @property
    def does_something(self) -> bool:
        """To say that an effect does nothing, all of it must have been read."""
        return bool(self._deeds or (self.actions and self.is_exact))

    @property
    def has_moment(self) -> bool:
        return "when" in map(_part, self.words)

    @property
    def chooses(self) -> bool:
        """Whether it picks some of several cards, without targeting them."""
        cards = self.cards
        return bool(
            cards and cards.count and not (self.targets or cards.has("attacker", "attack_target", "this"))
        )

    def said(self, *words: str) -> bool:
        return any(_name(word) in words for word in (*self.words, *self.actions))

    def take(self, said: Said) -> None:
        """Of rival words, such as two costs, the first is kept."""
        self.is_exact &= said.whole
        for word in (word for word in said.words if word not in self.words):
            if _part(word) in ("needs", None) or _part(word) not in map(_part, self.words):
                self.words.append(word)
            else:
                self.is_exact = False

    def read_cost(self, text: str) -> None:
        if target := _TARGETS.search(text):
            text, cards = text[: target.start()], self._of_the_moment(target[2]) or read_noun(target[2])
            self.cards, self.targets = cards and replace(cards, count=cards.count or 1), True
            self._has_lost_track = cards is None
            self.is_exact &= bool(cards and cards.whole and cards.count) and target[1] != "choose"
        self.take(COSTS.each(text.rstrip(", ")))

    def read_actions(self, text: str) -> None:
        if not self.targets and self.said("from_hand", "from_graveyard"):
            text = re.sub(r"^(you can )?special summon it\b", "special summon this card", text)
        for clause in clauses(text):
            if not (clause.said and self._add(clause, clause.said)):
                self.is_exact = False
                self._has_lost_track |= bool(_ANOTHER_CARD.search(clause.text))

    @property
    def _deeds(self) -> list[str]:
        return [word for word in self.actions if word != "nothing"]

    def _add(self, clause: Clause, said: Said) -> bool:
        """Whether the clause could be fitted to those before it."""
        actions = [word for word in said.words if _part(word) == "do"]
        action, last = _name(actions[0]), _name(self._deeds[-1]) if self._deeds else None
        if last == "negate_activation" and action in _REMOVALS and is_pronoun(clause.cards):
            self.actions = [*self._deeds[:-1], "negate_and_destroy" if action == "destroy" else last]
            # Where a Spell or Trap goes does not matter, and a monster can only be destroyed.
            is_no_monster = self.said("answers_spell", "answers_trap", "answers_spell_or_trap")
            self.is_exact &= said.whole and (action == "destroy" or is_no_monster)
            return True
        if action != "nothing" and self.said(*map(_name, actions)):
            return False
        if (
            self.said(*_SUMMONS)
            and clause.cards
            and not self.cards
            and not self._means_the_summoned(clause.cards)
        ):
            return self._add_before_the_summon(clause, said)
        if clause.cards is not None and not self._select(clause, clause.cards, action):
            return False
        self.is_exact &= action == "nothing" or self._follows_as_written(clause, action, last)
        if (last, action) == ("move_attack", "force_battle"):
            self.actions.remove("move_attack")
        self.actions += actions
        if (last, action) == ("force_battle", "survives_battle"):  # which must hold before that battle
            self.actions.sort(key=lambda word: word == last)
        self.brings = self.brings or clause.brings
        self.take(Said([word for word in said.words if word not in actions], said.whole))
        return True

    def _add_before_the_summon(self, clause: Clause, said: Said) -> bool:
        """A description's later actions are done to the new monster, so one on other cards goes first."""
        earlier = replace(self, actions=[])
        if not earlier._add(clause, said):
            return False
        self.cards, self.actions = earlier.cards, [*earlier.actions, *self.actions]
        self.is_exact, self._has_lost_track = False, True
        return True

    def _means_the_summoned(self, text: str) -> bool:
        return (is_pronoun(text) and not (self.cards and self._has_lost_track)) or (
            text == "this card" and self.said("summon_this")
        )

    def _follows_as_written(self, clause: Clause, action: str, last: str | None) -> bool:
        """A description stops once its cards are lost or an action fails, and only then."""
        if last is None:
            return clause.cards is not None or self.cards is None or self.cards.has("attacker")
        if self.said(*_REMOVALS) and clause.cards is not None and not action.startswith("damage_both"):
            return False  # the monster is gone, and with it the ATK that it had
        if clause.needs_the_last:
            return last not in _TURNS  # a turn that changes nothing does not fail
        return action in ("banish_on_leaving", "bound") or not self.said(*_CAN_FAIL)

    def _select(self, clause: Clause, text: str, action: str) -> bool:
        """Whether these words name the cards that the description acts on."""
        if self.said(*_SUMMONS):
            return self._means_the_summoned(text)
        cards = self._named_again(self.cards, text) if self.cards else self._named_first(text, action)
        if not (cards and cards.on_field):
            return False
        if cards.has("spell_trap", "or_spell_trap"):
            self.is_exact &= action in _REMOVALS and not (cards.count is None and cards.has("face_up"))
        if "to face-up defense" in clause.text:  # which turns a face-down monster up too
            self.is_exact &= cards.is_face_up
        implied = _IMPLIED.get(action)
        if implied and set(self._deeds) <= {"negate_attack"}:
            cards = cards.narrowed(implied)
        elif implied:
            self.is_exact &= implied == "face_up" and cards.is_face_up
        self.cards = cards
        self.is_exact &= cards.whole
        return True

    def _named_first(self, text: str, action: str) -> Noun | None:
        means_the_link = self.said("negate_activation", "negate_effect") and is_pronoun(text)
        cards = (
            None if self._has_lost_track or means_the_link else self._of_the_moment(text) or read_noun(text)
        )
        if cards:
            # The actions before this one would fail too, if these cards were gone.
            self.is_exact &= not self._deeds or (self._deeds == ["negate_attack"] and cards.has("attacker"))
            self.is_exact &= bool(cards.count) or action in _AT_ONCE or cards.has("summoned")
        return cards

    def _named_again(self, cards: Noun, text: str) -> Noun | None:
        """A card that is called "that target", or described again, must still fit as the effect resolves."""
        if self._has_lost_track and not (self.targets and text.startswith(("that", "those"))):
            return None
        filters = {*cards.filters} - {"or_fewer"}
        if is_pronoun(text):
            must_fit = "target" in text and bool(filters)
        else:
            again = read_again(text) or read_noun(text)
            if not (again and again.whole and {*again.filters} <= {*filters, "face_up"}):
                return None
            if not (read_again(text) or cards.has("attacker", "attack_target", "this")):
                return None
            must_fit = {*again.filters} == filters or bool({*again.filters} - {"face_up"})
            # Damage by a monster's ATK needs it face-up anyway.
            self.is_exact &= must_fit or not again.filters or cards.has("atk_within_lp")
        return (
            cards.narrowed("still_so") if must_fit and self.targets and not cards.has("attacker") else cards
        )

    def _of_the_moment(self, text: str) -> Noun | None:
        """The monsters that set the effect off, if the words point back to them."""
        role = next(filter(None, map(_MEANT_BY.get, self.words)), None)
        if role is None or not text or (role == "this" and text not in ("it", "its")):
            return None
        again = Noun(1, ()) if is_pronoun(text) else read_again(text)
        if again is None:
            return None
        if again.has("other") and role != "summoned" and not self.said("opponent_attacks", "direct_attack"):
            return Noun(1, ("battling", "other"), whole=False)
        count = None if role == "summoned" and not text.startswith("1") else 1
        return Noun(count, (role,), again.whole).narrowed(
            *(word for word in again.filters if word != "other")
        )


def _name(word: str) -> str:
    """Without its number."""
    return word.partition("=")[0]


def _part(word: str) -> str | None:
    return PART_OF.get(_name(word))
