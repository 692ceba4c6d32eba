"""Ways to make a question. Each concept mixes cases with different answers, so that it gives none away."""

from collections.abc import Callable, Mapping

from webapp.engine import DamageStep, Leave, Verdict
from webapp.game import ByHand
from webapp.quiz.model import Question

from . import events as ev
from . import phase_recipes as phase
from .dealer import Dealer, named

Recipe = Callable[[Dealer], Question]

_ANY_FIELD = (0, 1, 1, 2, 2, 3)
_DIRECT_ATTACKERS = ("Jinzo #7", "Raging Flame Sprite")


def _caused_by(*causes: str) -> Callable[[Verdict], bool]:
    return lambda verdict: verdict.cause in causes


def _continues(verdict: Verdict) -> bool:
    return verdict.outcome == "continues"


def _one_of(dealer: Dealer, *events: ev.Event) -> ev.Event:
    return dealer.random.choice(events)


def _traffic(dealer: Dealer) -> Question:
    dealer.deal(_ANY_FIELD)
    dealer.chain(_one_of(dealer, ev.CHANGE, ev.OWN_SIDE))
    return dealer.ask("predict")


def _in_and_out(dealer: Dealer) -> Question:
    dealer.deal((2, 3))
    dealer.chain(_one_of(dealer, ev.BYSTANDER_LEAVES, ev.OWN_SIDE), _one_of(dealer, ev.ARRIVAL, ev.OWN_SIDE))
    return dealer.ask("predict", "timing")


def _build_replay(dealer: Dealer) -> Question:
    dealer.deal(_ANY_FIELD)
    allow = dealer.random.choice((("summon", "leave"), ("leave", "position"), ("control", "stats")))
    keys = dealer.random.choice((("cause",), ("cause", "options")))
    return dealer.ask_to_build(_caused_by("monsters_changed"), keys, allow)


def _harmless(dealer: Dealer) -> Question:
    dealer.deal()
    dealer.chain(_one_of(dealer, ev.HARMLESS, ev.HARMLESS, ev.OWN_SIDE, ev.REDIRECT, ev.NEGATION))
    return dealer.ask("predict")


def _harmless_and_more(dealer: Dealer) -> Question:
    dealer.deal()
    other = _one_of(dealer, ev.CHANGE, ev.CHANGE, ev.CHANGE, ev.ATTACKER_TURNS)
    dealer.chain(*dealer.random.sample((ev.NEW_ATK + ev.TARGET_TURNS, other), 2))
    return dealer.ask("predict")


def _build_no_replay(dealer: Dealer) -> Question:
    dealer.deal()
    allow = dealer.random.choice((("summon", "leave"), ("leave", "position"), ("leave", "control")))
    return dealer.ask_to_build(_continues, (), allow)


def _plain_options(dealer: Dealer) -> Question:
    attacker = dealer.random.choice((None, None, None, None, *_DIRECT_ATTACKERS))
    dealer.deal(_ANY_FIELD, attacker=attacker, direct=attacker is not None)
    dealer.chain(*dealer.random.choice(((ev.CHANGE,), (ev.TARGET_LEAVES,), (ev.ARRIVAL, ev.TARGET_LEAVES))))
    return dealer.ask("options")


def _protected_options(dealer: Dealer) -> Question:
    if dealer.random.random() < 0.5:
        dealer.deal((1, 2), guards=[named("The Legendary Fisherman", "d9", "untargetable")])
        dealer.chain(_one_of(dealer, ev.ARRIVAL, ev.TARGET_LEAVES))
    else:
        dealer.deal((2, 3), stances=("attack", "defense", "attack"))
        dealer.chain(ev.PROTECTION)
    return dealer.ask("options")


def _build_options(dealer: Dealer) -> Question:
    dealer.deal((1, 2, 2))
    return dealer.ask_to_build(_caused_by("monsters_changed"), ("options",), ("summon", "leave"), moves=2)


def _cancelled(dealer: Dealer) -> Question:
    dealer.deal(_ANY_FIELD)
    dealer.chain(ev.CHANGE)
    dealer.choose("cancel")
    return dealer.ask("aftermath")


def _after_cancelling(dealer: Dealer) -> Question:
    _cancelled(dealer)
    return dealer.ask("windows")


def _must_attack(dealer: Dealer) -> Question:
    dealer.deal(_ANY_FIELD, traits=("must_attack",))
    dealer.chain(ev.CHANGE)
    return dealer.ask("options")


def _only_cancel(dealer: Dealer) -> Question:
    # Each Captain protects the other, and both stand in the way of a direct attack.
    dealer.deal((1,), guards=[named("Marauding Captain", "d8"), named("Marauding Captain", "d9")])
    if dealer.random.random() < 0.5:
        return dealer.ask_to_build(_caused_by("monsters_changed"), ("cause", "options"), ("summon", "leave"))
    dealer.chain(ev.TARGET_LEAVES)
    return dealer.ask("options")


def _windows_after_choice(dealer: Dealer) -> Question:
    dealer.deal(_ANY_FIELD)
    dealer.chain(ev.CHANGE)
    dealer.choose()
    return dealer.ask("windows")


def _windows_elsewhere(dealer: Dealer) -> Question:
    dealer.deal(_ANY_FIELD)
    if event := _one_of(dealer, (), (), ev.ARRIVAL, ev.HARMLESS, ev.REDIRECT):
        dealer.chain(event)
    return dealer.ask("windows")


