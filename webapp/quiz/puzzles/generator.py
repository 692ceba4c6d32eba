"""Generated puzzles. The same level, rule set and seed always give the same one.

Few boards dealt at random make a good puzzle. So this takes a bundled one, recasts its monsters, perhaps
exchanges a card, sets the LP anew, and keeps the result if the search finds it as good and as hard.
"""

from dataclasses import replace
from random import Random

from webapp.cards import MONSTERS
from webapp.cards.eras import is_too_new
from webapp.engine import Board, Monster, Rules
from webapp.quiz.bundled import bundled_puzzles
from webapp.quiz.model import Held, Question

from .lines import Line
from .moves import opening
from .quality import MAX_LUCK, difficulty, replay_decides
from .search import TooLarge, solve
from .takeaways import rule_at_stake

# Without effects of their own, so that all that matters can be read off the board.
CAST = tuple(card for card in MONSTERS if card.frame == "normal" and card.atk)
_ATK_APART = 400
# Cards that do like work.
_FAMILIES = (
    ("Sakuretsu Armor", "Dimensional Prison", "Magic Cylinder", "Mirror Force"),
    ("Interdimensional Matter Transporter", "Mystik Wok", "Compulsory Evacuation Device"),
    ("Shrink", "Rush Recklessly", "Book of Moon"),
)
_EXCHANGED = 0.25  # how often a card gives way to one of its family
_POSITIONS = 400
_AMPLE_LP, _LP_STEP = 20_000, 100


def generate(level: int, rules: Rules, seed: int) -> Question:
    random = Random(f"{level}:{rules}:{seed}")
    models = models_for(level, rules)
    while True:
        try:
            question = tightened(recast(random.choice(models), rules, random))
            solution = solve(question, _POSITIONS)
        except TooLarge:
            continue
        line = Line(question.side, opening(question), solution.root).answered()
        fetchers = {held for held in question.cards if held.brings}
        if fetchers <= solution.playable and _is_good(line, level):
            rule = rule_at_stake(line.played_out()).rule
            return replace(question, id=f"puzzle-{seed}", hint=rule.localized())


def models_for(level: int, rules: Rules) -> list[Question]:
    """The bundled puzzles that can be recast. Any change to this list changes past days' puzzles."""
    # A timeline names its monsters' numbers, and a puzzle with today's monsters rests on their effects.
    return [
        each
        for each in bundled_puzzles()[level].questions
        if not each.scenario.timeline
        and not any(is_too_new(monster.name, "edison") for monster in each.scenario.board.monsters)
        and all(_replacements(held.card, rules) for held in each.cards)
    ]


def _is_good(line: Line, level: int) -> bool:
    if not line.node.wins or line.node.luck > MAX_LUCK:
        return False
    # Nothing resolves before the learner has had a look.
    return not line.position.game.timeline and difficulty(line) == level and replay_decides(line)


def tightened(question: Question) -> Question:
    """The puzzle with the LP at which only the best play is enough."""
    damage = _AMPLE_LP - solve(_with_lp(question, _AMPLE_LP), _POSITIONS).root.lp
    return _with_lp(question, max(_LP_STEP, damage if question.side == "attacker" else damage + _LP_STEP))


def _with_lp(question: Question, defender: int) -> Question:
    scenario = question.scenario
    return replace(question, scenario=scenario._replace(lp=scenario.lp._replace(defender=defender)))


def _replacements(card: str, rules: Rules) -> list[str]:
    """The cards of this one's family that the format has."""
    family = next((family for family in _FAMILIES if card in family), (card,))
    return [each for each in family if not is_too_new(each, rules)]


def recast(model: Question, rules: Rules, random: Random) -> Question:
    """The puzzle with other monsters, and perhaps other cards, all of which the format has."""
    unused = [card for card in CAST if not is_too_new(card.name.en, rules)]

    def stand_in(monster: Monster) -> Monster:
        alike = [card for card in unused if abs((card.atk or 0) - (monster.atk or 0)) <= _ATK_APART]
        unused.remove(card := random.choice(alike or unused))
        return card.monster(monster.id, position=monster.position)

    def redealt(held: Held) -> Held:
        is_exchanged = is_too_new(held.card, rules) or random.random() < _EXCHANGED
        card = random.choice(_replacements(held.card, rules)) if is_exchanged else held.card
        return Held(held.by, card, held.brings and stand_in(held.brings))

    board = Board(*(tuple(map(stand_in, side)) for side in model.scenario.board))
    scenario = model.scenario._replace(board=board, rules=rules)
    return Question("", "duel", scenario, side=model.side, cards=tuple(map(redealt, model.cards)))
