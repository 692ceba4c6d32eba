import pytest

from tests.support.browsing import sandbox_path
from tests.support.clients import Duel, hidden_state


def test_dragging_the_attacker_at_an_empty_side_declares_a_direct_attack(client):
    duel = (
        Duel(client, "/sandbox")
        .act("arrange")
        .drop("d1", "graveyard", "field")
        .drop("a1", "defender", "field")
    )
    assert '"target":"direct"' in hidden_state(duel.html)["scenario"]
    assert duel.values("data-outcome") == ["continues"]


@pytest.mark.parametrize(("field", "value", "label"), [("level", "14", "Level"), ("atk", "9" * 12, "ATK")])
def test_a_refused_number_names_its_field(client, field, value, label):
    refusal = Duel(client, "/sandbox").send("summon_typed", fields={"side": ["defender"], field: [value]})
    assert refusal.text.startswith(f"{label}: Expected a whole number")


def test_a_direct_attack_past_a_monster_is_no_redirect_effect(client):
    board = {"attacker": [{"id": "a1", "name": "Sky Skater"}], "defender": [{"id": "d1"}]}
    duel = Duel(client, sandbox_path({"board": board, "attack": {"by": "a1", "target": "d1"}}))
    duel.act("attack_directly").act("play", card="Infinite Impermanence")
    assert duel.values("data-option") == ["d1", "cancel"]


def test_a_trap_monster_from_the_tray_arrives_as_its_card_says(client):
    duel = Duel(client, "/sandbox").drop("Metal Reflect Slime", "defender")
    assert '"position":"defense"' in hidden_state(duel.html)["scenario"]
