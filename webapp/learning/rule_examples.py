"""The positions on the rule page. Cards are played under their real conditions; no verdict is typed."""

from functools import cache, partial
from typing import NamedTuple

from webapp import cards
from webapp.engine import Choose, DamageStep, Leave, Rules, Side, read_board
from webapp.game import ByHand, Declare, Game, GameMove, OpenChain, ResolveChain
from webapp.quiz.concepts import Clause


class _Played(NamedTuple):
    name: str
    on: str | None = None  # the id of the monster that it is aimed at
    by: Side = "defender"


@cache
def examples(rules: Rules = "wiki") -> dict[Clause, list[Game]]:
    """The games that illustrate each clause, played under this rule set."""
    attack = partial(_attack, rules=rules)
    alone = attack(["Dark Magician"], ["Celtic Guardian"])
    two = attack(["Dark Magician"], ["Celtic Guardian", "Mystical Elf"])
    revival = [_Played("Call of the Haunted")]
    evacuation = "Compulsory Evacuation Device"
    return {
        "monsters-changed": [_after(alone, revival), _after(two, [_Played(evacuation, "d2")])],
        "direct-attacks": [
            _after(attack(["Jinzo #7"], ["Celtic Guardian"], "direct"), [_Played("Skill Drain")]),
            _after(
                attack(["Psychic Snail"], ["Celtic Guardian"]),
                [_Played("Battle Teleportation", "a1", "attacker")],
            ),
        ],
        "target-unattackable": [_after(two, [_Played("Rise to Full Height", "d2")])],
        "no-replay": [
            _after(alone, [_Played("Book of Moon", "d1")]),
            _after(alone, [_Played("Call of the Haunted", by="attacker")]),
        ],
        "attack-ends": [_after(alone, [_Played("Book of Moon", "a1")])],
        "attacker-lost": [_after(alone, [_Played("Sakuretsu Armor", "a1")])],
        "chains": [_after(alone, [_Played(evacuation, "d1"), *revival])],
        "options": [_after(alone, [_Played(evacuation, "d1")])],
        "cancelling": [_after(alone, revival, Choose("cancel"))],
        "windows": [_after(alone, revival, Choose("d1"))],
        "redirect": [_after(two, [_Played("Shift", "d2")])],
        # No card in the catalogue removes a monster in the Damage Step.
        "damage-step": [_after(two, DamageStep(), ByHand(Leave("d1")))],
        "battle": [_after(alone, DamageStep(), [_Played("Shrink", "a1")])],
        "further-attacks": [
            _after(
                attack(["Dark Magician", "Battle Ox"], ["Celtic Guardian"]),
                revival,
                Choose("cancel"),
                Declare("a2", "d1"),
            )
        ],
        "rule-sets": [
            _after(attack(["Dark Magician"], ["Celtic Guardian"], rules="goat"), revival, Choose("d1"))
        ],
    }


def _attack(attackers: list[str], defenders: list[str], target: str = "d1", rules: Rules = "wiki") -> Game:
    """The monsters are a1, a2, … and d1, d2, …, from the middle zone to the right."""
    board = {
        side: [
            cards.CATALOGUE.complete({"id": f"{side[0]}{number}", "name": name, "zone": number + 2})
            for number, name in enumerate(names, start=1)
        ]
        for side, names in (("attacker", attackers), ("defender", defenders))
    }
    standing = cards.with_standing_traits(read_board(board), cards.CATALOGUE)
    return Game.setting_up(standing, rules).play(Declare("a1", target))


def _after(game: Game, *moves: GameMove | list[_Played]) -> Game:
    """A list of cards is one chain, Chain Link 1 first."""
    for move in moves:
        game = _chain(game, move) if isinstance(move, list) else game.play(move)
    return game


def _chain(game: Game, played: list[_Played]) -> Game:
    game = game.play(OpenChain())
    for name, on, by in played:
        card = cards.find_effect(name)
        assert card, name
        game = game.play(next(offer.move for offer in game.offers(card, by) if on in (None, offer.target)))
    return game.play(ResolveChain())
