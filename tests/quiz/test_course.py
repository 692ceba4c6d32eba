"""The bundled course: what it covers, and that it teaches nothing false."""

import json
from collections import Counter
from itertools import product
from pathlib import Path

import pytest

from tests.support.learning import COURSE_KINDS
from tests.support.questions import possible_misconceptions
from webapp.cards import EFFECT_CARDS, find_effect, find_monster
from webapp.engine import RULES, Chain, effect_data, judge, play, read_scenario
from webapp.game import Game
from webapp.game.caveats import cards_not_wholly_played
from webapp.paths import QUIZZES
from webapp.quiz.answers import BadResponse
from webapp.quiz.bundled import bundled_sets
from webapp.quiz.files import read_file
from webapp.quiz.kinds import fields, grade, right_response
from webapp.quiz.misconceptions import MISCONCEPTIONS
from webapp.quiz.moves import game_after, open_moves
from webapp.quiz.solver import solve

LESSONS = [bundled.quiz for bundled in bundled_sets().values()]
QUESTIONS = [question for lesson in LESSONS for question in lesson.questions]
RULINGS = [
    json.loads(line)
    for name in ("rulings.jsonl", "phases/rulings-2.jsonl")
    for line in (Path(__file__).parents[1] / "cases" / name).read_text("utf-8").splitlines()
]
LONGEST_PROMPT = 110  # it shares a phone's screen with the board


def each(name, items):
    return pytest.mark.parametrize(name, items, ids=lambda item: item.id)


@pytest.mark.parametrize("path", sorted(QUIZZES.glob("*.yaml")), ids=lambda path: path.stem)
def test_a_bundled_set_checks_without_problems_or_warnings(path):
    assert not read_file(path.read_bytes(), path.name).problems


def test_the_lessons_come_in_teaching_order():
    assert [lesson.lesson for lesson in LESSONS] == list(range(1, 13))
    assert [lesson.id for lesson in LESSONS] == [
        "what-is-a-replay",
        "first-steps",
        "false-alarms",
        "your-options",
        "which-cards-answer",
        "chains",
        "attacker-and-direct-attacks",
        "damage-step",
        "three-rule-sets",
        "battle-phase",
        "todays-cards",
        "judges-exam",
    ]


def test_the_first_lesson_needs_only_dragging_and_predicting():
    questions = LESSONS[0].questions
    assert {question.kind for question in questions} == {"build", "predict"}
    drop = next(move for move in open_moves(questions[0], ()) if getattr(move, "side", None) == "defender")
    assert grade(questions[0], {"moves": [effect_data(drop)]}).correct


def test_the_exam_has_every_kind_and_every_rule_set():
    exam = LESSONS[-1].questions
    assert {question.kind for question in exam} == set(COURSE_KINDS)
    assert {question.scenario.rules for question in exam} == set(RULES)


@each("lesson", LESSONS)
def test_a_lesson_after_the_first_has_ten_questions_and_a_third_of_them_are_built(lesson):
    assert len(lesson.questions) >= (4 if lesson is LESSONS[0] else 10)
    assert 3 * sum(question.kind == "build" for question in lesson.questions) >= len(lesson.questions)


@each("lesson", LESSONS)
def test_a_lesson_opens_with_a_running_attack_to_try(lesson):
    assert judge(lesson.demo).outcome in ("continues", "replay")


@each("lesson", LESSONS)
def test_every_text_is_there_in_both_languages(lesson):
    texts = [lesson.title, lesson.intro]
    for question in lesson.questions:
        texts += [question.hint, question.explanation, *filter(None, [question.prompt])]
    for text in texts:
        assert text.en and text.de and text.en != text.de, text


@each("lesson", LESSONS)
def test_german_texts_use_german_card_names(lesson):
    texts = [lesson.intro, *(t for q in lesson.questions for t in (q.prompt, q.hint, q.explanation) if t)]
    monsters = (monster for q in lesson.questions for monster in (*q.scenario.board.monsters, *q.tray))
    cards = [*EFFECT_CARDS, *filter(None, (find_monster(monster.name) for monster in monsters))]
    english = {card.name.en for card in cards if card.name.en not in card.name.de}
    assert not [(name, text.de) for name, text in product(english, texts) if name in text.de]


@each("question", bundled_sets()["todays-cards"].quiz.questions)
def test_todays_cards_are_played_whole_under_todays_rules(question):
    game = game_after(question, solve(question)) if question.kind == "build" else Game.of(question.scenario)
    assert (game.rules, cards_not_wholly_played(game)) == ("tournament", [])


