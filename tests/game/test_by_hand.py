from webapp.engine import (
    EFFECT_NAMES,
    Attack,
    Board,
    Leave,
    Monster,
    Scenario,
    Summon,
    named_by,
)
from webapp.game import ByHand, Game, OpenChain, phase_effects, possible_effects

BOARD = Board((Monster("a1", atk=1000),), (Monster("d1", traits=frozenset({"direct"})),)).placed()
FULL = Board(BOARD.attacker, tuple(Monster(f"d{n}") for n in range(1, 6))).placed()
TRAY = [Monster("t1")]


def test_every_kind_of_effect_is_offered_and_every_move_is_legal():
    assert {move.do for move in (*possible_effects(BOARD, TRAY), *phase_effects(BOARD))} == set(EFFECT_NAMES)
    for board in (BOARD, FULL):
        for move in possible_effects(board, TRAY):
            game = Game.of(Scenario(board, Attack("a1", "d1"))).play(ByHand(move))
            assert game.timeline[0].links[0].effects == (move,)


def test_a_full_side_takes_no_monster():
    assert list(possible_effects(FULL, TRAY, allow=["summon"])) == [Summon("attacker", TRAY[0])]
    assert "a1" not in {move.monster for move in possible_effects(FULL, allow=["control"])}


def test_a_tray_monster_on_the_field_or_with_a_taken_zone_is_not_offered():
    assert list(possible_effects(BOARD, [Monster("d1"), Monster("t1", zone=1)], allow=["summon"])) == []


def test_moves_can_be_limited_to_one_monster():
    assert {named_by(move)[0] for move in possible_effects(BOARD, TRAY, only="d1")} == {"d1"}


def test_a_new_id_avoids_monsters_that_are_gone_or_yet_to_come():
    board = Board((Monster("a1"),), (Monster("m1"),))
    game = Game.of(Scenario(board, Attack("a1", "m1")), reserved=["m4"])
    game = game.play(ByHand(Summon("defender", Monster("m2")))).play(ByHand(Leave("m2")))
    assert game.play(OpenChain()).play(ByHand(Summon("defender", Monster("m3")))).new_id() == "m5"
