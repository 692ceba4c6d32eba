"""A card as a player described it: a few words, each of which stands for a part of the vocabulary.

Share links and quiz files store these words, so a word may be added but never removed or given another sense.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, Literal, NamedTuple

from webapp.engine import MAX_POINTS, MalformedScenario, Position
from webapp.engine.fields import MAX_TEXT, shown

from . import vocabulary as v
from .printed import EffectCard, card_name

KINDS: dict[str, type[v.Ability]] = {
    "quick_play": v.QuickPlay,
    "trap": v.Trap,
    "continuous_trap": v.ContinuousTrap,
    "counter_trap": v.CounterTrap,
    "spell": v.SlowSpell,
    "continuous_spell": v.ContinuousSpell,
    "trigger": v.Trigger,
    "quick_effect": v.QuickEffect,
}
_PLACES: dict[str, Literal["hand", "graveyard", "in_play"]] = {
    "from_hand": "hand",
    "from_graveyard": "graveyard",
    "in_play": "in_play",
}
_TIMINGS: dict[str, v.Timing] = {
    "opponent_attacks": v.OPPONENT_ATTACKS,
    "direct_attack": v.AttackDeclared(direct=True),
    "any_attack": v.AttackDeclared(by="anyone"),
    "this_attacks": v.AttackDeclared(by="this"),
    "own_attacked": v.Attacked(v.OWN),
    "this_attacked": v.Attacked(v.THIS),
    "any_summon": v.AfterSummon(),
    "opponent_summons": v.AfterSummon(by_opponent=True),
    "answers_spell": v.Chained("spell"),
    "answers_trap": v.Chained("trap"),
    "answers_spell_or_trap": v.Chained("spell_or_trap"),
    "answers_monster": v.Chained("monster"),
    "answers_opponent": v.Chained("opponent"),
    "answers_card": v.Chained("card_or_monster"),
    "answers_destruction": v.Chained("destruction"),
    "answers_summoning": v.Chained("summoning"),
    "answers_anything": v.Chained("anything"),
    "damage_step": v.BeforeCalculation(),
    "damage_calculation": v.AnyCalculation(),
    "battle_damage": v.BattleDamage(),
    "destroys_by_battle": v.DestroysByAttack(),
    "this_sent": v.SentToGraveyard(),
    "own_destroyed": v.AllyDestroyed(v.ANY),
    "other_event": v.ANY_TIME,
    "main_phase": v.MainPhase(),
}
# From here on, a word that takes a number stands for a function of it.
_CONDITIONS: dict[str, v.Condition | Callable[[int], v.Condition]] = {
    "opponents_turn": v.Defending(),
    "own_turn": v.TurnPlayer(),
    "during_attack": v.AttackUnderWay(),
    "battle_phase": v.BattlePhase(),
    "opponents_link": v.AnswersOpponent(),
    "empty_field": v.EmptyField(),
    "opponent_has_attackers": lambda n: v.ThereIs(v.Monsters(side="other", position="attack"), at_least=n),
}
_LIMITS: dict[str, Literal["name", "copy", "activation"]] = {
    "once": "name",
    "once_per_copy": "copy",
    "once_activated": "activation",
}
_COSTS: dict[str, v.Cost | Callable[[int], v.Cost]] = {
    "discard": v.Discard(),
    "pay_lp": v.PayLp,
    "pay_half_lp": v.PayHalfLp(),
    "tribute": v.Tribute(v.OWN),
    "tribute_this": v.Tribute(v.THIS),
    "detach": v.Detach,
}
_PICKS: dict[str, type[v.Selection]] = {"target": v.Target, "choose": v.Chosen, "all": v.All}
_FILTERS: dict[str, dict[str, Any] | Callable[[int], dict[str, Any]]] = {
    "own": {"side": "own"},
    "other": {"side": "other"},
    "face_up": {"position": "face_up"},
    "attack_position": {"position": "attack"},
    "defense_position": {"position": "not_attack"},
    "attacker": {"role": "attacker"},
    "attack_target": {"role": "attack_target"},
    "battling": {"role": "battling"},
    "summoned": {"role": "summoned"},
    "this": {"role": "this"},
    "not_attacker": {"besides": "attacker"},
    "not_attack_target": {"besides": "attack_target"},
    "not_this": {"besides": "this"},
    "effect_monster": {"kind": "effect"},
    "special_summoned": {"special_summoned": True},
    "atk_within_lp": {"atk_within_lp": True},
    "highest_atk": {"highest_atk": True},
    "min_atk": lambda n: {"min_atk": n},
    "max_atk": lambda n: {"max_atk": n},
    "min_level": lambda n: {"min_level": n},
    "max_level": lambda n: {"max_level": n},
    "or_spell_trap": {},
    "spell_trap": {},
    "still_so": {},  # the target must still fit as the card resolves
    "or_fewer": {},  # than the pick's number
}
_POSITIONS: dict[str, Position] = {"in_attack": "attack", "in_defense": "defense"}
_Actions = dict[str, v.CardAction | Callable[[int], v.CardAction]]
_ON_MONSTERS: _Actions = {
    "destroy": v.Destroy(),
    "banish": v.Banish(),
    "to_hand": v.ReturnToHand(),
    "to_deck": v.ReturnToDeck(),
    "to_graveyard": v.SendToGraveyard(),
    "face_down": v.TurnFaceDown(),
    "to_defense": v.TurnToDefense(),
    "to_attack": v.TurnToAttack(),
    "change_position": v.ChangePosition(),
    "take_control": v.TakeControl(),
    "give_control": v.GiveControl(),
    "gain_atk": v.AddAtk,
    "lose_atk": lambda n: v.AddAtk(-n),
    "lose_atk_each": v.LoseAtkForEach,
    "set_atk": v.SetAtk,
    "halve_atk": v.HalveAtk(),
    "halve_original_atk": v.HalveOriginalAtk(),
    "negate_effects": v.NegateEffects(),
    "cannot_attack": v.Give("cannot_attack"),
    "cannot_be_attacked": v.Give("untargetable"),
    "attacks_directly": v.Give("direct"),
    "attacks_twice": v.Give("attacks_twice"),
    "survives_battle": v.Give("indestructible"),
    "survives_effects": v.CannotBeDestroyed(by_anyone=True),
    "cannot_be_targeted": v.CannotBeTargeted(by_anyone=True),
    "unaffected": v.Unaffected(),
    "keeps_position": v.CannotChangePosition(),
    "banish_on_leaving": v.BanishOnLeaving(),
    "bound": v.Bond(),
    "move_attack": v.MoveAttack(),
    "force_battle": v.ForceBattle(),
    "damage_its_atk": v.DamageByAtk(),
    "damage_both_original_atk": v.DamageByAtk("both"),
    "damage_both_half_atk": v.DamageByAtk("both", halved=True),
    "take_damage_its_atk": v.DamageByAtk("own"),
    "gain_lp_its_atk": v.GainLp("its_atk"),
}
_SUMMONS: _Actions = {
    "summon_this": v.SummonNamed("this"),
    "summon": v.SummonNamed("monster"),
    "summon_tokens": lambda n: v.SummonNamed("token", n),
    "give_tokens": lambda n: v.SummonNamed("token", n, side="other"),
}
_NEGATIONS: _Actions = {
    "negate_and_destroy": v.NegateLink(),
    "negate_activation": v.NegateLink(destroys=False),
    "negate_effect": v.NegateLink("effect"),
}
_ACTIONS: _Actions = {
    **_ON_MONSTERS,
    **_SUMMONS,
    **_NEGATIONS,
    "negate_traps": v.NegateTraps(),
    "negate_attack": v.NegateAttack(),
    "end_battle_phase": v.EndBattlePhase(),
    "make_direct": v.MakeAttackDirect(),
    "no_battle_damage": v.NoBattleDamage(),
    "no_damage_this_battle": v.NoBattleDamage("battle"),
    "damage": v.Damage,
    "gain_lp": v.GainLp,
    "nothing": v.NothingOnTheField(),
}

Part = Literal["kind", "place", "when", "needs", "once", "cost", "pick", "of", "do", "position", "extent"]
WORDS: dict[Part, Mapping[str, object]] = {
    "kind": KINDS,
    "place": _PLACES,
    "when": _TIMINGS,
    "needs": _CONDITIONS,
    "once": _LIMITS,
    "cost": _COSTS,
    "pick": _PICKS,
    "of": _FILTERS,
    "do": _ACTIONS,
    "position": _POSITIONS,
    "extent": {"partly": None},  # the card's text says more, which is not played
}
PART_OF = {word: part for part, words in WORDS.items() for word in words}
_SEVERAL: tuple[Part, ...] = ("needs", "of", "do")
_POINTS = range(1, MAX_POINTS + 1)
# The words that take a number. A count that is left out is 1.
NUMBERS: dict[str, range] = {
    **dict.fromkeys(("target", "choose"), range(1, 4)),
    **dict.fromkeys(("opponent_has_attackers", "detach", "summon_tokens", "give_tokens"), range(1, 6)),
    **dict.fromkeys(("min_level", "max_level"), range(1, 14)),
    **dict.fromkeys(("pay_lp", "gain_atk", "lose_atk", "lose_atk_each", "damage", "gain_lp"), _POINTS),
    **dict.fromkeys(("min_atk", "max_atk", "set_atk"), range(MAX_POINTS + 1)),
}
COUNTS = ("target", "choose", "detach", "summon_tokens", "give_tokens")


class Term(NamedTuple):
    word: str
    number: int | None = None

    def __str__(self) -> str:
        return self.word if self.number is None else f"{self.word}={self.number}"


@dataclass(frozen=True)
class Description:
    """One effect of a card. Make it with `read`; `str` gives the stored form."""

    terms: tuple[Term, ...]  # part by part, and the actions in the order in which they happen

    @staticmethod
    @lru_cache(maxsize=256)  # bounded in bytes too, since only short texts are read
    def read(words: str) -> "Description":
        """From such words as "trap discard target other to_deck". Raises `MalformedScenario`."""
        if len(words) > MAX_TEXT:
            raise MalformedScenario("text_too_long", ("described",), limit=MAX_TEXT)
        parts = list(WORDS)
        terms = sorted(map(_term, words.split()), key=lambda term: parts.index(PART_OF[term.word]))
        description = Description(tuple(terms))
        description._check()
        return description

    def __str__(self) -> str:
        return " ".join(map(str, self.terms))

    def __contains__(self, word: str) -> bool:
        return any(term.word == word for term in self.terms)

    def part(self, part: Part) -> list[Term]:
        return [term for term in self.terms if PART_OF[term.word] == part]

    def card(self, name: str) -> EffectCard:
        """The card of this name that does this, for `Game.offers` and `Game.obstacle`."""
        return EffectCard.of(card_name(name), self.ability, described=str(self))

    @cached_property
    def ability(self) -> v.Ability:
        kind = KINDS[self._word("kind") or ""]
        on, actions = self._selection(), self._actions()
        rules = [action for action in actions if isinstance(action, v.Rule)]
        goes_on = kind.stays_on_field and len(rules) == len(actions)  # and so applies to later monsters too
        if goes_on and isinstance(on, v.All) and on.which and not on.which.role:
            actions, on = [replace(rule, to=on.which) for rule in rules], None
        return kind(
            when=self._timing(kind),
            needs=tuple(_meanings(_CONDITIONS, self.part("needs"))),
            cost=next(iter(_meanings(_COSTS, self.part("cost"))), None),
            on=on,
            do=tuple(actions),
            once=_LIMITS.get(self._word("once") or ""),
            place=self._place(kind),
        )

    def _word(self, part: Part) -> str | None:
        return next((term.word for term in self.part(part)), None)

    def _place(self, kind: type[v.Ability]) -> Literal["field", "hand", "graveyard", "in_play"]:
        place = _PLACES.get(self._word("place") or "")
        if kind.frame == "effect":
            return "field" if place is None or place == "in_play" else place
        if place is not None and place != "hand":
            return place
        return "in_play" if kind is v.SlowSpell else "field"

    def _timing(self, kind: type[v.Ability]) -> v.Timing:
        if word := self._word("when"):
            return _TIMINGS[word]
        if kind.speed == 1:  # and nothing triggers it
            return v.MainPhase()
        return v.Chained("anything") if any(word in self for word in _NEGATIONS) else v.ANY_TIME

    def _selection(self) -> v.Selection | None:
        facts = {k: value for each in _meanings(_FILTERS, self.part("of")) for k, value in each.items()}
        which, picks = v.Monsters(**facts), self.part("pick")
        if not picks:
            return v.All(which) if which.role else None
        ((word, count),) = picks
        if (word, which) == ("target", v.ATTACKER):
            return v.THE_ATTACKER
        return _PICKS[word](
            None if "spell_trap" in self else which,
            count=count or 1,
            spells_and_traps="spell_trap" in self or "or_spell_trap" in self,
            still=which if "still_so" in self else None,
            or_fewer="or_fewer" in self,
        )

    def _actions(self) -> list[v.CardAction]:
        if self.part("do") == [Term("negate_effects")] and "target" in self:
            return [v.NegateEffectsStillOn()]  # a card needs a target to which it would do something
        position = _POSITIONS.get(self._word("position") or "")
        first = self._selection() is not None and summons_first(term.word for term in self.part("do"))
        return [
            replace(action, position=position, comes_first=first)
            if isinstance(action, v.SummonNamed)
            else action
            for action in _meanings(_ACTIONS, self.part("do"))
        ]

    def _check(self) -> None:
        words = [term.word for term in self.terms]
        groups: list[Iterable[str]] = [WORDS[part] for part in WORDS if part not in _SEVERAL]
        groups += [_SUMMONS, _NEGATIONS, *_RIVAL_FILTERS, *([word] for word in words)]
        for group in groups:
            if len(rivals := [word for word in words if word in group]) > 1:
                raise MalformedScenario("rival_words", ("described",), one=rivals[0], other=rivals[1])
        if not self.part("kind"):
            raise MalformedScenario("description_lacks_kind", ("described",))
        if not self.part("do"):
            raise MalformedScenario("description_lacks_effect", ("described",))
        if self._selection() is None and (self.part("of") or needs_monsters(words)):
            raise MalformedScenario("description_lacks_monsters", ("described",))


_RIVAL_FILTERS = [
    *(
        [word for word, facts in _FILTERS.items() if isinstance(facts, dict) and key in facts]
        for key in ("side", "position", "role", "besides")
    ),
    ["spell_trap", "or_spell_trap"],
]


def needs_monsters(words: Iterable[str]) -> bool:
    """Whether an action is done to monsters on the field. After a summon, it is done to the new ones."""
    return next((word in _ON_MONSTERS for word in words if word in _ON_MONSTERS or word in _SUMMONS), False)


def summons_first(words: Iterable[str]) -> bool:
    """Whether a summon comes before all actions on monsters, which can then be done to others."""
    words = list(words)
    return not needs_monsters(words) and any(word in _ON_MONSTERS for word in words)


def _term(text: str) -> Term:
    word, has_number, digits = text.partition("=")
    if word not in PART_OF or (has_number and word not in NUMBERS):
        raise MalformedScenario("unknown_word", ("described",), value=shown(text), known=tuple(PART_OF))
    if word not in NUMBERS or (word in COUNTS and (digits == "1" or not has_number)):
        return Term(word)
    allowed = NUMBERS[word]
    if not (re.fullmatch("[0-9]+", digits) and int(digits) in allowed):
        limits = {"low": allowed[0], "high": allowed[-1]}
        raise MalformedScenario("expected_number", ("described",), value=shown(digits), **limits)
    return Term(word, int(digits))


def _meanings(table: Mapping[str, Any], terms: Iterable[Term]) -> list[Any]:
    return [
        table[word](1 if number is None else number) if word in NUMBERS else table[word]
        for word, number in terms
    ]
