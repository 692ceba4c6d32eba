"""Which sentences of a card make up which effect, and which part of each says when, at what cost and what."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from .actions import is_for_the_end_phase
from .conditions import COSTS, MOMENTS
from .phrases import Phrases
from .sentences import plain, sentences

_ONCE = r"(?:once per turn|per turn|(?:once )?each turn)(?:, and only once that turn)?"
# Sentences that hold for every effect of the card.
_REMARKS = Phrases(
    {
        rf'you can (?:only activate|activate only) (?:1 (?:copy of )?)?(?:""|this card) {_ONCE}': (
            "once_activated"
        ),
        rf'you can only use (?:each|the|each of the|1 of the) (?:\w+ )?effects? of "" {_ONCE}': "once",
        rf'you can only use 1 "" effect {_ONCE}': "once",
        r"\(this card(?:'s name)? is (?:also still|not treated as|always treated as) [^()]*\)": "",
        r"\(this is treated as an? \w+ summon[^()]*\)?|\(?transfer its materials.*": "",
        r"(?:if [^,]*, )?you can activate this card (?:from your hand|the turn it was set)": "",
    }
)
# Sentences that hold for the effect before them.
_RIDERS = Phrases(
    {
        rf'you can only use this effect(?: of "")? (?:{_ONCE}|once per duel)': "once",
        r"\(?this is a quick effect\.?\)?": "quick",
        r"this is a quick effect if .*": "quick ?",
    }
)
_ASIDE = re.compile(r" \(this (?:is a quick effect|card is (?:also still|not treated as) a trap[^()]*)\)")
_OLD_CONDITION = re.compile(
    r"(?:activate(?: this card)?(?: only|(?= when ))"
    r"|(?:you can only|this card can only be) activated?(?: this card)?"
    r"|you can activate this card only) (.+)"
)
_FIRST_COMMA = re.compile(r"((?:when|if|during)\b[^,]*), (.+)")
_ONLY_A_TARGET = re.compile(r"(?:select|target|activate this card by)\b[^,]*")
_CHOICE = re.compile(r"(?:you can )?(?:activate|apply) 1 of (?:these|the following) effects[;:]?$")
_REFERS_BACK = re.compile(
    r"(?:it|its|that|those|they|then|also|if you do|if summoned)\b|.*\b(?:this (?:effect|way)|that battle)"
)
_EVENT = re.compile(
    r"\b(?:is|are) (?:\w+ or )?(?:destroyed|sent|banished|special summoned|summoned|targeted|attacked|flipped"
    r"|activated|declared|discarded|tributed|added|changed|negated)|\b(?:declares|battle[sd]|attack(?:s|ed)"
    r"|inflicts|destroys|takes?|leaves|activates?|summons?|damage (?:step|calculation)"
    r"|battle (?:phase|step))\b|^flip$"
)
_OTHER_PHASE = re.compile(r"(?!.*battle (?:phase|step)).*\b(?:standby|end|draw) phase")
_OFF_THE_FIELD = re.compile(
    r"this (?:\S+ )?card (?:(?:is |from |in )+(?:your|the) gy|[^,:]*is (?:sent|banished|destroyed))"
)


@dataclass
class Effect:
    sentences: list[str] = field(default_factory=list)  # as printed; all else is in plain words
    moment: str = ""
    cost: str = ""
    does: list[str] = field(default_factory=list)
    words: list[str] = field(default_factory=list)  # of a description, from the sentences that limit it
    is_punctuated: bool = False  # as today's texts are; older ones do not tell a target from a choice

    @property
    def beginning(self) -> str:
        return next((each for each in self.sentences if each.startswith("●")), self.sentences[0])

    @property
    def is_optional(self) -> bool:
        return any(part.startswith("you can") for part in (self.cost, *self.does[:1]))

    @property
    def is_quick(self) -> bool:
        return "quick" in self.words or bool(re.search("quick effect|during either player's", self.moment))

    @property
    def is_triggered(self) -> bool:
        """By something that can happen in a battle."""
        return bool(_EVENT.search(self.moment.replace("except during the damage step", "")))

    @property
    def is_listed(self) -> bool:
        return any(sentence.startswith("●") for sentence in self.sentences)

    @property
    def is_off_the_field(self) -> bool:
        return bool(_OFF_THE_FIELD.search(f"{self.moment}: {self.cost}"))

    @property
    def is_for_the_main_phase(self) -> bool:
        return "main_phase" in MOMENTS.each(self.moment).words

    @property
    def is_for_another_phase(self) -> bool:
        return bool(_OTHER_PHASE.match(self.moment))

    def add(self, sentence: str, words: str) -> "Effect":
        """Takes the parts that this sentence has. Older texts spread them over several."""
        self.sentences.append(sentence)
        self.words += ["quick"] if "(this is a quick effect)" in words else []
        words = _ASIDE.sub("", words)
        self.is_punctuated |= bool(re.search("[:;]", words))
        moment, _, words = (part.strip() for part in words.removeprefix("● ").rpartition(":"))
        cost, _, words = (part.strip() for part in words.rpartition(";"))
        if not (moment or cost):
            moment, cost, words = _parts_of_an_old_sentence(words)
        self.moment = ", ".join(filter(None, (self.moment, moment)))
        self.cost = ", then ".join(filter(None, (self.cost, cost)))
        self.does += [words] if words else []
        return self


class Layout(NamedTuple):
    effects: list[Effect]
    others: list[str]  # the sentences that belong to no effect


def layout(text: str, *, is_monster: bool) -> Layout:
    effects: list[Effect] = []
    others, limits, choice = [], [], None
    for sentence in sentences(text):
        words = re.sub('"[^"]*"', '""', plain(sentence))
        last, is_punctuated = effects[-1] if effects else None, re.search("[:;]", words)
        if remark := _REMARKS.one(words):
            limits += remark.words
        elif last and (rider := _RIDERS.one(words)):
            last.words += [*rider.words, *([] if rider.whole else ["?"])]
        elif _CHOICE.search(words):
            choice = Effect().add(sentence, _CHOICE.sub("", words))
        elif words.startswith("●") and choice:
            head = Effect([*choice.sentences], choice.moment, choice.cost, is_punctuated=choice.is_punctuated)
            head.words = ["?"] if choice.does else []
            effects.append(head.add(sentence, words))
        elif words.startswith("●"):  # the sentence above the list says when it applies
            others.append(sentence)
            effects += [Effect(words=["?"]).add(sentence, words)] if is_punctuated else []
        elif last and not last.does:
            last.add(sentence, words)
        elif is_punctuated or (_is_an_old_trigger(words) if is_monster else last is None):
            effects.append(Effect().add(sentence, words))
        elif last and (_REFERS_BACK.match(words) or (not is_monster and last is effects[0])):
            last.sentences.append(sentence)
            last.does += [] if is_for_the_end_phase(words) else [words.removeprefix("if summoned this way, ")]
        else:
            others.append(sentence)
    for effect in effects:
        effect.words += limits
    return Layout(effects, others)


def _is_an_old_trigger(words: str) -> bool:
    found = _FIRST_COMMA.fullmatch(words)
    return bool(found and found[2].startswith("you can"))


def _parts_of_an_old_sentence(words: str) -> tuple[str, str, str]:
    if condition := _OLD_CONDITION.fullmatch(words):
        return condition[1], "", ""
    moment, words = found.groups() if (found := _FIRST_COMMA.fullmatch(words)) else ("", words)
    paid, _, rest = words.partition(" to ")
    if COSTS.one(words) or _ONLY_A_TARGET.fullmatch(words):
        return moment, words.removesuffix(" to activate this card"), ""
    if COSTS.one(paid.removeprefix("you can ")):
        return moment, paid, rest.removeprefix("activate this card")
    return moment, "", words
