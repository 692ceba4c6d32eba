"""All that one card does: the effects that can be activated, and a monster's continuous effects."""

from dataclasses import dataclass
from functools import cached_property

from webapp.engine import Leave, Link, Trait

from .vocabulary import Ability, AfterSummon, Give, MainPhase, Rule, Stated, SummonTokens

Parts = Ability | Rule | tuple[Ability | Rule, ...]


@dataclass(frozen=True, eq=False)
class Behaviour:
    abilities: tuple[Ability, ...]
    rules: tuple[Rule, ...]  # apply while the monster is face-up and its effects are not negated

    @classmethod
    def of(cls, parts: Parts) -> "Behaviour":
        each = parts if isinstance(parts, tuple) else (parts,)
        abilities = tuple(part for part in each if isinstance(part, Ability))
        return cls(abilities, tuple(part for part in each if isinstance(part, Rule)))

    @cached_property
    def conditional_traits(self) -> frozenset[Trait]:
        """Those that the monster can have by its own effects, beyond the ones printed on it."""
        own = (rule for rule in self.rules if isinstance(rule, Stated | Give) and rule.to is None)
        return frozenset(rule.trait for rule in own)

    @property
    def from_hand(self) -> bool:
        """Whether it is a monster that acts while it is not on the field."""
        return any(first.frame == "effect" and first.place != "field" for first in self.abilities[:1])

    @property
    def main_phase_only(self) -> bool:
        return any(isinstance(first.when, MainPhase) for first in self.abilities[:1])

    @property
    def answers_a_summon(self) -> bool:
        return any(isinstance(ability.when, AfterSummon) for ability in self.abilities)

    @property
    def summons(self) -> bool:
        return any(ability.summons for ability in self.abilities)

    @property
    def tokens(self) -> list[str]:
        """The names of those that it summons."""
        actions = (action for ability in self.abilities for action in ability.actions)
        return [action.name for action in actions if isinstance(action, SummonTokens)]

    def ability_of(self, link: Link) -> Ability | None:
        """The effect that the link uses, as its mode tells, or else its cost."""
        if len(self.abilities) < 2:
            return next(iter(self.abilities), None)
        mode = (link.intent and link.intent.mode) or ""
        named = [ability for ability in self.abilities if ability.mode == mode.partition("/")[0]]
        alike = named or [ability for ability in self.abilities if ability.mode is None]
        gave_up = any(isinstance(effect, Leave) for effect in link.cost)
        return next((ability for ability in alike if ability.costs_a_monster == gave_up), alike[0])
