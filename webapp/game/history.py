"""The steps played so far, with the state that they have led to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from webapp.cards import Catalogue, Description
from webapp.cards.activation import Activation, ChainLink
from webapp.cards.consequences import consequences, opening_duel
from webapp.cards.duel import Duel, Lasting
from webapp.cards.resolution import activated, as_written, passed_over, with_board_atk
from webapp.cards.vocabulary import ANY, SET_CARD, Later, NegateEffects, Selection, Stage, Trap
from webapp.engine import (
    MAX_STEPS,
    Attack,
    Chain,
    Effect,
    Grant,
    Intent,
    Leave,
    Link,
    MalformedScenario,
    Redirect,
    Revoke,
    Ruling,
    Scenario,
    State,
    Stats,
    Step,
    Summon,
    Turn,
    named_by,
    opposite,
    play,
)

from .intents import meant_by
from .names import Names

# Each may leave a rule on ten monsters, which every later link looks through. A real card has one to three.
MAX_DESCRIBED_ACTIONS = 64
# The intents of the steps that the game adds by itself.
AFTER_BATTLE = Intent("after_battle")
_REVEALING = Intent("before_calculation")  # the Set attack target is turned face-up


@dataclass(frozen=True)
class History:
    """A resolved link's effects are never worked out again, so the verdict is the one that `judge` gives."""

    ruling: Ruling
    duel: Duel

    @classmethod
    def of(cls, scenario: Scenario, catalogue: Catalogue) -> "History":
        """Raises `IllegalStep`."""
        ruling = play(scenario)
        states = {frame.step: frame.state for frame in ruling.frames}
        duel = opening_duel(scenario.board, catalogue, states[None], scenario.face_up)
        for index, step in enumerate(scenario.timeline):
            duel = _after_step(duel, step, states[index])
        return cls(ruling, duel)

    @cached_property
    def revealed(self) -> "History | None":
        """In the Damage Step, once the Set attack target has been turned face-up for damage calculation."""
        effects = turning_up_target(self.duel) if self.duel.state.in_damage_step else ()
        if not effects or len(self.timeline) >= MAX_STEPS - 1:
            return None
        return self.then(Chain((Link("attacker", effects, intent=_REVEALING),)))

    def then(self, step: Step) -> "History":
        self.check_room()
        ruling = play(self.ruling.scenario.then(step), self.ruling)
        return History(ruling, _after_step(self.duel, step, ruling.state))

    def check_room(self) -> None:
        if len(self.timeline) >= MAX_STEPS:
            raise MalformedScenario("too_many_steps", limit=MAX_STEPS)

    @property
    def timeline(self) -> tuple[Step, ...]:
        return self.ruling.scenario.timeline

    @cached_property
    def names(self) -> Names:
        return Names(self.ruling.scenario)

    @cached_property
    def ids(self) -> frozenset[str]:
        """All that were ever used. Taking one again would make a new monster look like an old one."""
        return frozenset(self.duel.arrivals).union(ids_in(self.ruling.scenario.links))


def check_described(links: Iterable[Link]) -> None:
    """Raises `MalformedScenario` if these links' descriptions are too many to play quickly."""
    actions = (len(Description.read(link.described).part("do")) for link in links if link.described)
    if sum(actions) > MAX_DESCRIBED_ACTIONS:
        raise MalformedScenario("too_much_described", limit=MAX_DESCRIBED_ACTIONS)


def ids_in(links: Sequence[Link]) -> set[str]:
    return {id_ for link in links for effect in link.cost + link.effects for id_ in named_by(effect)}


def turning_up_target(duel: Duel) -> tuple[Effect, ...]:
    """The battle turning the Set attack target face-up, and what follows from it."""
    target = duel.foe_of("attacker")
    if not (target and target.position == "set"):
        return ()
    turn = Turn(target.id, "defense")
    return (turn, *consequences(duel, duel.after([turn])))


def due_activation(duel: Duel, due: Lasting) -> Activation:
    """What a card that resolved earlier does when the moment of this `Later` rule comes."""
    card = duel.catalogue.effect(due.card)
    assert card and isinstance(due.rule, Later)
    ability = Trap(on=Selection(ANY) if due.monster else None, do=due.rule.action, mode=due.rule.mode)
    return Activation(due.by, card, ability, targets=(due.monster,) if due.monster else ())


def is_due(link: Link) -> bool:
    """Whether the link is what a card did by itself, some time after it had resolved."""
    return bool(link.intent and (link.intent.mode or "").startswith("due/"))


def is_automatic(step: Step) -> bool:
    """Whether the step is no move, but follows from the one before it."""
    return isinstance(step, Chain) and (
        follows_a_battle(step) or reveals_target(step) or is_due(step.links[0])
    )


def follows_a_battle(step: Step) -> bool:
    return isinstance(step, Chain) and step.links[0].intent == AFTER_BATTLE


def reveals_target(step: Step) -> bool:
    return isinstance(step, Chain) and step.links[0].intent == _REVEALING


