"""The editor on a timeline of several attacks."""

import pytest

from tests.support.authoring import imported


@pytest.fixture
def phase(teacher):
    """One Captain falls, which lifts the other's protection, and the next attack meets a replay."""
    board = {
        "attacker": [{"id": "a1", "name": "Dark Magician"}, {"id": "a2", "name": "Battle Ox"}],
        "defender": [{"id": "d1", "name": "Marauding Captain"}, {"id": "d2", "name": "Celtic Guardian"}],
    }
    question = {"id": "q", "kind": "predict", "board": board, "attack": {"by": "a1", "target": "d1"}}
    tab = imported(teacher, {"format": 2, "title": "Phase", "questions": [question]}).open("q")
    return tab.press("Fight the battle").press("Celtic Guardian").drop("Mystical Elf", "defender")


def test_the_step_list_names_each_step_and_the_export_keeps_them(phase):
    for said in (
        "The battle is fought.",
        "As a result of the battle: Celtic Guardian loses",
        "Battle Ox attacks",
    ):
        assert said in phase.text
    assert [action["step"] for action in phase.actions if action["do"] == "remove_step"] == [0, 2, 3]
    again = imported(phase.own.teacher, phase.own.exported()).open("q")
    assert again.state["scenario"] == phase.own.open("q").state["scenario"]
    assert again.key == "Replay"


def test_a_battle_is_removed_and_undone_with_what_followed_from_it(phase):
    assert "A later step needs this one" in phase.send("remove_step", step=0).text
    phase.act("undo").act("undo")
    assert "reopen" not in [action["do"] for action in phase.actions]
    assert "timeline" not in phase.act("remove_step", step=0).stored
    assert len(phase.act("undo").stored["timeline"]) == 2
    assert "timeline" not in phase.act("undo").stored


def test_shelved_steps_are_played_again_with_the_new_lp(phase):
    timeline = phase.stored["timeline"]
    phase.act("arrange").submit("starting_lp", {"attacker": "8000", "defender": "100"})
    assert "The duel is over" in phase.send("play_again").text
    phase.submit("starting_lp", {"attacker": "8000", "defender": "4000"}).act("play_again")
    assert phase.stored["lp"]["defender"] == 4000
    assert phase.stored["timeline"] == timeline


def test_main_phase_2_needs_the_steps_before_it(tab):
    tab.submit("rules", {"rules": "goat"}).drop("Battle Ox", "defender").act("choose", option="cancel")
    tab.press("Go to Main Phase 2").press("Change its position")
    assert "goes to Main Phase 2. Dark Magician turns to Defense Position." in tab.text
    for step in (1, 2):
        assert "A later step needs this one" in tab.send("remove_step", step=step).text
    assert "data-problem" in tab.act("kind", kind="options").html
    assert "data-problem" not in tab.act("kind", kind="aftermath").html
