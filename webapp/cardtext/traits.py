"""The traits that a monster's text gives it, and its sentences that bear on a battle in another way."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from webapp.engine import Trait

from .layout import Effect
from .sentences import plain, sentences

_EACH_TURN = r"(?: (?:(?:during|in) (?:each|the same|a|one)|each|per) (?:battle phase|turn))"
_THEM = r"(?: your opponent(?:'s lp)?)?"
# What follows "this card".
_SAYS: dict[Trait, str] = {
    "direct": rf"(?:can|may) (?:also )?attack{_THEM} directly(?: even if [^,]*)?"
    r"|attacks your opponent's lp directly",
    "no_direct": rf"cannot attack{_THEM} directly",
    "untargetable": r"cannot be (?:targeted for attacks|(?:selected|chosen) as an attack target)",
    "unattackable": r"cannot be attacked",
    "cannot_attack": r"cannot attack(?! (?:\w+ ){0,2}(?:\S+ )?(?:directly|monsters?)\b)",
    "cannot_declare": r"cannot declare (?:an attack|attacks)",
    "attacks_in_defense": r"can attack while (?:it is )?in (?:face-up )?defense position",
    "must_attack": r"must attack,? if (?:able|it can|possible)",
    "attacks_twice": rf"can (?:make (?:a second attack|(?:up to )?2 attacks)|attack twice){_EACH_TURN}?",
    "attacks_thrice": rf"can (?:make (?:up to )?3 attacks|attack (?:up to )?3 times){_EACH_TURN}?",
    "attacks_all": r"can attack (?:all|each|every) "
    r"(?:monsters? your opponent controls|(?:of )?your opponent's monsters),? once(?: each)?",
    "indestructible": r"(?:cannot be|is not) destroyed by (?:battle(?:,? (?:or|and) (?:by )?[^,]*effects?)?"
    r"|[^,]*effects? or (?:by )?battle)(?: \(damage calculation is applied normally\))?",
}
# Whole clauses.
_CLAUSES: dict[Trait, str] = {
    "untargetable": r"(?:your opponent(?:'s monsters)?|monsters(?: your opponent controls)?) cannot "
    r"(?:target this card for attacks|select this card as an attack target)",
    "piercing": r"(?:if|when) (?:this card|it) attacks a defense position monster, (?:it )?inflicts? piercing"
    r"(?: battle)? damage(?: to your opponent)?|(?:this card |it )?inflicts piercing(?: battle)? damage"
    r"|(?:during battle between this attacking card and|(?:if|when) this card attacks)[^,]* defense position "
    r"monster[^,]*, inflict the difference[^,]*",
    "picks_target": r"you (?:choose|select) the (?:attack )?targets? (?:for|of) your opponent's attacks",
}
_PATTERNS = [(trait, rf"(?:(?:this card|it) )?(?:{words})") for trait, words in _SAYS.items()]
_PATTERNS += _CLAUSES.items()
_ALWAYS = [(trait, re.compile(pattern)) for trait, pattern in _PATTERNS]
# Under a condition, a looser match will do: it leads only to a question.
_LOOSELY: dict[Trait, str] = {
    "untargetable": r"cannot (?:target|select) this card (?:for attacks|as an attack)",
    "attacks_twice": r"additional attack|a number of times",
    "indestructible": r"(?:neither can|, or) be destroyed by battle|be destroyed by that battle",
    "piercing": r"piercing",
}
_ANYWHERE = [
    (trait, re.compile(words)) for each in (_SAYS, _CLAUSES, _LOOSELY) for trait, words in each.items()
]
_SUBJECT = re.compile(
    r"(this (?:\S+ ){0,2}card(?! points))|target \d|that (?:monster|target)|special summon (?!this|it)"
    r"|(?<!an)other (?:\S+ )?monsters|equipped monster|points to|opponent's monsters"
    r"|monsters your opponent controls"
)
_NEXT_CLAUSE = re.compile(r",? (?:and )?also,? |,? (?:and|but) (?=can|must|is |it |this |if )|, (?:and|but) ")
_CONDITION = re.compile(
    r"\b(?:if|when|while|during|unless|once|until|after|as long|turn|except|only|gains?)\b"
)
_BOUND = re.compile(r"[:;]|^(?:it|if it|when it)\b")  # "it" goes on from the sentence before
_MAY_STATE = re.compile(r"attack|battle|pierc", re.IGNORECASE)
_ABOUT_ITSELF = re.compile(r"(?:this card|cannot|can|must attack|unaffected|your opponent|neither player)\b")
_BEARS = re.compile(
    r"unaffected|(?<!but you )cannot (?:be )?(?:activate|target)|neither player can|quick effect"
    r"|either player's|negate|piercing|targets this"
    r"|cannot be (?:destroyed|banished|tributed(?! for)|changed|returned)|would be destroyed"
    r"|\b(?:attack|battle)(?! position)|damage (?:step(?!\))|calculation)|during your opponent's turn"
    r"|^[^:;]*(?:\b(?:gains?|loses?) [^:;]*\b(?:atk|def)\b|cannot special summon)[^:;]*$"
    r"|(?:leaves the field|is destroyed|flipped face-up|^flip|opponent (?:activates|(?:\w+ )*summons))[^:]*:"
    r"|this card is sent (?:from the field )?to the (?:gy|graveyard)[^:]*:.*(?:special summon|destroy)",
    re.IGNORECASE,
)


class Traits(NamedTuple):
    always: frozenset[Trait]
    conditional: Mapping[Trait, str]  # each with the sentence that tells when


def read_traits(text: str) -> Traits:
    """Of an Effect Monster's English text."""
    always: set[Trait] = set()
    conditional: dict[Trait, str] = {}
    for sentence, words, is_free in _with_context(text, _MAY_STATE):
        always.update(filter(None, _stated(words)) if is_free else ())
        for trait, pattern in _ANYWHERE:
            if (found := pattern.search(words)) and (
                "this card" in found[0] or _may_be_about_itself(words[: found.start()])
            ):
                conditional.setdefault(trait, sentence)
    return Traits(
        frozenset(always), {trait: conditional[trait] for trait in conditional if trait not in always}
    )


