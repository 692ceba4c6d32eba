"""One effect as it is read, sentence by sentence, into the words of a `Description`."""

import re
from dataclasses import dataclass, field

from webapp.cards.described import PART_OF
from webapp.engine import Monster

from .actions import Clause, clauses
from .conditions import COSTS
from .nouns import Noun, read_noun
from .phrases import Said

_TARGETS = re.compile(r"(?:^|\b(?:you can|by|then|to|and) )(target|select|choose)(?:ing)? (.+)")
_PRONOUN = re.compile(
    r"|it|its|they|them|their|(?:that|those|the) (?:(?:targeted|selected|summoned|destroyed|equipped) )?"
    r"(?:target|monster|card)(?:s|\(s\))?|monsters changed to face-down defense position by this effect"
)
_ANOTHER_CARD = re.compile(r"\b(?:\d|all|an?|top|each)\b.*\b(?:card|monster|spell|trap)|\"")
_POINTS_BACK = re.compile(r"(?:that|those|1 of those) (.*(?:monster|card).*)")
# The monsters that "that monster" means after these moments.
_MEANT_BY = {
    "opponent_attacks": "attacker",
    "direct_attack": "attacker",
    "any_attack": "attacker",
    "own_attacked": "attack_target",
    "opponent_summons": "summoned",
    "this_attacks": "this",
    "this_attacked": "this",
}
_REMOVALS = {"destroy", "banish", "to_hand", "to_deck", "to_graveyard"}
_BY_ATK = {"damage_its_atk", "gain_lp_its_atk"}
_CAN_FAIL = {
    *_REMOVALS,
    *_BY_ATK,
    "negate_attack",
    "take_control",
    "move_attack",
    "summon_this",
    "summon_tokens",
}
_ATK_CHANGES = {"gain_atk", "lose_atk", "lose_atk_each", "set_atk", "halve_atk", "halve_original_atk"}
_TURNS = {"face_down", "to_defense", "to_attack", "change_position"}
_AT_ONCE = {*_REMOVALS, *_ATK_CHANGES, *_TURNS, "take_control", "give_control", "negate_effects"}
# What a monster must be for the first action to be done to it, where the text does not say.
_IMPLIED = {
    **dict.fromkeys((*_ATK_CHANGES, *_BY_ATK, "face_down", "negate_effects"), "face_up"),
    "to_defense": "attack_position",
    "to_attack": "defense_position",
}


