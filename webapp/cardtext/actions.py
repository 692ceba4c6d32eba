"""The clauses that say what an effect does."""

import re
from typing import NamedTuple

from webapp.engine import Monster

from .phrases import Phrases, Said

# No scenario goes on beyond Main Phase 2.
_FOR_THE_TURN = (
    r"\(?(?:until (?:end of turn|the end of (?:this|the|the next|your opponent's(?: next)?|your next) turn"
    r"|(?:the|your|the next) end phase(?: of this turn)?|(?:the|your) next standby phase)"
    r"|(?:for the (?:rest|remainder) of|during|for) th(?:is|e) turn|this turn(?: only)?)\)?"
)
_DURATION = re.compile(rf"^{_FOR_THE_TURN},? |,? {_FOR_THE_TURN}$")
_FINE_PRINT = re.compile(r"^until [^,]*, |,? (?:until|while) .*| \([^()]*\)|, face-down$|, ignoring .*")
_END_PHASE = re.compile(r"\b(?:during|in) (?:the|your|this turn's) end phase(?: of this turn)?(?:,|$)")
_JOINT = re.compile(
    r"(,? and if (?:you do(?: that| so)?|it is(?: destroyed| negated)?(?=,)),? "
    r"|,? (?:and )?then,? |(?:,|,? and) also,? |,? but "
    r"|(?<=effects), (?=that )|,? and "
    r"(?=(?:destroy|banish|return|shuffle|send|change|negate|inflict|deal|gain|take|end|draw|special|halve"
    r"|perform|proceed|it|its|they|other|that card|you|is|cannot|can|both|each player)\b))"
)
_SO_DOES_THE_OPPONENT = re.compile(
    r",? (?:and if you do, |(?:and )?then |and )(?:(?:inflict|deal) (?:damage to your opponent,? equal to"
    r" the damage you took|(?:the same|that much|that same|an equal)(?: amount)?(?: of)?(?: damage)? \w+ your"
    r" opponent)|your opponent takes (?:damage equal to the damage you took"
    r"|(?:the same|that much|as much)(?: amount)?(?: of)?(?: damage)?(?: as you took)?))"
)
_EFFECTS = r"(?:(?:other )?(?:card |cards' )?effects|the effects of other cards)"
_BY_EFFECTS = rf"by {_EFFECTS}"
_THE = r"(?:the|your opponent's|your|their|its owner's|their owners?'s?|the owner's)"
_DAMAGE = r"(?:inflict|deal) damage to"
_ATK = r"(?:% (?:current )?atk|the atk of @)"
_ORIGINAL_ATK = r"(?:% original atk|the original atk of @)"
_GAINS = (
    rf"(?:(?:make )?@ (?:gains?|gets?)|give @) \+?(\d+) (?:more )?atk"
    rf"|(?:(?:increase|raise) {_ATK}|{_ATK} (?:increases|is increased)) by (\d+)"
)
_LOSES = (
    rf"(?:make )?@ loses? (\d+) atk"
    rf"|(?:(?:decrease|reduce|lower) {_ATK}|{_ATK} (?:decreases|is (?:decreased|reduced))) by (\d+)"
)
_THEY_CONTROL = r"(?:they control|your opponent controls)"
_BOTH_TAKE = (
    rf"(?:(?:both players take|each player takes|you and your opponent (?:both |each )?take) damage"
    rf"|{_DAMAGE} (?:both players|each player)(?:' lp)?),? equal to"
)