def battle_sentences(text: str) -> list[str]:
    """Those that could bear on a battle, and say more than a trait that the monster always has."""
    return [
        sentence
        for sentence, words, is_free in _with_context(text, _BEARS)
        if _can_apply_in_a_battle(sentence, words)
        and not (is_free and all(_stated(words)) and "effect" not in words)
    ]


def _can_apply_in_a_battle(sentence: str, words: str) -> bool:
    effect = Effect().add(sentence, words)
    if effect.is_for_the_main_phase or effect.is_for_another_phase or re.match("must (first )?be", words):
        return False
    return effect.is_quick or effect.is_triggered or not (effect.is_punctuated and effect.is_optional)


def _with_context(text: str, wanted: re.Pattern[str]) -> Iterator[tuple[str, str, bool]]:
    """Each wanted sentence, its plain words, and whether it stands free of a list, cost or trigger."""
    is_bound = "effects can only be" in text  # such a sentence puts a condition on all others
    for sentence in sentences(text):
        is_bound = is_bound or sentence.startswith("●")
        if wanted.search(sentence):
            words = plain(sentence)
            yield sentence, words, not (is_bound or _BOUND.search(re.sub('"[^"]*"', "", words)))


def _stated(words: str) -> Iterator[Trait | None]:
    """The trait of each clause, or None. A condition is taken to hold for all clauses after it."""
    for clause in _NEXT_CLAUSE.split(words):
        trait = next((trait for trait, pattern in _ALWAYS if pattern.fullmatch(clause)), None)
        yield trait
        if not trait and (_CONDITION.search(clause) or not _ABOUT_ITSELF.match(clause)):
            return


def _may_be_about_itself(before: str) -> bool:
    """Whether this card may be the subject of what follows these words."""
    return all(_SUBJECT.findall(before)[-1:])
