"""How puzzles were played while an answer held only the learner's moves, so that those answers still open.

The opponent's replies were not stored then. They follow from the search, if both players are given only the
choices of that time, and if no card of the puzzle has been corrected since.
"""

from webapp.cards import in_english
from webapp.engine import ZONES
from webapp.game import Offer, monsters_in
from webapp.game.names import summoned_by
from webapp.quiz.model import Question

_FACE_DOWN = "a face-down monster"
# What a card can add to its player's side, where that is not one. Enemy Controller's cost frees a zone.
_MOST_MONSTERS = {"Scapegoat": 4, "Magical Hats": 2, "Enemy Controller": 0}
# A puzzle with one of these may have gone otherwise than it would today.
_CORRECTED = {
    "Battle Teleportation", "Borrelsword Dragon", "Decoy Dragon", "Destiny HERO - Destroyer Phoenix Enforcer",
    "Divine Arsenal AA-ZEUS - Sky Thunder", "Double or Nothing!", "Forbidden Droplet", "Kashtira Fenrir",
    "Magical Arm Shield", "Mekk-Knight Crusadia Avramax", "Mirrorjade the Iceblade Dragon", "Necro Gardna",
    "Number 38: Hope Harbinger Dragon Titanic Galaxy", "Number 39: Utopia", "Ojama Token", "Ojama Trio",
    "Qliphort Shell", "Safe Zone", "Tragoedia",
}  # fmt: skip
# So may one with a card from each side of a pair.
_CORRECTED_TOGETHER = (
    (
        {"Amazoness Archers", "Forbidden Chalice", "Rush Recklessly", "Shrink"},
        {"Book of Moon", "Magical Hats", _FACE_DOWN},
    ),
    (
        {"Mystical Space Typhoon", "Raigeki Break"},
        {"Call of the Haunted", "Fiendish Chain", "Gravity Bind", "Metal Reflect Slime", "Skill Drain",
         "Spellbinding Circle"},
    ),
    (
        {"Fiendish Chain", "Forbidden Chalice", "Infinite Impermanence", "Skill Drain", "Solemn Judgment"},
        {"Black Luster Soldier - Envoy of the Beginning", "Bottomless Trap Hole",
         "Crystal Beast Amber Mammoth", "Dark Elf", "Gorz the Emissary of Darkness", "S:P Little Knight",
         "Scapegoat", "Stardust Dragon", "Torrential Tribute", "Vengeful Shinobi"},
    ),
    ({"Enemy Controller"}, {"Beast Soul Swap", "Interdimensional Matter Transporter"}),
    ({"Magical Hat", "Magical Hats", "Scapegoat", "Sheep Token"}, {"Mystik Wok"}),
    ({"Magical Hat"}, {"Magical Hats"}),
    ({"Bystial Druiswurm"}, {"Asura Priest"}),
    ({"Gorz the Emissary of Darkness"}, {"Metal Reflect Slime"}),
    ({"Skill Drain"}, {"Book of Moon", "Magical Hats", _FACE_DOWN}),
)  # fmt: skip


def was_offered(offer: Offer) -> bool:
    """Whether a player had this choice: a card fixed its monster's position, and Shift moved only attacks."""
    card, mode = offer.move.card, offer.move.intent.mode or ""
    if card == "Shift":
        return mode != "card"
    if card == "Battle Fader":
        return mode != "attack"
    has_a_new_position = offer.move.intent.brings or card == "Super Polymerization"
    return not (has_a_new_position and mode.endswith("defense"))


def plays_as_then(question: Question) -> bool:
    """Whether no correction of a card bears on this puzzle."""
    named = [held.card for held in question.cards] + [link.card for link in question.scenario.links]
    monsters = [*monsters_in(question.scenario), *(held.brings for held in question.cards if held.brings)]
    names = {in_english(name) for name in (*named, *(m.name for m in monsters)) if name}
    names |= {_FACE_DOWN for monster in monsters if monster.position == "set"}
    together = any(names & ones and names & others for ones, others in _CORRECTED_TOGETHER)
    return not (together or _may_lack_a_zone(question)) and names.isdisjoint(_CORRECTED)


def _may_lack_a_zone(question: Question) -> bool:
    """Whether Enemy Controller's player could fill their side before it takes a monster."""
    hands = [(held.by, in_english(held.card)) for held in question.cards]
    summoned = len(list(summoned_by(question.scenario.links)))
    for side in (by for by, card in hands if card == "Enemy Controller"):
        to_come = sum(_MOST_MONSTERS.get(card, 1) for by, card in hands if by == side)
        if len(question.scenario.board.side(side)) + summoned + to_come > len(ZONES):
            return True
    return False