_ON_NOTHING = Phrases(
    {
        r"(?:negate|stop) (?:the|that|this|its|that monster's) attack": "negate_attack",
        r"(?:the|that|its) attack is negated": "negate_attack",
        r"end (?:the|this|your opponent's) battle phase|the battle phase ends": "end_battle_phase",
        r"negate (?:the|that|its) (?:summon or |spell/trap |(?:card|spell|trap|effect)'s )?activation"
        r"(?: or summon| of that card)?|(?:the|that|its) activation is negated": "negate_activation",
        r"negate the activation of an? (spell|trap)(?: card)?": r"negate_activation answers_\1",
        r"negate(?: it)?": "negate_activation ?",
        r"negate all other trap effects on the field": "negate_traps",
        r"negate (?:the|that) (?:activated |opponent's )?effect": "negate_effect",
        r"(?:inflict|deal) (\d+) (?:of )?damage to your opponent(?:'s lp)?": r"damage=\1",
        r"your opponent takes (\d+) damage": r"damage=\1",
        r"(?:you )?gain (\d+) lp|increase your lp by (\d+)": r"gain_lp=\1\2",
        r"you take no battle damage": "no_battle_damage",
        r"you take no (?:battle )?damage from (?:that|this) (?:battle|attack)": "no_damage_this_battle",
        r"(?:(?:the|that) attack becomes|it becomes|make the attack) a direct attack.*": "make_direct ?",
        r"(?:you (?:can )?)?draw (?:\d|a) cards?|(?:your opponent|each player) draws \d cards?": "nothing",
        r'(?:you can )?add 1 [^,]* from your deck to your hand(?:, except "")?': "nothing",
        r"(?:after that, )?set this card face-down instead of sending it to the gy": "nothing",
        r"discard (?:\d|a) cards?|send 1 [^,]* from your (?:extra )?deck to the gy": "nothing ?",
    }
)
# "@" stands for the cards that it is done to, "%" for their possessive, and "#" for the number.
_ON_CARDS = {
    r"destroy @|@ (?:is|are) destroyed": "destroy",
    r"banish @|@ (?:is|are) banished": "banish",
    rf"(?:(?:return|send|put|bounce|your opponent returns) @"
    rf"|@ (?:is returned|are returned|returns?|goes|go)) "
    rf"(?:back in|(?:back )?(?:in)?to) {_THE} hands?|return to {_THE} hands? @": "to_hand",
    rf"shuffle into {_THE} decks? @|return @ to {_THE} decks? and shuffle(?: it)?": "to_deck",
    rf"(?:shuffle @|@ (?:is|are) shuffled) (?:back )?into {_THE} decks?": "to_deck",
    rf"(?:(?:return|place|put|send|move|stack) @|@ (?:is (?:returned|placed|put)|goes)) "
    rf"(?:back )?(?:to|on|onto|at) "
    rf"(?:(?:the )?(?:top|bottom) of )?{_THE} decks?": "to_deck",
    rf"send @ to {_THE} gy": "to_graveyard",
    r"(?:change|flip|switch|turn|put|set) @ (?:(?:in)?to |in )?face-down(?: defense position)?": "face_down",
    r"(?:(?:change|switch|turn) @|@ (?:is|are) changed) to (?:face-up )?defense position": "to_defense",
    r"(?:(?:change|switch|turn) @|@ (?:is|are) changed) to (?:face-up )?attack position": "to_attack",
    r"(?:change|switch) (?:% battle positions?|the battle positions? of @)": "change_position",
    r"(?:take|gain) control of @": "take_control",
    r"give control of @ to your opponent": "give_control",
    _GAINS: "gain_atk=#",
    r"@ has (\d+) more atk": "gain_atk=#",
    r"@ has (\d+) less atk": "lose_atk=#",
    _LOSES: "lose_atk=#",
    rf"(?:{_LOSES}) (?:for each|for every|per) monster {_THEY_CONTROL}"
    rf"|@ loses? atk equal to the number of monsters {_THEY_CONTROL} x (\d+)": "lose_atk_each=#",
    r"(?:make )?@ gains? (\d+) atk(?:/| and )def": "gain_atk=# ?",
    r"(?:make )?@ loses? (\d+) atk(?:/| and )def": "lose_atk=# ?",
    rf"{_ATK} becomes? (\d+)|(?:change|make) {_ATK} (?:to |become )?(\d+)": "set_atk=#",
    rf"halve {_ATK}|{_ATK} (?:is|becomes) halved": "halve_atk",
    rf"halve {_ORIGINAL_ATK}|{_ORIGINAL_ATK} (?:is |becomes )?halved": "halve_original_atk",
    r"negate (?:(?:all of )?% effects|the effects of @)|% effects (?:\(if any\) )?are negated"
    r"|@ (?:has its|have their) effects negated": "negate_effects",
    r"@ cannot attack": "cannot_attack",
    r"@ cannot attack or change (?:its|their) battle positions?": "cannot_attack keeps_position",
    r"@ cannot be targeted for attacks": "cannot_be_attacked",
    r"@ can attack (?:your opponent )?directly": "attacks_directly",
    r"@ can (?:make a second attack|attack twice)(?: during \w+ battle phase)?": "attacks_twice",
    r"@ cannot be destroyed by battle": "survives_battle",
    r"@ cannot be destroyed by that battle": "survives_battle ?",
    rf"@ cannot be destroyed {_BY_EFFECTS}": "survives_effects",
    r"@ cannot be destroyed by battle or (?:by )?card effects?": "survives_battle survives_effects",
    rf"@ cannot be targeted {_BY_EFFECTS}": "cannot_be_targeted",
    rf"@ cannot be (?:targeted or destroyed|destroyed or targeted) {_BY_EFFECTS}"
    rf"|{_EFFECTS} cannot target or destroy @": "cannot_be_targeted survives_effects",
    r"@ (?:is|are) unaffected by (?:the effects of )?(?:all )?other spell/traps?(?: effects)?"
    r"|other spell/traps?(?: effects)? (?:do not|cannot) affect @": "unaffected",
    r"@ cannot change (?:its|their) battle positions?": "keeps_position",
    r"% battle positions? cannot be changed": "keeps_position",
    r"(?:when|if) this card (?:leaves|is removed from) the field, destroy @": "bound",
    r"banish @ when it leaves the field": "banish_on_leaving",
    r"(?:change|switch) the attack target to @|@ becomes the (?:new )?attack target": "move_attack",
    r"@(?:perform|proceed to) damage calculation": "force_battle",
    rf"(?:{_DAMAGE} your opponent|your opponent takes damage),? equal to {_ATK}": "damage_its_atk",
    rf"(?:(?:you )?(?:gain|recover) lp equal to|increase your lp by(?: equal to)?) {_ATK}"
    r"|(?:you )?gain as many lp as @ has atk": "gain_lp_its_atk",
    rf"(?:you )?take damage equal to {_ATK}": "take_damage_its_atk",
    r"(?:you )?take damage equal to half the (?:combined|total) original atk of @ "
    r"and so does your opponent": "damage_both_half_atk",
    rf"(?:you )?take damage equal to {_ORIGINAL_ATK} and so does your opponent"
    rf"|{_BOTH_TAKE} {_ORIGINAL_ATK}": "damage_both_original_atk",
    rf"(?:you )?take damage equal to {_ATK} and so does your opponent"
    rf"|{_BOTH_TAKE} {_ATK}": "damage_both_original_atk ?",
}
_PATTERNS = [
    (re.compile(each.replace("@ ", "(.*?) ?").replace("@", "(.*?)").replace("%", "(its|their|.+'s?)")), words)
    for each, words in _ON_CARDS.items()
]
_SUMMON = re.compile(
    r"special summon (?P<what>.+?)(?P<place> from your (?:hand|gy))?(?: as an? (?:normal|effect) monster)?"
    r"(?: \((?P<numbers>[^()]*atk[^()]*)\))?(?P<side> to your(?: opponent's)?(?: side of the)? field)?"
    r"(?:,? in (?:face-up )?(?P<position>attack|defense) position)?"
    r"(?: as an? (?:normal|effect) monster \((?P<later>[^()]*)\))?"
)
_PASSIVE_SUMMON = re.compile(
    r"(?:this card can be special summoned|(?<=^you can )summon this card) from your hand"
    r"|special summon from your hand this card"
)
_NUMBERS = re.compile(r"([a-z -]+)/(?:tuner/)?([a-z]+)/level (1[0-2]|\d)/atk (\d{1,4})/def (\d{1,4})")
_PLACES = {" from your hand": ["from_hand"], " from your gy": ["from_graveyard"], None: []}


