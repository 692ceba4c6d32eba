from webapp.cards import as_chain, legal_moves, new_id
from webapp.engine import (
    EFFECT_NAMES,
    Attack,
    Board,
    Leave,
    Link,
    Monster,
    Scenario,
    Summon,
    judge,
    named_by,
)

BOARD = Board((Monster("a1", atk=1000),), (Monster("d1", traits=frozenset({"direct"})),)).placed()
FULL = Board(BOARD.attacker, tuple(Monster(f"d{n}") for n in range(1, 6))).placed()
TRAY = [Monster("t1")]


def test_every_kind_of_effect_is_offered_and_every_move_is_legal():
    assert {move.do for move in legal_moves(BOARD, TRAY)} == set(EFFECT_NAMES)
    for board in (BOARD, FULL):
        for move in legal_moves(board, TRAY):
            assert judge(Scenario(board, Attack("a1", "d1"), (as_chain(move),))).outcome != "cancelled"


def test_a_full_side_takes_no_monster():
    assert list(legal_moves(FULL, TRAY, allow=["summon"])) == [Summon("attacker", TRAY[0])]
    assert "a1" not in {move.monster for move in legal_moves(FULL, allow=["control"])}


def test_a_tray_monster_on_the_field_or_with_a_taken_zone_is_not_offered():
    assert list(legal_moves(BOARD, [Monster("d1"), Monster("t1", zone=1)], allow=["summon"])) == []


def test_moves_can_be_limited_to_one_monster():
    assert {named_by(move)[0] for move in legal_moves(BOARD, TRAY, only="d1")} == {"d1"}


def test_a_new_id_avoids_monsters_that_are_gone_or_yet_to_come():
    board = Board((Monster("a1"),), (Monster("m1"),))
    timeline = (as_chain(Summon("defender", Monster("m2"))), as_chain(Leave("m2")))
    scenario = Scenario(board, Attack("a1", "m1"), timeline)
    assert new_id(scenario, [Link("defender", (Summon("defender", Monster("m3")),))]) == "m4"
    assert new_id(scenario, prefix="a") == "a2"
