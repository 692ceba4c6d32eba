"""Ways to make a question. Each concept mixes cases with different answers, so that it gives none away."""

from collections.abc import Callable, Mapping

from webapp.cards import as_chain
from webapp.engine import DamageStep, Leave, Verdict
from webapp.quiz.model import Question

from . import events as ev
from .table import Table, named

Recipe = Callable[[Table], Question]

_ANY_FIELD = (0, 1, 1, 2, 2, 3)
_DIRECT_ATTACKERS = ("Jinzo #7", "Raging Flame Sprite")


def _caused_by(*causes: str) -> Callable[[Verdict], bool]:
    return lambda verdict: verdict.cause in causes


def _continues(verdict: Verdict) -> bool:
    return verdict.outcome == "continues"


def _one_of(table: Table, *events: ev.Event) -> ev.Event:
    return table.random.choice(events)


def _traffic(table: Table) -> Question:
    table.deal(_ANY_FIELD)
    table.chain(_one_of(table, ev.CHANGE, ev.OWN_SIDE))
    return table.ask("predict")


def _in_and_out(table: Table) -> Question:
    table.deal((2, 3))
    table.chain(_one_of(table, ev.BYSTANDER_LEAVES, ev.OWN_SIDE), _one_of(table, ev.ARRIVAL, ev.OWN_SIDE))
    return table.ask("predict", "timing")


def _build_replay(table: Table) -> Question:
    table.deal(_ANY_FIELD)
    allow = table.random.choice((("summon", "leave"), ("leave", "position"), ("control", "stats")))
    keys = table.random.choice((("cause",), ("cause", "options")))
    return table.ask_to_build(_caused_by("monsters_changed"), keys, allow)


def _harmless(table: Table) -> Question:
    table.deal()
    table.chain(_one_of(table, ev.HARMLESS, ev.HARMLESS, ev.OWN_SIDE, ev.REDIRECT, ev.NEGATION))
    return table.ask("predict")


def _harmless_and_more(table: Table) -> Question:
    table.deal()
    other = _one_of(table, ev.CHANGE, ev.CHANGE, ev.CHANGE, ev.ATTACKER_TURNS)
    table.chain(*table.random.sample((ev.NEW_ATK + ev.TARGET_TURNS, other), 2))
    return table.ask("predict")


def _build_no_replay(table: Table) -> Question:
    table.deal()
    allow = table.random.choice((("summon", "leave"), ("leave", "position"), ("leave", "control")))
    return table.ask_to_build(_continues, (), allow)


def _plain_options(table: Table) -> Question:
    attacker = table.random.choice((None, None, None, None, *_DIRECT_ATTACKERS))
    table.deal(_ANY_FIELD, attacker=attacker, direct=attacker is not None)
    table.chain(*table.random.choice(((ev.CHANGE,), (ev.TARGET_LEAVES,), (ev.ARRIVAL, ev.TARGET_LEAVES))))
    return table.ask("options")


def _protected_options(table: Table) -> Question:
    if table.random.random() < 0.5:
        table.deal((1, 2), guard=named("The Legendary Fisherman", "d9", "untargetable"))
        table.chain(_one_of(table, ev.ARRIVAL, ev.TARGET_LEAVES))
    else:
        table.deal((2, 3), stances=("attack", "defense", "attack"))
        table.chain(ev.PROTECTION)
    return table.ask("options")


def _build_options(table: Table) -> Question:
    table.deal((1, 2, 2))
    return table.ask_to_build(_caused_by("monsters_changed"), ("options",), ("summon", "leave"), moves=2)


def _cancelled(table: Table) -> Question:
    table.deal(_ANY_FIELD)
    table.chain(ev.CHANGE)
    table.choose("cancel")
    return table.ask("aftermath")


def _after_cancelling(table: Table) -> Question:
    _cancelled(table)
    return table.ask("windows")


def _must_attack(table: Table) -> Question:
    table.deal(_ANY_FIELD, traits=("must_attack",))
    table.chain(ev.CHANGE)
    return table.ask("options")


def _only_cancel(table: Table) -> Question:
    table.deal((1,), guard=named("The Legendary Fisherman", "d9", "untargetable"))
    if table.random.random() < 0.5:
        return table.ask_to_build(_caused_by("monsters_changed"), ("cause", "options"), ("summon", "leave"))
    table.chain(ev.TARGET_LEAVES)
    return table.ask("options")


def _windows_after_choice(table: Table) -> Question:
    table.deal(_ANY_FIELD)
    table.chain(ev.CHANGE)
    table.choose()
    return table.ask("windows")


def _windows_elsewhere(table: Table) -> Question:
    table.deal(_ANY_FIELD)
    if event := _one_of(table, (), (), ev.ARRIVAL, ev.HARMLESS, ev.REDIRECT):
        table.chain(event)
    return table.ask("windows")


def _stacked(table: Table) -> Question:
    table.deal()
    decisive = _one_of(table, ev.CHANGE, ev.CHANGE, ev.CHANGE, ev.OWN_SIDE)
    others = [_one_of(table, ev.HARMLESS, ev.OWN_SIDE, ev.CHANGE) for _ in range(table.random.randint(1, 2))]
    table.chain(*table.random.sample([decisive, *others], len(others) + 1))
    return table.ask("timing", "timing", "options")