def _stacked(dealer: Dealer) -> Question:
    dealer.deal()
    decisive = _one_of(dealer, ev.CHANGE, ev.CHANGE, ev.CHANGE, ev.OWN_SIDE)
    others = [
        _one_of(dealer, ev.HARMLESS, ev.OWN_SIDE, ev.CHANGE) for _ in range(dealer.random.randint(1, 2))
    ]
    dealer.chain(*dealer.random.sample([decisive, *others], len(others) + 1))
    return dealer.ask("timing", "timing", "options")


def _put_off(dealer: Dealer) -> Question:
    dealer.deal((1, 2))
    dealer.chain(*dealer.random.choice(((ev.ARRIVAL,), (ev.HARMLESS, ev.ARRIVAL), (ev.ARRIVAL, ev.HARMLESS))))
    dealer.chain(_one_of(dealer, ev.SUMMON_ANSWERED, ev.SUMMON_ANSWERED, ev.HARMLESS, ev.ATTACKER_TURNS))
    return dealer.ask("timing", "timing", "options")


def _overtaken(dealer: Dealer) -> Question:
    dealer.deal((2, 3))
    first = _one_of(dealer, ev.REDIRECT, ev.REDIRECT, ev.NEGATION, ev.HARMLESS)
    dealer.chain(*dealer.random.sample((first, ev.ARRIVAL), 2))
    return dealer.ask("predict")


def _build_put_off(dealer: Dealer) -> Question:
    dealer.deal((0, 1))
    dealer.chain(ev.ARRIVAL)
    return dealer.ask_to_build(_caused_by("monsters_changed"), ("options",), ("summon", "leave"))


def _attacker_lost(dealer: Dealer) -> Question:
    dealer.deal(_ANY_FIELD)
    dealer.chain(ev.ATTACKER_LOST)
    return dealer.ask("predict", "predict", "options")


def _attacker_turned(dealer: Dealer) -> Question:
    dealer.deal(attacker=dealer.random.choice((None, "Total Defense Shogun")))
    dealer.chain(ev.ATTACKER_TURNS)
    return dealer.ask("predict")


def _attacker_spared(dealer: Dealer) -> Question:
    """A card that often takes the attacker takes its neighbour, or misses one of a low Level."""
    dealer.deal(attacker=dealer.random.choice((None, "Giant Soldier of Stone")))
    spared = (
        ev.CardPlay("Compulsory Evacuation Device", aim="ally"),
        ev.CardPlay("Raigeki Break", aim="ally"),
    )
    dealer.chain((*spared, ev.CardPlay("Gravity Bind")))
    return dealer.ask("predict")


def _build_attacker_lost(dealer: Dealer) -> Question:
    dealer.deal()
    allow = dealer.random.choice((("leave", "position"), ("control", "position"), ("summon", "leave")))
    return dealer.ask_to_build(_caused_by("attacker_lost", "attacker_turned"), ("cause",), allow)


def _direct_lost(dealer: Dealer) -> Question:
    attacker = dealer.random.choice(_DIRECT_ATTACKERS)
    dealer.deal((0, 0, 1, 2, 2), attacker=attacker, direct=True)
    dealer.chain(_one_of(dealer, ev.EFFECTS_OFF, ev.EFFECTS_OFF, ev.EFFECTS_OFF, ev.NEW_ATK))
    return dealer.ask("predict", "predict", "options")


def _direct_gained(dealer: Dealer) -> Question:
    if dealer.random.random() < 0.5:
        dealer.deal(attacker="Psychic Snail")
        dealer.chain(ev.TELEPORTATION)
    else:
        dealer.deal((1, 2), attacker="Shadowslayer", stances=("attack", "defense"))
        dealer.chain(ev.TARGET_TURNS)
    return dealer.ask("predict", "predict", "options")


def _build_direct(dealer: Dealer) -> Question:
    if dealer.random.random() < 0.5:
        dealer.deal((1, 2), attacker=dealer.random.choice(_DIRECT_ATTACKERS), direct=True)
    else:
        dealer.deal((0, 1, 2))
    wanted = _caused_by("direct_attack_lost", "direct_attack_gained")
    return dealer.ask_to_build(wanted, ("cause",), ("leave", "grant", "revoke"))


def _in_damage_step(dealer: Dealer) -> Question:
    dealer.deal((2, 3))
    dealer.play(DamageStep())
    if dealer.random.random() < 0.25:
        dealer.chain(ev.NEW_ATK)
        return dealer.ask("predict")
    if dealer.random.random() < 0.15:
        return dealer.ask("windows")
    # No catalogue card removes a monster in the Damage Step, so the effect goes unnamed.
    dealer.play(ByHand(Leave(dealer.random.choice(("d1", "d1", "d2", "d2", "a1")))))
    return dealer.ask("predict")


def _build_in_damage_step(dealer: Dealer) -> Question:
    dealer.deal((2, 3))
    dealer.play(DamageStep())
    return dealer.ask_to_build(lambda _: True, ("cause",), ("summon", "leave"))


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
        _attacker_spared,
        _build_attacker_lost,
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
    "battle_phase": (
        phase.second_attack,
        phase.sweeper,
        phase.costly_attack,
        phase.forced_battle,
        phase.next_attacker,
    ),
}