@dataclass
class Draft:
    """Each method reads one part of the effect, and clears `is_exact` if it left words unread."""

    words: list[str] = field(default_factory=list)  # all but the selection and the actions
    actions: list[str] = field(default_factory=list)
    cards: Noun | None = None
    targets: bool = False
    brings: Monster | None = None
    is_exact: bool = True
    _has_lost_track: bool = False  # of what "it" is, after words that could not be read

    def __str__(self) -> str:
        """The words of the description, but for the kind of card."""
        words = [word for word in self.words if _part(word)]
        actions = [word for word in self.actions if word != "nothing"] or ["nothing"]
        cards = self.cards
        if cards and cards.on_field and (self.is_exact or not actions[0].startswith("summon")):
            pick = (
                f"target={cards.count}"
                if self.targets
                else f"choose={cards.count}"
                if self.chooses
                else "all"
            )
            words += [*([] if pick == "all" and self._has_role else [pick]), *cards.filters]
        return " ".join((*words, *actions))

    @property
    def does_something(self) -> bool:
        """To say that an effect does nothing, all of it must have been read."""
        return bool(self.actions) and (self.is_exact or set(self.actions) != {"nothing"})

    @property
    def has_moment(self) -> bool:
        return any(_part(word) == "when" for word in self.words)

    @property
    def chooses(self) -> bool:
        """Whether it picks some of several cards, without targeting them."""
        cards = self.cards
        picks = cards and cards.count and ("summoned" in cards or not self._has_role)
        return bool(picks) and not self.targets

    @property
    def _has_role(self) -> bool:
        return any(role in (self.cards or ()) for role in _MEANT_BY.values())

    def read_cost(self, text: str) -> None:
        if target := _TARGETS.search(text):
            text, cards = text[: target.start()], self._meant(target[2]) or read_noun(target[2])
            self.cards, self.targets = cards and cards._replace(count=cards.count or 1), True
            self._has_lost_track = cards is None
            self.is_exact &= bool(cards and cards.whole and cards.count) and target[1] != "choose"
        self.take(COSTS.each(text))

    def read_actions(self, text: str) -> None:
        if not self.targets and self.said("from_hand", "from_graveyard"):
            text = re.sub(r"^(you can )?special summon it\b", "special summon this card", text)
        for clause in clauses(text):
            if not (clause.said and self._add(clause, clause.said)):
                self.is_exact = False
                self._has_lost_track |= bool(_ANOTHER_CARD.search(clause.text))

    def said(self, *words: str) -> bool:
        return any(_name(word) in words for word in (*self.words, *self.actions))

    def take(self, said: Said) -> None:
        """Of rival words, such as two costs, the first is kept."""
        self.is_exact &= said.whole
        for word in said.words:
            if word in self.words:
                continue
            if _part(word) in ("needs", None) or _part(word) not in map(_part, self.words):
                self.words.append(word)
            else:
                self.is_exact = False

    def _add(self, clause: Clause, said: Said) -> bool:
        """Whether the clause could be fitted to those before it."""
        first, last = (
            _name(said.words[0]),
            _name(self.actions[-1]) if self.actions else None,
        )
        if last == "negate_activation" and first in _REMOVALS and _PRONOUN.fullmatch(clause.cards or ""):
            self.actions[-1] = "negate_and_destroy" if first == "destroy" else last
            # Where a Spell or Trap goes does not matter, and a monster can only be destroyed.
            is_no_monster = self.said("answers_spell", "answers_trap", "answers_spell_or_trap")
            self.is_exact &= said.whole and (first == "destroy" or is_no_monster)
            return True
        named = self.cards or read_noun(clause.cards or "")
        if (
            "to face-up defense" in clause.text
            and named
            and not {"face_up", "attack_position", "attacker", "this"} & {*named.filters}
        ):
            self.is_exact = False  # it turns face-down monsters up too
        if clause.cards is not None and not self._select(clause.cards, first):
            return False
        if clause.cards is None and self.cards and first != "nothing" and not self.actions:
            # A description does nothing once its targets are lost.
            self.is_exact &= "attacker" in self.cards
        actions = [word for word in said.words if _part(word) == "do"]
        if set(actions) & set(self.actions) - {"nothing"}:
            return False
        if first == "force_battle" and last == "move_attack":
            self.actions.pop()
        # A description stops at the first action that fails, and goes on after a turn that changed nothing.
        self.is_exact &= first == "nothing" or not (
            last in _TURNS
            if clause.needs_the_last
            else self.said(*_CAN_FAIL) and first != "banish_on_leaving"
        )
        # Off the field, a monster has its printed ATK again.
        self.is_exact &= not (first in _BY_ATK and self.said(*_REMOVALS))
        self.is_exact &= not (last == "destroy" and first in _REMOVALS)
        self.actions += actions
        self.brings = self.brings or clause.brings
        self.take(Said([word for word in said.words if word not in actions], said.whole))
        return True

    def _select(self, text: str, action: str) -> bool:
        """Whether these words name the one lot of cards that a description can act on."""
        if self.said("summon_this", "summon", "summon_tokens", "give_tokens"):
            return bool(_PRONOUN.fullmatch(text) or (text == "this card" and self.said("summon_this")))
        is_first = all(word in ("nothing", "negate_attack") for word in self.actions)
        if self.cards is None:
            if self._has_lost_track or (
                self.said("negate_activation", "negate_effect") and _PRONOUN.fullmatch(text)
            ):
                return False
            self.cards = self._meant(text) or read_noun(text)
            if self.cards is None:
                return False
            # What comes before them would fail too, if these cards were gone.
            self.is_exact &= self.cards.whole and (
                not self.actions or (is_first and "attacker" in self.cards)
            )
            if self.cards.count is None and action not in _AT_ONCE and "summoned" not in self.cards:
                self.is_exact = False  # it may apply to later monsters too
        elif not self._points_back(self.cards, text):
            return False
        if not self.cards.on_field:
            return False
        if "spell_trap" in self.cards or "or_spell_trap" in self.cards:
            self.is_exact &= action in _REMOVALS and (
                self.cards.count is not None or "face_up" not in self.cards
            )
        if action == "move_attack" and not any(word.startswith("not_") for word in self.cards.filters):
            self.cards = self.cards.narrowed("not_attack_target")
        if implied := _IMPLIED.get(action):
            self._imply(self.cards, implied, is_first)
        return True

    def _points_back(self, cards: Noun, text: str) -> bool:
        """A card that is called "that target", or described again, must still fit as the effect resolves."""
        if self._has_lost_track:
            return False
        if _PRONOUN.fullmatch(text):
            must_fit = "target" in text and bool(cards.filters)
        else:
            described = _POINTS_BACK.fullmatch(text)
            again = read_noun(f"1 {described[1]}" if described else text)
            if not (again and again.whole and (described or again == cards)):
                return False
            if not set(again.filters) <= {*cards.filters, "face_up"}:
                return False
            must_fit = bool(set(again.filters) - {"face_up"})
            # Only a card that does nothing but remove would work on a monster that was turned face-down.
            must_fit |= again.filters == cards.filters == ("face_up",)
            self.is_exact &= must_fit or not again.filters or "atk_within_lp" in cards
        if must_fit and self.targets and cards.filters != ("attacker",):
            self.cards = cards.narrowed("still_so")
        return True

    def _imply(self, cards: Noun, position: str, is_first: bool) -> None:
        if position == "defense_position" and "face_up" in cards:
            self.is_exact = False
        elif (
            is_first
            and "attacker" not in cards
            and not ("attack_position" in cards or "defense_position" in cards)
        ):
            self.cards = cards.narrowed(position)
        elif position != "defense_position" and "defense_position" in cards:
            self.is_exact = False

    def _meant(self, text: str) -> Noun | None:
        """The monsters of the effect's moment, if the words point back to them."""
        role = next(filter(None, map(_MEANT_BY.get, self.words)), None)
        if role is None or not text or (role == "this" and text not in ("it", "its")):
            return None
        meant = Noun(None if role == "summoned" and not text.startswith("1") else 1, (role,))
        if _PRONOUN.fullmatch(text):
            return meant
        described = _POINTS_BACK.fullmatch(text)
        again = read_noun(f"1 {described[1]}") if described else None
        filters = (word for word in again.filters if word != "other") if again else ()
        return again and meant._replace(whole=again.whole).narrowed(*filters)


def _name(word: str) -> str:
    """Without its number."""
    return word.partition("=")[0]


def _part(word: str) -> str | None:
    return PART_OF.get(_name(word))