def _put_off(table: Table) -> Question:
    table.deal((1, 2))
    table.chain(*table.random.choice(((ev.ARRIVAL,), (ev.HARMLESS, ev.ARRIVAL), (ev.ARRIVAL, ev.HARMLESS))))
    table.chain(_one_of(table, ev.SUMMON_ANSWERED, ev.SUMMON_ANSWERED, ev.HARMLESS, ev.ATTACKER_TURNS))
    return table.ask("timing", "timing", "options")


def _overtaken(table: Table) -> Question:
    table.deal((2, 3))
    first = _one_of(table, ev.REDIRECT, ev.REDIRECT, ev.NEGATION, ev.HARMLESS)
    table.chain(*table.random.sample((first, ev.ARRIVAL), 2))
    return table.ask("predict")


def _build_put_off(table: Table) -> Question:
    table.deal((0, 1))
    table.chain(ev.ARRIVAL)
    return table.ask_to_build(_caused_by("monsters_changed"), ("options",), ("summon", "leave"))


def _attacker_lost(table: Table) -> Question:
    table.deal(_ANY_FIELD)
    table.chain(ev.ATTACKER_LOST)
    return table.ask("predict", "predict", "options")


def _attacker_turned(table: Table) -> Question:
    table.deal(attacker=table.random.choice((None, "Total Defense Shogun")))
    table.chain(ev.ATTACKER_TURNS)
    return table.ask("predict")


def _attacker_spared(table: Table) -> Question:
    """A card that often takes the attacker takes its neighbour, or misses one of a low Level."""
    table.deal(attacker=table.random.choice((None, "Giant Soldier of Stone")))
    spared = (ev.Use("Compulsory Evacuation Device", aim="ally"), ev.Use("Raigeki Break", aim="ally"))
    table.chain((*spared, ev.Use("Gravity Bind")))
    return table.ask("predict")


def _build_attacker_lost(table: Table) -> Question:
    table.deal()
    allow = table.random.choice((("leave", "position"), ("control", "position"), ("summon", "leave")))
    return table.ask_to_build(_caused_by("attacker_lost", "attacker_turned"), ("cause",), allow)


def _direct_lost(table: Table) -> Question:
    attacker = table.random.choice(_DIRECT_ATTACKERS)
    table.deal((0, 0, 1, 2, 2), attacker=attacker, direct=True)
    table.chain(_one_of(table, ev.EFFECTS_OFF, ev.EFFECTS_OFF, ev.EFFECTS_OFF, ev.NEW_ATK))
    return table.ask("predict", "predict", "options")


def _direct_gained(table: Table) -> Question:
    if table.random.random() < 0.5:
        table.deal(attacker="Psychic Snail")
        table.chain(ev.TELEPORTATION)
    else:
        table.deal((1, 2), attacker="Shadowslayer", stances=("attack", "defense"))
        table.chain(ev.TARGET_TURNS)
    return table.ask("predict", "predict", "options")


def _build_direct(table: Table) -> Question:
    if table.random.random() < 0.5:
        table.deal((1, 2), attacker=table.random.choice(_DIRECT_ATTACKERS), direct=True)
    else:
        table.deal((0, 1, 2))
    wanted = _caused_by("direct_attack_lost", "direct_attack_gained")
    return table.ask_to_build(wanted, ("cause",), ("leave", "grant", "revoke"))


def _in_damage_step(table: Table) -> Question:
    table.deal((2, 3))
    table.then(DamageStep())
    if table.random.random() < 0.25:
        table.chain(ev.NEW_ATK)
        return table.ask("predict")
    if table.random.random() < 0.15:
        return table.ask("windows")
    # No catalogue card removes a monster in the Damage Step, so the effect goes unnamed.
    table.then(as_chain(Leave(table.random.choice(("d1", "d1", "d2", "d2", "a1")))))
    return table.ask("predict")


def _build_in_damage_step(table: Table) -> Question:
    table.deal((2, 3))
    table.then(DamageStep())
    return table.ask_to_build(lambda _: True, ("cause",), ("summon", "leave"))


RECIPES: Mapping[str, tuple[Recipe, ...]] = {
    "monsters_changed": (_traffic, _traffic, _in_and_out, _build_replay),
    "no_replay": (_harmless, _harmless, _harmless_and_more, _harmless_and_more, _build_no_replay),
    "options": (_plain_options, _plain_options, _protected_options, _build_options),
    "cancelling": (_cancelled, _cancelled, _after_cancelling, _must_attack, _only_cancel),
    "windows": (_windows_after_choice, _windows_after_choice, _windows_elsewhere),
    "chains": (_stacked, _stacked, _put_off, _put_off, _overtaken, _build_put_off),
    "attacker_lost": (
        _attacker_lost,
        _attacker_lost,
        _attacker_turned,
        _attacker_spared,
        _build_attacker_lost,
    ),
    "direct_attacks": (_direct_lost, _direct_lost, _direct_gained, _build_direct),
    "damage_step": (_in_damage_step, _in_damage_step, _build_in_damage_step),
    "rule_sets": (
        _attacker_lost,
        _direct_gained,
        _windows_after_choice,
        _cancelled,
        _must_attack,
        _build_attacker_lost,
    ),
}
