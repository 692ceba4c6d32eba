"""Things that can happen during an attack, each with the real cards that bring it about."""

from typing import Literal, NamedTuple

from webapp.engine import Side

# The attacker, its target, another of the defender's monsters, or another of the turn player's.
Aim = Literal["attacker", "target", "bystander", "ally"]


class Use(NamedTuple):
    card: str
    by: Side = "defender"
    aim: Aim | None = None
    tributes: bool = False  # the way to play the card that has a monster as its cost
    brings: str | None = None  # the monster that a card with a free choice summons


Event = tuple[Use, ...]


def _removal(aim: Aim) -> Event:
    return (
        Use("Compulsory Evacuation Device", "defender", aim),
        Use("Interdimensional Matter Transporter", "defender", aim),
        Use("Mystik Wok", "defender", aim, tributes=True),
        Use("Raigeki Break", "attacker", aim),
        Use("Compulsory Evacuation Device", "attacker", aim),
    )


ARRIVAL: Event = (
    Use("Call of the Haunted"),
    Use("A Hero Emerges"),
    Use("A Rival Appears!"),
    Use("Scapegoat"),
    Use("Magical Hats"),
    Use("Ojama Trio", "attacker"),
)
TARGET_LEAVES = _removal("target")
BYSTANDER_LEAVES = _removal("bystander")
TRADE: Event = (Use("Relieve Monster"), Use("Enemy Controller", aim="ally", tributes=True))
CHANGE = ARRIVAL + TARGET_LEAVES + BYSTANDER_LEAVES + TRADE

OWN_SIDE: Event = (
    Use("Call of the Haunted", "attacker"),
    Use("Scapegoat", "attacker"),
    Use("Ojama Trio"),
    Use("Compulsory Evacuation Device", aim="ally"),
    Use("Raigeki Break", aim="ally"),
    Use("Mystik Wok", "attacker", "ally", tributes=True),
)
NEW_ATK: Event = (
    Use("Shrink", aim="attacker"),
    Use("Shrink", "attacker", "target"),
    Use("Rush Recklessly", aim="target"),
    Use("Rush Recklessly", "attacker", "attacker"),
    Use("Forbidden Chalice", aim="target"),
)
TARGET_TURNS: Event = (Use("Book of Moon", aim="target"), Use("Enemy Controller", "attacker", "target"))
HARMLESS: Event = (*NEW_ATK, *TARGET_TURNS, Use("Waboku"), Use("Threatening Roar"))

REDIRECT: Event = (Use("Shift"),)
NEGATION: Event = (Use("Magic Cylinder"), Use("Negate Attack"))
ATTACKER_TURNS: Event = (
    Use("Book of Moon", aim="attacker"),
    Use("Enemy Controller", aim="attacker"),
    Use("Windstorm of Etaqua"),
)
ATTACKER_LOST: Event = (
    Use("Sakuretsu Armor"),
    Use("Dimensional Prison"),
    Use("Mirror Force"),
    Use("Compulsory Evacuation Device", aim="attacker"),
    Use("Raigeki Break", aim="attacker"),
    Use("Enemy Controller", aim="attacker", tributes=True),
    Use("Spellbinding Circle", aim="attacker"),
    Use("Gravity Bind"),
)
SUMMON_ANSWERED: Event = (
    Use("Bottomless Trap Hole", "attacker"),
    Use("Compulsory Evacuation Device", "attacker", "bystander"),
    Use("Raigeki Break", "attacker", "bystander"),
)
PROTECTION: Event = (
    Use("Rise to Full Height", aim="bystander"),
    Use("Call of the Haunted", brings="Marauding Captain"),
)
EFFECTS_OFF: Event = (Use("Skill Drain"), Use("Forbidden Chalice", aim="attacker"))
TELEPORTATION: Event = (Use("Battle Teleportation", "attacker"),)
