"""Seeded `build` questions on boards where cards follow the field."""

from random import Random

from webapp.cards import CATALOGUE, find_effect, find_monster, with_standing_traits
from webapp.engine import RULES, Board, Choose
from webapp.game import Declare, Game
from webapp.quiz.model import Question

ATTACKERS = ("Drillago", "Shadowslayer", "Cyber Tutu", "Jinzo #7", "Dark Magician")
DEFENDERS = ("Marauding Captain", "The Legendary Fisherman", "Celtic Guardian", "Battle Ox", "Mystical Elf")
TRAY = ("Marauding Captain", "Marauding Captain", "Celtic Guardian", "Battle Ox", "Qliphort Shell")
LASTING = (
    "Call of the Haunted",
    "Gravity Bind",
    "Skill Drain",
    "Fiendish Chain",
    "Spellbinding Circle",
    "Safe Zone",
    "Rise to Full Height",
)


def _monster(name, monster_id, position="attack"):
    umi = {"traits": frozenset({"untargetable"})} if name == "The Legendary Fisherman" else {}
    return find_monster(name).monster(monster_id, position=position, **umi)


def _attack(random):
    theirs = tuple(
        _monster(random.choice(DEFENDERS), f"d{number}", random.choice(("attack", "defense")))
        for number in range(random.randint(1, 2))
    )
    board = with_standing_traits(Board((_monster(random.choice(ATTACKERS), "a1"),), theirs), CATALOGUE)
    game = Game.setting_up(board, random.choice(RULES))
    attacks = [move for move in game.legal_moves(allow=()) if isinstance(move, Declare)]
    return game.play(random.choice(attacks)) if attacks else _attack(random)


def card_field(seed, **keys):
    """Often with a lasting card already played. `keys` are the question's."""
    random = Random(seed)
    game = _attack(random)
    if random.random() < 0.6 and (offers := game.offers(find_effect(random.choice(LASTING)))):
        game = game.play(random.choice(offers).move)
        if options := [option for option in game.ruling.verdict.options or () if option != "cancel"]:
            game = game.play(Choose(random.choice(options)))
    return Question(f"q{seed}", "build", game.scenario, tray=(_monster(random.choice(TRAY), "t1"),), **keys)