class Clause(NamedTuple):
    text: str
    said: Said | None  # None if it could not be read
    cards: str | None = None  # the words for what it is done to; empty if that goes without saying
    brings: Monster | None = None  # with the numbers that the text gives it
    needs_the_last: bool = False  # it happens only if the clause before it did


def clauses(text: str) -> list[Clause]:
    """What happens in the End Phase is left out, unless the text begins with it."""
    text = _PASSIVE_SUMMON.sub("special summon this card from your hand", text)
    parts = _JOINT.split(_SO_DOES_THE_OPPONENT.sub(" and so does your opponent", text))
    found: list[Clause] = []
    for joint, words in zip(["", *parts[1::2]], parts[::2], strict=True):
        if not (found and _END_PHASE.search(words)):
            clause = _clause(_DURATION.sub("", words).removeprefix("" if found else "you can "))
            found.append(clause._replace(needs_the_last=bool(joint) and not re.search("also|but", joint)))
    return found


def is_for_the_end_phase(text: str) -> bool:
    return bool(_END_PHASE.match(text) or (_END_PHASE.search(text) and not _JOINT.search(text)))


def _clause(text: str) -> Clause:
    if said := _ON_NOTHING.one(text):
        return Clause(text, said)
    if summon := _SUMMON.fullmatch(text):
        return _summon(summon)
    # Of several that fit, the one that leaves the fewest words to the cards has read the most.
    fitting = [_on_cards(found, meaning) for each, meaning in _PATTERNS if (found := each.fullmatch(text))]
    clause = min(fitting, key=lambda clause: len(clause.cards or ""), default=Clause(text, None))
    shorter = _FINE_PRINT.sub("", text)
    if shorter != text and (clause.cards is None or _FINE_PRINT.search(clause.cards)):
        clause = _clause(shorter)
        return clause._replace(said=clause.said and clause.said._replace(whole=False))
    return clause