def _after_step(before: Duel, step: Step, state: State) -> Duel:
    """`state` is the engine's after that step."""
    links = step.links if isinstance(step, Chain) else ()
    duel, negated_last = _after_chain(before, links) if links else (before.following(state), False)
    first = duel.chain[0].ability if links else None
    part = first.when.stage if first else None
    # What a battle triggers, or brings about, still belongs to its Damage Step.
    answers_battle = follows_a_battle(step) or bool(before.just_fought and part in ("damage", "end"))
    in_battle_step = not answers_battle and not (before.state.in_damage_step and before.attacking)
    fought = None if before.state.fought else state.fought
    stage: Stage | None = duel.stage if duel.stage == "calculation" and not state.between_attacks else None
    if fought:
        stage = "damage"
    elif answers_battle:
        stage = before.stage if part is None else "end" if part == "damage" else "over"
    if duel.leaving and duel.lasting:
        # A negation follows its monster off the field only for the sake of this chain.
        duel = duel.without(
            lambda each: (
                isinstance(each.rule, NegateEffects) and each.monster and not state.board.find(each.monster)
            )
        )
    return duel._replace(
        state=state,
        attack=duel.attack + isinstance(step, Attack),
        stage=stage,
        chain=(),
        acting=None,
        leaving=(),
        set_cards_gone=False,
        just_summoned=_closing_summons(links[0]) if links and not answers_battle else (),
        just_negated=negated_last,
        just_fought=fought or (before.just_fought if answers_battle else None),
        just_left=duel.leaving + (before.just_left if answers_battle and stage != "over" else ()),
        just_used_monsters=duel.just_used_monsters if links and in_battle_step else (),
    )


def _after_chain(duel: Duel, links: tuple[Link, ...]) -> tuple[Duel, bool]:
    """With every link taken at its word, and whether the last to resolve negated the attack."""
    for link in links:
        if is_due(link):
            duel = _activated_when_due(duel, link)
        else:
            duel = activated(duel, link, meant_by(duel, link))
    attacking, duel = None, duel._replace(just_used_monsters=())
    for index, link in reversed(list(enumerate(links))):
        attacking = duel.attacking
        duel = passed_over(duel, index) if link.negated else as_written(duel, index, link.effects)
        duel = with_board_atk(duel, _with_changed_atk(duel)).having_resolved(index)
        duel = _noting_set_traps(_noting_monster_effect(duel, duel.chain[index]), duel.chain[index])
    return duel, attacking is not None and duel.state.verdict.cause == "attack_negated"


def _with_changed_atk(duel: Duel) -> list[str]:
    return [m.id for m in duel.board.monsters if m.id in duel.atk or m.atk != duel.arrivals[m.id].monster.atk]


def _activated_when_due(duel: Duel, link: Link) -> Duel:
    """Every copy of the card that waited for this moment is used up."""
    card = duel.catalogue.effect(link.card)
    targets = link.intent.targets if link.intent else ()
    waiting = (
        each for each in duel.lasting if card and each.card == card.name.en and isinstance(each.rule, Later)
    )
    due = next((each for each in waiting if each.monster in (None, *targets)), None)
    return activated(duel.without(lambda each: each == due), link, due_activation(duel, due) if due else None)


def _noting_monster_effect(duel: Duel, entry: ChainLink) -> Duel:
    """A link made by hand may be a monster's effect."""
    if not (entry.ability.frame == "effect" if entry.ability else entry.link.intent is None):
        return duel
    there = frozenset(m.id for m in duel.board.side(opposite(entry.link.by)) if m.position != "set")
    return duel._replace(just_used_monsters=(*duel.just_used_monsters, (entry.link.by, there)))


def _noting_set_traps(duel: Duel, entry: ChainLink) -> Duel:
    """The board shows no Set cards, so a link that removes one is taken to remove the Set Trap Monster."""
    use = entry.activation
    if entry.link.negated:
        return duel
    # Links of earlier releases have such a monster go to the hand.
    turns = use and any(action.turns_face_down for action in use.ability.actions)
    leaving = [effect for effect in entry.link.effects if isinstance(effect, Leave)]
    if gone := [effect.monster for effect in leaving if turns or effect.to == "spell_trap_zone"]:
        return duel._replace(set_traps=duel.set_traps | {duel.arrivals[id_].owner for id_ in gone})
    if use is None:
        return duel
    on, named = use.ability.on, use.spell_or_trap
    if (
        on
        and on.spells_and_traps
        and (named == SET_CARD if named else not on.or_fewer and len(use.targets) != on.count)
    ):
        return duel._replace(set_traps=frozenset())
    return duel


def _closing_summons(first: Link) -> tuple[Summon, ...]:
    """The summons that were the last thing to happen in the chain. A negated link happens too."""
    summons: list[Summon] = []
    for effect in () if first.negated else reversed(first.effects):
        if isinstance(effect, Summon):
            summons.insert(0, Summon(first.by, effect.monster) if first.intent else effect)
        elif not isinstance(effect, Grant | Revoke | Stats | Redirect):  # these go along with a summon
            break
    return tuple(summons)
