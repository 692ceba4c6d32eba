import pytest

from tests.support.scenarios import as_chain
from webapp.engine import Attack, Board, Monster, NegateAttack, Scenario, battle, play


def attack_on(atk, *defenders):
    target = defenders[0].id if defenders else "direct"
    return Scenario(Board((Monster("a", atk=atk),), defenders), Attack("a", target))


@pytest.mark.parametrize(
    ("atk", "position", "points", "destroyed", "damage", "damage_to"),
    [
        (2000, "attack", 1500, ["d"], 500, "defender"),
        (1500, "attack", 1500, ["a", "d"], 0, None),
        (0, "attack", 0, [], 0, None),
        (1000, "attack", 1500, ["a"], 500, "attacker"),
        (2000, "defense", 1500, ["d"], 0, None),
        (1500, "defense", 1500, [], 0, None),
        (1000, "set", 1500, [], 500, "attacker"),
    ],
)
def test_battle_against_a_monster(atk, position, points, destroyed, damage, damage_to):
    numbers = {"atk": points, "def_": 9999} if position == "attack" else {"atk": 9999, "def_": points}
    result = battle(play(attack_on(atk, Monster("d", position=position, **numbers))).state)
    assert [monster.id for monster in result.destroyed] == destroyed
    assert (result.damage, result.damage_to) == (damage, damage_to)


@pytest.mark.parametrize(
    ("position", "points", "damage", "damage_to"),
    [
        ("defense", 1500, 500, "defender"),
        ("set", 0, 2000, "defender"),
        ("defense", 2000, 0, None),
        ("set", 2100, 100, "attacker"),
    ],
)
def test_piercing_deals_what_exceeds_the_def(position, points, damage, damage_to):
    board = Board(
        (Monster("a", atk=2000, traits=frozenset({"piercing"})),),
        (Monster("d", def_=points, position=position),),
    )
    result = battle(play(Scenario(board, Attack("a", "d"))).state)
    assert (result.damage, result.damage_to) == (damage, damage_to)


def test_a_direct_attack_deals_the_attackers_atk():
    result = battle(play(attack_on(1800)).state)
    assert (result.target, result.damage, result.damage_to) == (None, 1800, "defender")


@pytest.mark.parametrize(
    "scenario",
    [
        attack_on(None),
        attack_on(1000, Monster("d", atk=500, position="defense")),
        attack_on(1000).then(as_chain(NegateAttack())),
    ],
)
def test_no_battle_without_the_numbers_or_without_the_attack(scenario):
    assert battle(play(scenario).state) is None
