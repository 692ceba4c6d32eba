"""Which cards a phrase such as "1 face-up monster your opponent controls" speaks of."""

import re
from dataclasses import dataclass, replace

from webapp.cards.described import NUMBERS

from .phrases import Phrases

_ROLES = Phrases(
    {
        r"(?:the|that|1|your opponent's|the opponent's) attacking monster": "attacker",
        r"the attack target|the (?:attacked monster|monster being attacked)": "attack_target",
        r"this (?:face-up )?card(?: you control| on the field)?": "this",
    }
)
_FACE_UP_ANYWAY = ("attack_position", "attacker", "this")
_PRONOUN = re.compile(
    r"|it|its|they|them|their|(?:that|those|the) (?:(?:targeted|selected|summoned|destroyed|equipped) )?"
    r"(?:target|monster|card|spell|trap)(?:s|\(s\))?"
    r"|monsters (?:changed|flipped|turned) (?:to )?face-down(?: defense position)? "
    r"(?:by this effect|this way)"
)
_AGAIN = re.compile(r"(?:that|those|1 of those) (.*(?:monster|card).*)")
_NOUN = re.compile(
    r"(?P<count>(?:up to |exactly |the )?\d|an?|another|(?:all|each)(?: of)?|every|as many|any number of|)"
    r"\b(?P<before>[^,;]*?)\b(?P<head>monster|card|spell/trap|spell|trap)(?:s|\(s\))?(?![\w/'])(?P<after>.*)"
)
_OFF_THE_FIELD = re.compile(r"\b(?:gys?|hand|banished|banishment|(?<!from the extra )deck)\b")
_TWO_LOTS = re.compile(r"\b(?:and|or) (?:\d|all|this)\b")
_NO_ADJECTIVE = re.compile(r"\b(?:that|those|this|if|when|while|unless|cannot|can|is|are)\b")
_BEFORE = Phrases(
    {
        r"(?:of )?(?:(?:your |the )?opponent's|their)": "other",
        r"(?:of )?your(?: own)?": "own",
        r"the": "",
        r"other": "not_this",
        r"face-up": "face_up",
        r"attack position": "attack_position",
        r"defense position": "defense_position",
        r"effect": "effect_monster face_up",
        r"special summoned": "special_summoned",
        r"attacking": "attacker",
        r"battling": "battling",
        r"level (\d+) or (?:lower|less|below)": r"max_level=\1 face_up",
        r"level (\d+) or (?:higher|more|above)": r"min_level=\1 face_up",
        r"level (\d+)": r"min_level=\1 max_level=\1 face_up",
        r"\S+": "?",
    }
)
_AFTER = Phrases(
    {
        r"(?:currently )?on (?:the|either|either side of the) field|as possible": "",
        r"(?:your|the) opponent (?:currently )?controls|they (?:currently )?control": "other",
        r"you (?:currently )?control": "own",
        r"as (?:the|its) target": "",
        r"that (?:was|were|has been) special summoned": "special_summoned",
        r"(?:with|that has) the highest atk": "highest_atk face_up",
        r"in (?:face-up )?attack position": "attack_position",
        r"in defense position": "defense_position",
        r"with (?:(\d+) or more atk|(\d+) atk or more|an atk of (\d+) or more)": r"min_atk=\1\2\3 face_up",
        r"with (?:(\d+) or less atk|(\d+) atk or less|an atk of (\d+) or less)": r"max_atk=\1\2\3 face_up",
        r"(?:whose atk|(?:with|that has) (?:an )?atk(?: that)?) (?:is )?"
        r"(?:less than or equal to|at most|does not exceed"
        r"|lower than or equal to|equal to or (?:less|lower) than|not above"
        r"|(?:no|not) (?:more|higher|greater) than) (?:their|your opponent's|its controller's) lp": (
            "atk_within_lp face_up"
        ),
        r"(?:except|other than) this card": "not_this",
        r"(?:except|other than) the attacking monster": "not_attacker",
        r"(?:except|other than) the (?:current )?attack target": "not_attack_target",
    }
)


@dataclass(frozen=True)
class Noun:
    count: int | None  # None for all that fit
    filters: tuple[str, ...]
    whole: bool = True
    on_field: bool = True

    @property
    def is_face_up(self) -> bool:
        return self.has("face_up", *_FACE_UP_ANYWAY)

    def has(self, *filters: str) -> bool:
        return any(word in self.filters for word in filters)

    def narrowed(self, *filters: str) -> "Noun":
        """With these filters too. A description has one position, so face-up gives way to another."""
        both = replace(self, filters=tuple(dict.fromkeys((*self.filters, *filters))))
        if both.has("face_up") and both.has(*_FACE_UP_ANYWAY, "defense_position"):
            others = tuple(word for word in both.filters if word != "face_up")
            return replace(both, filters=others, whole=self.whole and not both.has("defense_position"))
        return both


def is_pronoun(text: str | None) -> bool:
    """No words at all count as one."""
    return text is not None and bool(_PRONOUN.fullmatch(text))


def read_again(text: str) -> Noun | None:
    """What such words as "that face-up monster" say of a card that was named before."""
    found = _AGAIN.fullmatch(text)
    return read_noun(f"1 {found[1]}") if found else None


def read_noun(text: str) -> Noun | None:
    """None if the words name no cards, or two lots of them."""
    if role := _ROLES.one(text):
        return Noun(1, tuple(role.words))
    if _OFF_THE_FIELD.search(text):
        return Noun(1, (), whole=False, on_field=False)
    found = _NOUN.fullmatch(text)
    if not found or _TWO_LOTS.search(text) or _NO_ADJECTIVE.search(found["before"]):
        return None
    count, head = found["count"] or "", found["head"]
    before, after = _BEFORE.each(found["before"]), _AFTER.each(found["after"])
    filters = [*before.words, *after.words, *(["not_this"] if count == "another" else [])]
    whole = before.whole and after.whole and not count.startswith("any")
    if head == "card" and "spell & trap zone" not in text:
        filters.append("or_spell_trap")
    elif head != "monster":
        # A description cannot tell one Spell or Trap from another.
        filters, whole = ["spell_trap"], whole and head == "spell/trap" and not filters
    if not count and not re.search(r"(?:monster|card|trap)s\b", text):
        return None
    number = int(count[-1]) if count[-1:].isdigit() else 1 if count in ("a", "an", "another") else None
    if number and number > 1 and "spell_trap" in filters:
        number, whole = 1, False  # asking for more could refuse a legal activation
    elif number and count.startswith("up to"):
        # Monsters cannot be picked together with Spells and Traps.
        whole = whole and "or_spell_trap" not in filters and number in NUMBERS["target"]
        number, filters = min(number, NUMBERS["target"][-1]), [*filters, "or_fewer"]
    return Noun(number, (), whole).narrowed(*filters)
