"""Things that can happen during an attack, each with the real cards that bring it about."""

from typing import Literal, NamedTuple

from webapp.engine import Side

# The attacker, its target, another of the defender's monsters, or another of the turn player's.
Aim = Literal["attacker", "target", "bystander", "ally"]


class CardPlay(NamedTuple):
    card: str
    by: Side = "defender"
    aim: Aim | None = None
    tributes: bool = False  # the way to play the card that has a monster as its cost
    brings: str | None = None  # the monster that a card with a free choice summons


Event = tuple[CardPlay, ...]


def _removal(aim: Aim) -> Event:
    return (
        CardPlay("Compulsory Evacuation Device", "defender", aim),
        CardPlay("Interdimensional Matter Transporter", "defender", aim),
        CardPlay("Mystik Wok", "defender", aim, tributes=True),
        CardPlay("Raigeki Break", "attacker", aim),
        CardPlay("Compulsory Evacuation Device", "attacker", aim),
    )


ARRIVAL: Event = (
    CardPlay("Call of the Haunted"),
    CardPlay("A Hero Emerges"),
    CardPlay("A Rival Appears!"),
    CardPlay("Scapegoat"),
    CardPlay("Magical Hats"),
    CardPlay("Ojama Trio", "attacker"),
)
TARGET_LEAVES = _removal("target")
BYSTANDER_LEAVES = _removal("bystander")
TRADE: Event = (CardPlay("Relieve Monster"), CardPlay("Enemy Controller", aim="ally", tributes=True))
CHANGE = ARRIVAL + TARGET_LEAVES + BYSTANDER_LEAVES + TRADE

OWN_SIDE: Event = (
    CardPlay("Call of the Haunted", "attacker"),
    CardPlay("Scapegoat", "attacker"),
    CardPlay("Ojama Trio"),
    CardPlay("Compulsory Evacuation Device", aim="ally"),
    CardPlay("Raigeki Break", aim="ally"),
    CardPlay("Mystik Wok", "attacker", "ally", tributes=True),
)
NEW_ATK: Event = (
    CardPlay("Shrink", aim="attacker"),
    CardPlay("Shrink", "attacker", "target"),
    CardPlay("Rush Recklessly", aim="target"),
    CardPlay("Rush Recklessly", "attacker", "attacker"),
    CardPlay("Forbidden Chalice", aim="target"),
)
TARGET_TURNS: Event = (
    CardPlay("Book of Moon", aim="target"),
    CardPlay("Enemy Controller", "attacker", "target"),
)
HARMLESS: Event = (*NEW_ATK, *TARGET_TURNS, CardPlay("Waboku"), CardPlay("Threatening Roar"))

REDIRECT: Event = (CardPlay("Shift"),)
NEGATION: Event = (CardPlay("Magic Cylinder"), CardPlay("Negate Attack"))
ATTACKER_TURNS: Event = (
    CardPlay("Book of Moon", aim="attacker"),
    CardPlay("Enemy Controller", aim="attacker"),
    CardPlay("Windstorm of Etaqua"),
)
ATTACKER_LOST: Event = (
    CardPlay("Sakuretsu Armor"),
    CardPlay("Dimensional Prison"),
    CardPlay("Mirror Force"),
    CardPlay("Compulsory Evacuation Device", aim="attacker"),
    CardPlay("Raigeki Break", aim="attacker"),
    CardPlay("Enemy Controller", aim="attacker", tributes=True),
    CardPlay("Spellbinding Circle", aim="attacker"),
    CardPlay("Gravity Bind"),
)
SUMMON_ANSWERED: Event = (
    CardPlay("Bottomless Trap Hole", "attacker"),
    CardPlay("Compulsory Evacuation Device", "attacker", "bystander"),
    CardPlay("Raigeki Break", "attacker", "bystander"),
)
PROTECTION: Event = (
    CardPlay("Rise to Full Height", aim="bystander"),
    CardPlay("Call of the Haunted", brings="Marauding Captain"),
)
EFFECTS_OFF: Event = (CardPlay("Skill Drain"), CardPlay("Forbidden Chalice", aim="attacker"))
TELEPORTATION: Event = (CardPlay("Battle Teleportation", "attacker"),)