def _on_cards(found: re.Match[str], meaning: str) -> Clause:
    groups = list(filter(None, found.groups()))
    said = Said.of(meaning.replace("#", groups.pop() if "#" in meaning else ""))
    return Clause(found[0], said, re.sub("'s?$", "", groups[0]) if groups else "")


def _summon(found: re.Match[str]) -> Clause:
    position = [f"in_{found['position']}"] if found["position"] else []
    stated = found["numbers"] or found["later"]
    numbers = _NUMBERS.fullmatch(stated or "")
    brings = None
    if numbers:
        type_, attribute, level, atk, def_ = numbers.groups()
        brings = Monster("", None, int(atk), int(def_), int(level), attribute.upper(), type=type_.title())
        brings = brings._replace(frame="normal" if "as a normal" in found[0] else None)
    gives, what = "opponent" in (found["side"] or ""), found["what"]
    if stated and (tokens := re.fullmatch(r'([1-5]) ""', what)):
        words, whole = [f"{'give' if gives else 'summon'}_tokens={tokens[1]}"], bool(numbers)
    elif what.startswith("this card") or (what == "it" and found["place"] == " from your hand"):
        words = ["summon_this", *_PLACES[found["place"]]]
        whole = what in ("this card", "it") and bool(numbers) == bool(stated) and not gives
    else:
        # Nothing checks that the monster which its player names is one that the card may bring.
        words, whole = ["summon"], False
    return Clause(found[0], Said([*words, *position], whole), brings=brings)
