from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from webapp.quiz import kinds, mastery
from webapp.quiz.bundled import bundled_sets
from webapp.quiz.concepts import CONCEPTS
from webapp.quiz.mastery import ScoredTry, memories_after, next_concept
from webapp.quiz.practice import generate

START = datetime(2026, 3, 1, tzinfo=UTC)


def progress(tries, now):
    return mastery.mastery_at(now, memories_after({}, tries))


def burst(concept, *results):
    return [ScoredTry((concept,), right, START + timedelta(seconds=i)) for i, right in enumerate(results)]


def of(concept, tries, now=START + timedelta(hours=1)):
    return next(each for each in progress(tries, now) if each.concept == concept)


def test_a_newcomer_has_every_concept_ahead():
    assert [(m.concept, m.status, m.strength, m.due) for m in progress([], START)] == [
        (concept, "new", 0, None) for concept in CONCEPTS
    ]


def test_each_right_answer_of_one_sitting_shows():
    steps = [of("chains", burst("chains", *[True] * count)) for count in range(1, 5)]
    assert [step.status for step in steps] == ["begun", "begun", "strong", "strong"]
    assert [step.strength for step in steps] == sorted({step.strength for step in steps})


def test_a_strong_concept_fades_and_comes_due():
    tries = burst("chains", True, True, True, True)
    fresh = of("chains", tries)
    later = of("chains", tries, fresh.due + timedelta(days=1))
    assert (later.status, later.seen, later.right) == ("due", 4, 4)
    assert later.strength < fresh.strength


def test_spaced_practice_lasts_longer_than_a_burst():
    spaced = [ScoredTry(("chains",), True, START - timedelta(days=days)) for days in (12, 9, 0)]
    assert of("chains", spaced).due > of("chains", burst("chains", True, True, True)).due


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.tuples(st.booleans(), st.integers(0, 9000)), max_size=12), st.integers(9001, 90000))
def test_a_wrong_answer_lowers_strength_and_a_right_one_raises_it(history, hours):
    tries = [
        ScoredTry(("chains",), right, START + timedelta(hours=at)) for right, at in [(True, 0), *history]
    ]
    now = START + timedelta(hours=hours)
    wrong, right = (of("chains", [*tries, ScoredTry(("chains",), ok, now)], now) for ok in (False, True))
    assert 0 <= wrong.strength < of("chains", tries, now).strength < right.strength <= 1
    assert wrong.status == "weak"


def test_the_order_in_which_tries_are_given_does_not_matter():
    tries = burst("options", True, True, False)
    assert of("options", tries[::-1]) == of("options", tries)


def test_new_concepts_come_in_teaching_order():
    drawn = {next_concept(progress([], START), seed) for seed in range(50)}
    assert drawn == {"monsters_changed", "no_replay"}


def test_a_weak_concept_comes_back_most_but_not_for_ever():
    tries = [each for concept in CONCEPTS for each in burst(concept, True, True, True, concept != "windows")]
    standing = progress(tries, START + timedelta(hours=1))
    drawn = Counter(next_concept(standing, seed) for seed in range(400))
    assert 200 < drawn["windows"] < 360
    assert set(drawn) == set(CONCEPTS)


@pytest.mark.parametrize("days_later", [0, 60])
@pytest.mark.parametrize("only_right", [1, 2, 5])
@pytest.mark.parametrize("mostly_wrong", ["-", "+----", "----+", "----+++"])
def test_mostly_wrong_is_dealt_three_times_as_often_as_only_right(mostly_wrong, only_right, days_later):
    tries = burst("chains", *[sign == "+" for sign in mostly_wrong]) + burst("options", *[True] * only_right)
    standing = progress(tries, START + timedelta(days=days_later, hours=1))
    drawn = Counter(next_concept(standing, seed) for seed in range(1500))
    assert drawn["chains"] >= 3 * drawn["options"] > 0


def test_a_missed_topic_is_not_made_solid_by_other_topics_questions():
    def answers(topic, right, count, hours):
        for seed in range(count):
            question = generate(topic, "wiki", seed)
            concepts = kinds.grade(question, kinds.right_response(question)).concepts
            at = START + timedelta(hours=hours, seconds=seed)
            yield concepts, ScoredTry.of(f"{topic}:wiki:{seed}", concepts, right, at)

    missed = [scored for _, scored in answers("monsters_changed", False, 5, -2)]
    involved, others = zip(*answers("chains", True, 12, -1), strict=True)
    assert sum("monsters_changed" in concepts for concepts in involved) >= 3
    assert of("chains", [*missed, *others]).status == "strong"
    standing = of("monsters_changed", [*missed, *others])
    assert (standing.status, standing.seen, standing.right) == ("weak", 5, 0)


@pytest.mark.parametrize(
    ("source", "concepts", "topics"),
    [
        ("first-steps", "monsters_changed options chains", "monsters_changed"),
        ("first-steps", "no_replay", "no_replay"),
        ("three-rule-sets", "windows rule_sets", "rule_sets"),
        ("a-teachers-set", "windows rule_sets", "windows"),
        ("a-teachers-set", "monsters_changed no_replay chains", "chains"),
        ("daily:2026-03-01", "cancelling", ""),
        ("a-teachers-set", "", ""),
    ],
)
def test_an_answer_counts_towards_what_its_question_is_about(source, concepts, topics):
    assert ScoredTry.of(source, concepts.split(), True, START).concepts == tuple(topics.split())


def test_the_course_can_make_every_topic_solid():
    tries = [
        ScoredTry.of(set_id, kinds.grade(question, kinds.right_response(question)).concepts, True, START)
        for set_id, bundled in bundled_sets().items()
        for question in bundled.quiz.questions
    ]
    assert {each.status for each in progress(tries, START)} == {"strong"}