def test_prompts_fit_a_phone():
    prompts = [text for q in QUESTIONS if q.prompt for text in (q.prompt.en, q.prompt.de)]
    assert [text for text in prompts if len(text) > LONGEST_PROMPT] == []


@each("question", QUESTIONS)
def test_a_question_is_cross_checked_and_its_key_is_graded_right(question):
    assert question.goal if question.kind == "build" else question.expect
    assert grade(question, right_response(question)).correct


def winning_habits(question):
    """The ways to get this question right that could be repeated without reading the next one."""
    if question.kind == "build":
        answers = [[effect_data(move)] for move in open_moves(question, ())]
        answers.append(right_response(question)["moves"])
        return {tuple(map(gesture, moves)) for moves in answers if is_right(question, {"moves": moves})}
    key = right_response(question)
    ticks = [tuple(choice.value in key[f.name] for choice in f.choices) for f in fields(question)]
    return {
        ("the same values", json.dumps(key, sort_keys=True)),
        ("the same boxes", *(tuple(i for i, ticked in enumerate(row) if ticked) for row in ticks)),
        ("all but the same boxes", *(tuple(i for i, t in enumerate(row[::-1]) if not t) for row in ticks)),
    }


def gesture(move):
    """A move without the card's name: ids number the places on the board and in the tray."""
    return json.dumps(move | {"monster": move["monster"]["id"]} if move["do"] == "summon" else move)


def is_right(question, response):
    try:
        return grade(question, response).correct
    except BadResponse:
        return False


@each("lesson", LESSONS)
def test_the_best_habit_for_each_kind_scores_less_than_half(lesson):
    wins = {kind: Counter() for kind in COURSE_KINDS}
    for question in lesson.questions:
        wins[question.kind].update(winning_habits(question))
    # Some habit wins one question of each kind, which in the short first lesson is half of them.
    limit = len(lesson.questions) + (lesson is LESSONS[0])
    assert 2 * sum(max(habits.values(), default=0) for habits in wins.values()) < limit


def test_each_misconception_is_met_at_least_twice():
    met = Counter(shown for question in QUESTIONS for shown in possible_misconceptions(question))
    assert len(MISCONCEPTIONS) == 12
    assert {name: met[name] for name in MISCONCEPTIONS if met[name] < 2} == {}


def effect_names(scenario):
    links = (link for step in scenario.timeline if isinstance(step, Chain) for link in step.links)
    names = {effect.do for link in links for effect in (*link.cost, *link.effects)}
    # A ban can be written as one trait granted or as its opposite revoked.
    return {"grant" if name == "revoke" else name for name in names}


def retells(scenario, ruling):
    """Whether the scenario has the ruling's rule set, its kinds of event and its verdict."""
    if "error" in ruling["expect"]:
        return False
    ruled = read_scenario({key: ruling[key] for key in ("rules", "board", "attack", "timeline")})
    ours, theirs = judge(scenario), judge(ruled)
    expect = dict(ruling["expect"])
    return (
        scenario.rules == ruled.rules
        and effect_names(ruled) - {"stats"} <= effect_names(scenario)
        and (ours.outcome, ours.cause) == (theirs.outcome, theirs.cause)
        and expect.pop("phase", {}).items() <= Game.of(scenario).overview.to_data().items()
        and expect.items() <= ours.to_data().items()
    )


def test_at_least_twenty_questions_come_from_rulings():
    assert sum(bool(question.source) for question in QUESTIONS) >= 20


@each("question", [question for question in QUESTIONS if question.source])
def test_a_sourced_question_keeps_its_ruling(question):
    scenario = (
        game_after(question, solve(question)).scenario if question.kind == "build" else question.scenario
    )
    assert any(retells(scenario, ruling) for ruling in RULINGS if ruling["source"] == question.source)


def activations(scenario):
    """Each link with a known card, with the duel and the links below it."""
    for index, step in enumerate(scenario.timeline):
        if isinstance(step, Chain):
            before = play(scenario._replace(timeline=scenario.timeline[:index]))
            for height, link in enumerate(step.links):
                if card := find_effect(link.card):
                    yield card, link, before, step.links[:height]


@each("lesson", LESSONS)
def test_known_cards_could_really_be_activated(lesson):
    for scenario in (lesson.demo, *(question.scenario for question in lesson.questions)):
        for card, link, before, below in activations(scenario):
            reason = Game.of(before.scenario, chain=below).obstacle(card, link.by)
            assert reason is None, f"{link.card}: {reason}"
            assert link.when == card.when, link.card
