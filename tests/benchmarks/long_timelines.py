"""Legal timelines of the greatest length, each made to pile up something that a later step must look at.

A shape takes the number of links in a chain. No step is much smaller than another, or the first five
would be no fair baseline.
"""

from itertools import cycle, islice

from webapp.cards import EFFECT_CARDS
from webapp.engine import MAX_STEPS, SIDES

_TYPHOON = "Mystical Space Typhoon"
_BYSTANDERS = ("a2", "d2", "a3", "d3", "a4", "d4")


def board(atk):
    """Monsters whose traits depend on the field, and one free zone on the defender's side."""
    names = {
        "attacker": ("Dark Magician", "Drillago", "Shadowslayer", "Cyber Tutu", "The Six Samurai - Yariza"),
        "defender": ("Battle Ox", "Marauding Captain", "Celtic Guardian", "Mystical Elf"),
    }
    return {
        side: [{"id": f"{side[0]}{n}", "name": name, "atk": atk} for n, name in enumerate(names[side], 1)]
        for side in SIDES
    }


def _link(card, *effects, by="defender"):
    return {"by": by, "card": card} | ({"effects": effects} if effects else {})


def _trap(n):
    return _link(("Gravity Bind", "Skill Drain")[n % 2], by=SIDES[n // 2 % 2])


def _typhoon(n):
    return _link(_TYPHOON, by=SIDES[n % 2])


def _holding_trap(n):
    card = ("Fiendish Chain", "Spellbinding Circle")[n % 2]
    return _link(card, {"do": "grant", "monster": _BYSTANDERS[n % 6], "trait": "cannot_attack"})


def _freeing_typhoon(n):
    freed = {"do": "revoke", "monster": _BYSTANDERS[n % 6], "trait": "cannot_attack"}
    return _link(_TYPHOON, freed, by="attacker")


def _turning(n):
    turned = {"do": "position", "monster": _BYSTANDERS[n % 6], "to": ("set", "attack")[n // 6 % 2]}
    return _link("Book of Moon", turned)


def _visit(n):
    arrives = {"do": "summon", "side": "defender", "monster": {"id": f"m{n}", "name": "Battle Ox"}}
    return _link("Call of the Haunted", arrives, {"do": "leave", "monster": f"m{n}"})


def _mixed(first, then, count, start=0):
    """Links of one sort for the first three fifths, and of the other for the rest."""
    return [(first if n < 0.6 * count else then)(start + n) for n in range(count)]


def _chains(links, width):
    return [{"chain": links[start : start + width]} for start in range(0, len(links), width)]


def _over_the_timeline(first, then):
    return lambda width: _chains(_mixed(first, then, MAX_STEPS * width), width)


def _in_every_chain(first, then):
    return lambda width: [{"chain": _mixed(first, then, width, n * width)} for n in range(MAX_STEPS)]


def _every_card(width):
    cards = islice(cycle(EFFECT_CARDS), MAX_STEPS * width)
    return _chains([_link(card.name.en, by=SIDES[n % 2]) for n, card in enumerate(cards)], width)


def _replays(width):
    chains = ({"chain": [_visit(n), *map(_trap, range(width - 1))]} for n in range(MAX_STEPS // 2))
    return [step for chain in chains for step in (chain, {"choose": "d1"})]


SHAPES = {
    "lasting traps, then their destruction": _over_the_timeline(_trap, _typhoon),
    "lasting traps destroyed in every chain": _in_every_chain(_trap, _typhoon),
    "traps that hold monsters, then their destruction": _over_the_timeline(_holding_trap, _freeing_typhoon),
    "monsters turned under more and more traps": _in_every_chain(_trap, _turning),
    "monsters that come and go": _over_the_timeline(_visit, _visit),
    "a replay after every chain": _replays,
    "every card in turn": _every_card,
}
