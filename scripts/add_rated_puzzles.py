"""Adds puzzles to the rated pool: `python scripts/add_rated_puzzles.py 50`. Each takes a few seconds.

It alters a bundled or rated puzzle at random, and keeps the result if it is a good one in all four formats.
"""

import json
from collections import Counter, defaultdict
from dataclasses import replace
from random import Random
from statistics import fmean

import click

from webapp.cards.eras import is_too_new
from webapp.engine import RULES, SIDES, ScenarioError
from webapp.quiz.files import content_hash
from webapp.quiz.files.documents import question_document
from webapp.quiz.model import Held, Question
from webapp.quiz.puzzles.generator import CAST, models_for, recast, tightened
from webapp.quiz.puzzles.lines import Line
from webapp.quiz.puzzles.moves import opening
from webapp.quiz.puzzles.pool import POOL_FILE, difficulty_rating, pool
from webapp.quiz.puzzles.quality import LEVELS, is_won_by_passing, replay_decides
from webapp.quiz.puzzles.search import TooLarge, solve
from webapp.quiz.puzzles.takeaways import rule_at_stake

OLDEST = "goat"  # its cards exist in every format
MOST_POSITIONS = 250  # so that a request can solve it
MOST_LUCK = 0.5  # beginners need easy ones
MOST_ALIKE = 2
MOST_MONSTERS, MOST_CARDS = 3, 4
MORE_CARDS = ("Mirror Force", "Magic Cylinder", "Negate Attack", "Waboku", "Scapegoat")  # the defender's
BAND = 200  # rating points


@click.command()
@click.argument("count", type=int)
def main(count: int) -> None:
    random = Random(len(pool()))
    bundled = [each for level in LEVELS for each in models_for(level, OLDEST)]
    cards = sorted({held for each in bundled for held in each.cards}, key=repr)
    cards += [Held("defender", card) for card in MORE_CARDS]
    cards = [held for held in cards if not is_too_new(held.card, OLDEST)]
    bands: dict[int, list[Question]] = defaultdict(list)
    for puzzle in pool().values():
        bands[puzzle.difficulty // BAND].append(puzzle.question(OLDEST))
    shapes = Counter(_shape(each) for band in bands.values() for each in band)
    while count:
        models = random.choice([bundled, bundled, *bands.values()])
        question = _altered(random.choice(models), cards, random)
        if shapes[_shape(question)] >= MOST_ALIKE or not (checked := _checked(question)):
            continue
        question, difficulty = checked
        shapes[_shape(question)] += 1
        bands[difficulty // BAND].append(question)
        document = question_document(question)
        document.pop("rules", None)
        line = {"difficulty": difficulty, **document, "id": content_hash(document)[:8]}
        with POOL_FILE.open("a", encoding="utf-8") as file:
            print(json.dumps(line, ensure_ascii=False, separators=(",", ":")), file=file)
        count -= 1


def _shape(puzzle: Question) -> object:
    cards = frozenset((held.by, held.card) for held in puzzle.cards)
    return puzzle.side, cards, len(puzzle.scenario.board.attacker)


def _altered(model: Question, cards: list[Held], random: Random) -> Question:
    """The model recast, and perhaps with a card or a monster more or less."""
    held, board = list(model.cards), model.scenario.board
    if len(held) > 1 and random.random() < 0.4:
        held.remove(random.choice(held))
    extra = random.choice(cards)
    if random.random() < 0.6 and len(held) < MOST_CARDS and all(each.card != extra.card for each in held):
        held.append(extra)
    side, chance = random.choice(SIDES), random.random()
    monsters, attack = board.side(side), model.scenario.attack
    if chance < 0.2 and len(monsters) < MOST_MONSTERS:
        added = random.choice(CAST).monster(f"{side[0]}{len(monsters) + 1}")
        board = board._replace(**{side: (*monsters, added)})
    elif chance > 0.8 and monsters and attack and monsters[-1].id not in (attack.by, attack.target):
        board = board._replace(**{side: monsters[:-1]})
    altered = replace(model, scenario=model.scenario._replace(board=board), cards=tuple(held))
    return recast(altered, OLDEST, random)


def _checked(question: Question) -> tuple[Question, int] | None:
    """The puzzle with its LP, its hint and its difficulty, if it is worth setting."""
    ratings, hints = [], set()
    try:
        question = tightened(question)
        for rules in reversed(RULES):
            asked = replace(question, scenario=question.scenario._replace(rules=rules))
            solution = solve(asked, MOST_POSITIONS)
            line = Line(asked.side, opening(asked), solution.root).answered()
            is_fair = line.node.wins and line.node.luck <= MOST_LUCK and not line.position.game.timeline
            fetchers = {held for held in asked.cards if held.brings}
            if not is_fair or solution.caveats or fetchers - solution.playable:
                return None
            if is_won_by_passing(line) or not replay_decides(line):
                return None
            ratings.append(difficulty_rating(line))
            hints.add(rule_at_stake(line.played_out()).rule.localized())
    except (TooLarge, ScenarioError):
        return None
    if len(hints) > 1 or max(ratings) - min(ratings) > BAND:
        return None
    return replace(question, hint=hints.pop()), round(fmean(ratings))


if __name__ == "__main__":
    main()
