"""Questions as an author writes them, for the tests of drafts and of the editor."""

DUEL = {
    "board": {
        "attacker": [{"id": "a1", "name": "Dark Magician"}],
        "defender": [{"id": "d1", "name": "Celtic Guardian"}],
    },
    "attack": {"by": "a1", "target": "d1"},
}
CAPTAIN, OX = {"id": "d2", "name": "Marauding Captain"}, {"id": "d3", "name": "Battle Ox"}
OX_ARRIVES = [
    {"chain": [{"by": "defender", "effects": [{"do": "summon", "side": "defender", "monster": OX}]}]}
]
GUARDED = DUEL | {"board": DUEL["board"] | {"defender": [*DUEL["board"]["defender"], CAPTAIN]}}
# In format 1, where Marauding Captain protects nobody.
OLD_SET = {
    "title": "Captains",
    "questions": [
        {"id": "plain", "kind": "options", **DUEL, "timeline": OX_ARRIVES},
        {
            "id": "guarded",
            "kind": "options",
            **GUARDED,
            "attack": {"by": "a1", "target": "d2"},
            "timeline": OX_ARRIVES,
        },
        {
            "id": "built",
            "kind": "build",
            **DUEL,
            "tray": [CAPTAIN, OX],
            "goal": {"options": ["cancel", "d1", "d2"]},
        },
        {"id": "illegal", "kind": "options", **GUARDED, "timeline": OX_ARRIVES},
    ],
}
