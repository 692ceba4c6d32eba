"""Little questions for tests: Dark Magician (a1) attacks Mystical Elf (d1) unless told otherwise."""

from webapp.engine import Attack, Board, Chain, Link, Monster, Scenario, effect_data
from webapp.quiz import kinds
from webapp.quiz.model import HandCard, Question

MAGICIAN = Monster("a1", "Dark Magician", 2500, 2100, 7)
WOLF = Monster("a2", "Silver Fang", 1200, 800, 3)
ELF = Monster("d1", "Mystical Elf", 800, 2000, 4)
OX = Monster("d2", "Battle Ox", 1700, 1000, 4)
IMP = Monster("t1", "Feral Imp", 1300, 1400, 4)


def having(monster, *traits):
    return monster._replace(traits=frozenset(traits))


def link(*effects, **more):
    return Link("defender", effects, **more)


def chain(*links):
    """Chain Link 1 first; a bare effect stands for a link."""
    return Chain(tuple(each if isinstance(each, Link) else link(each) for each in links))


def ask(kind, *timeline, own=(MAGICIAN,), theirs=(ELF,), target="d1", rules="wiki", hand=(), **keys):
    held = tuple(HandCard(card) if isinstance(card, str) else card for card in hand)
    scenario = Scenario(Board(own, theirs), Attack("a1", target), timeline, rules)
    return Question("q", kind, scenario, hand=held, **keys)


def pick(question, **fields):
    """Grades an answer given as words separated by spaces."""
    return kinds.grade(question, {name: values.split() for name, values in fields.items()})


def make(question, *moves):
    return kinds.grade(question, {"moves": [effect_data(move) for move in moves]})


def said(grade):
    return " ".join(map(str, grade.feedback))


def possible_misconceptions(question):
    """The ids of those that some wrong answer would show."""
    kind = kinds.kind_of(question)
    return {kind.grade(question, each).misconception for each in kind.likely_responses(question)} - {None}
