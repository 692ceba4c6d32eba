import pytest


@pytest.fixture
def build(tab):
    return tab.act("kind", kind="build")


def test_it_starts_solvable_and_shows_a_solution(build):
    assert build.key == "Battle Ox arrives on the defender's side."
    assert "Can be solved" in build.text


def test_it_says_when_it_cannot_be_solved_and_what_mends_that(build):
    build.press("The attack stops")
    assert "cannot be solved" in build.text
    assert build.own.post("/publish").status_code == 422
    assert "Dark Magician" in build.press("Turn a monster").key
    assert build.stored["allow"] == ["summon", "leave", "position"]


def test_it_says_when_it_cannot_be_failed(build):
    build.press("Summon from the tray")
    assert "This question cannot be failed" in build.text
    assert "Cannot be failed" in build.text
    assert build.own.publish()


def test_allowing_nothing_is_not_the_default(build):
    build.press("Summon from the tray").press("Remove a monster")
    assert build.own.exported()["questions"][0]["allow"] == []
    assert build.key is None


def test_the_controls_set_every_part_of_a_goal(build):
    build.press("the defender's monsters changed").press("Battle Ox")
    assert build.stored["goal"] == {
        "outcome": "replay",
        "cause": "monsters_changed",
        "options": ["cancel", "t1"],
    }
    assert build.key is None
    assert "Celtic Guardian" in build.press("2").key
    build.press("The attack continues").press("Celtic Guardian").press("Neither")
    assert build.stored["goal"] == {"outcome": "continues", "target": "d1", "windows": []}
    assert "turn player's side" in build.key


def test_a_cancelled_attack_offers_its_own_keys(build):
    build.drop("Battle Ox", "defender").act("choose", option="cancel").press("It stays cancelled").press("No")
    assert build.stored["goal"] == {"outcome": "cancelled", "can_change_position": False}


def test_a_played_solution_becomes_the_task(build):
    build.drop("Mystical Elf", "attacker").drop("Battle Ox", "defender").drop(
        "d1", "attacker", source="field"
    )
    task = build.press("Make my last 2 moves the learner's task").stored
    assert len(task["timeline"]) == 1
    assert task["tray"] == [{"id": "m2", "name": "Battle Ox"}]
    assert task["goal"] == {"outcome": "replay", "options": ["cancel", "m2"]}
    assert (task["moves"], task["allow"]) == (2, ["summon", "leave", "control"])
    assert build.own.publish()


def test_a_tray_card_keeps_its_place_in_the_goal_when_the_board_takes_its_id(build):
    build.drop("Battle Ox", "defender").press("Make my last move the learner's task")
    build.drop("Mystical Elf", "attacker")
    (card,) = build.stored["tray"]
    assert build.stored["goal"]["options"] == ["cancel", "d1", card["id"]]
    assert build.key == "Battle Ox arrives on the defender's side."


def test_the_tray_takes_any_name_and_numbers(build):
    assert "tray_add" in build.act("tray_form").html
    build.submit("tray_add", {"name": "My Imp", "atk": "0", "position": "set", "traits": ["untargetable"]})
    build.submit("tray_add", {"name": "Jinzo #7"}).act("tray_remove", card="t1")
    assert build.stored["tray"] == [
        {"id": "t2", "name": "My Imp", "atk": 0, "position": "set", "traits": ["untargetable"]},
        {"id": "t3", "name": "Jinzo #7"},
    ]
    assert build.send("tray_add", fields={"name": ["Imp"], "atk": ["lots"]}).status_code == 422


def test_a_goal_that_names_a_removed_card_says_so(build):
    build.press("Battle Ox").act("tray_remove", card="t1")
    assert "no longer on the board or in the tray" in build.text
    assert "options" not in build.press("Any").stored["goal"]


def test_undo_restores_the_goal_and_the_tray_with_the_move(build):
    played = build.drop("Mystical Elf", "defender").stored
    assert build.press("Make my last move the learner's task").stored["goal"] != played["goal"]
    assert build.act("undo").stored == played


def test_undo_walks_back_through_moves_and_changes_of_the_task(tab):
    changes = [
        lambda: tab.act("kind", kind="build"),
        lambda: tab.drop("Kuriboh", "attacker"),
        lambda: tab.press("The attack stops"),
        lambda: tab.submit("tray_add", {"name": "My Imp"}),
        lambda: tab.act("arrange"),
        lambda: tab.act("declare", by="a1", target="d1"),
        lambda: tab.drop("Battle Ox", "defender"),
        lambda: tab.act("tray_remove", card="t1"),
    ]
    stored = []
    for change in changes:
        stored.append(tab.stored)
        change()
    for earlier in reversed(stored):
        assert tab.act("undo").stored == earlier


def test_undo_takes_no_task_that_the_server_did_not_write(build):
    before = build.stored
    build.state["past"] = build.state["past"].replace('"task":"', '"task":"x')
    assert build.send("undo").status_code == 400
    assert build.stored == before


def test_a_move_that_sets_off_a_cards_effect_can_be_the_task(build):
    build.drop("Marauding Captain", "defender").press("Make my last move the learner's task")
    assert build.stored["goal"] == {"outcome": "replay", "options": ["cancel", "m1"]}
    assert build.key == "Marauding Captain arrives on the defender's side."


def test_no_solution_is_said_only_where_there_is_none(tab):
    assert "wins without a move" in tab.act("kind", kind="duel").text
    assert "No solution" not in tab.text
    assert "No solution" in tab.act("kind", kind="build").press("A forced battle").text
    assert "No solution" not in tab.act("arrange").text
