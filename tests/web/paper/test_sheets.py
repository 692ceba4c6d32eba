import re

import pytest

from tests.support.authoring import imported
from tests.support.clients import attribute_values, text_of
from tests.support.puzzles import PUZZLES
from tests.support.school import SCENARIO
from tests.support.teaching import assign, join, new_class, set_closed
from webapp.engine import RULES
from webapp.quiz import kinds
from webapp.quiz.bundled import bundled_sets
from webapp.store import sets
from webapp.ui.diagram import INK
from webapp.ui.paper.handouts import posed, solved


def own_set(teacher, **question):
    document = {
        "title": "<i>Friday</i>",
        "questions": [{"id": "q1", "kind": "predict", **SCENARIO, **question}],
    }
    return sets.create(teacher.application.extensions["database"], teacher.teacher.id, document).id


def tasks(html):
    return html.split('<section class="task')[1:]


@pytest.mark.parametrize("set_id", bundled_sets())
def test_the_worksheet_asks_every_question_and_only_the_key_answers_it(teacher, set_id):
    sheet, key = (tasks(teacher.get(f"/teach/sets/{set_id}/{page}").text) for page in ("worksheet", "key"))
    for question, asked, answered in zip(bundled_sets()[set_id].quiz.questions, sheet, key, strict=True):
        assert attribute_values(asked, "aria-label")[0].startswith("Defender, LP ")
        assert str(kinds.task(question)) in text_of(asked)
        assert asked.count('class="tick') == sum(len(field.choices) for field in kinds.fields(question))
        assert ("Move 1" in asked) == kinds.kind_of(question).answered_by_moves
        assert str(kinds.key_summary(question)) in text_of(answered)
        for reason in kinds.grade(question, kinds.right_response(question)).feedback:
            assert str(reason) in text_of(answered)
        if question.explanation:
            written = " ".join(str(question.explanation).split())
            assert (written in text_of(asked), written in text_of(answered)) == (False, True)


def test_a_worksheet_tells_what_a_tap_on_a_card_would(teacher):
    board = {
        "attacker": [{"id": "a1", "name": "Mine", "atk": 5, "level": 3}],
        "defender": [
            {"id": "d1", "name": "Marauding Captain"},
            {"id": "d2", "name": "Battle Ox", "position": "defense"},
        ],
    }
    hand = [{"card": "Trapdoor", "when": "attack_declared"}, {"card": "Smoke"}]
    set_id = own_set(teacher, kind="windows", board=board, timeline=[], hand=hand)
    sheet = text_of(teacher.get(f"/teach/sets/{set_id}/worksheet").text)
    for said in (
        "Mine (Level 3)",
        "Marauding Captain (Level 3, Warrior)",
        "Battle Ox (Level 4)",
        "Defense Position: Battle Ox",
        "Trapdoor: Can be activated when an attack is declared.",
        "Smoke: Can be activated at any time.",
        "Rules: Wiki",
    ):
        assert said in sheet


def test_an_introduction_comes_with_its_board(teacher):
    quiz = next(each.quiz for each in bundled_sets().values() if each.quiz.demo and each.quiz.intro)
    head = teacher.get(f"/teach/sets/{quiz.id}/worksheet").text.split('<section class="task')[0]
    assert " ".join(str(quiz.intro).split()) in text_of(head)
    assert 'class="diagram"' in head


def test_the_step_that_a_key_cites_has_that_number_on_the_worksheet(teacher):
    arrival = {"do": "summon", "side": "defender", "monster": {"id": "new", "name": "Baby Dragon"}}
    trap = {"by": "defender", "when": "attack_declared", "effects": [{"do": "negate_attack"}]}
    timeline = [{"chain": [{"by": "defender", "effects": [arrival]}]}, {"choose": "new"}, {"chain": [trap]}]
    set_id = own_set(teacher, rules="goat", timeline=timeline)
    assert "Step 3 would not be possible" in teacher.get(f"/teach/sets/{set_id}/key").text
    (asked,) = tasks(teacher.get(f"/teach/sets/{set_id}/worksheet").text)
    steps = re.sub("<ul>.*?</ul>", "", asked.split("<ol")[1].split("</ol")[0], flags=re.DOTALL).split("<li>")[
        1:
    ]
    assert ["Chain 2" in step for step in steps] == [False, False, True]


def test_a_puzzle_has_lines_to_spare_and_names_the_learners_side():
    question = PUZZLES["patience-pays"]
    asked = posed(question, INK)
    assert asked.moves > len(kinds.right_response(question)["moves"]) >= 7
    assert str(asked.given[0][0]) == "You are"


def test_a_key_lists_other_solutions_that_are_right():
    builds = [q for each in bundled_sets().values() for q in each.quiz.questions if q.kind == "build"]
    listed = [(question, solved(question).also_right) for question in builds[::4]]
    assert any(others for _, others in listed)
    for question, others in listed:
        kind = kinds.kind_of(question)
        likely = (each for each in kind.likely_responses(question) if kind.is_right(question, each))
        assert set(others) <= {str(kind.describe(question, each)) for each in likely}


def test_a_long_word_is_not_broken_on_a_drawn_card(teacher):
    board = SCENARIO["board"] | {"attacker": [{"id": "a1", "name": "Summoned Skull"}]}
    html = teacher.get(f"/teach/sets/{own_set(teacher, board=board)}/worksheet?lang=de").text
    assert ">Herbeigerufener</text>" in html


def test_a_key_that_compares_rule_sets_names_its_own(teacher):
    key = tasks(teacher.get("/teach/sets/your-options/key").text)
    compared = [text_of(answered) for answered in key if "Wiki, Tournament and Edison:" in answered]
    assert compared
    assert all("Rules: Goat" in answered for answered in compared)


def test_a_sets_page_leads_to_the_judges_card_of_its_rule_set(teacher):
    own = imported(
        teacher, {"title": "Goats", "rules": "goat", "questions": [{"kind": "predict", **SCENARIO}]}
    )
    assert "/rule/card?rules=goat" in attribute_values(own.get().text, "href")


def test_an_authors_text_stays_text(teacher):
    set_id = own_set(teacher, prompt="<i>Well?</i>", explanation="<i>So.</i>")
    for page, text in (("worksheet", "<i>Well?</i>"), ("key", "<i>So.</i>")):
        html = teacher.get(f"/teach/sets/{set_id}/{page}").text
        assert text in text_of(html)
        assert text not in html
        assert "<i>Friday" not in html


@pytest.mark.parametrize("page", ["worksheet", "key", "deck.apkg"])
def test_an_unfinished_question_is_named(teacher, page):
    path = f"/teach/sets/{own_set(teacher, kind='options')}"
    assert f"{path}/{page}" in attribute_values(teacher.get(path).text, "href")
    response = teacher.get(f"{path}/{page}")
    assert response.status_code == 422
    assert re.search("Mend this first: Question 1 ?: This kind needs a replay", text_of(response.text))


def test_anyone_gets_a_lessons_deck_except_in_an_exam_on_it(web_app, teacher):
    group = new_class(teacher)
    exam, learner = assign(teacher, group, "chains", exam=True), join(web_app, group, "Yugi")
    assert learner.get("/quizzes/chains/deck.apkg").status_code == 403
    set_closed(teacher, exam)
    assert learner.get("/quizzes/chains/deck.apkg").data.startswith(b"PK")
    assert learner.get(f"/quizzes/{own_set(teacher)}/deck.apkg").status_code == 404


@pytest.mark.parametrize(
    ("sentence", "holds_under"),
    [
        ("a replay whose only option is to cancel", {"wiki"}),
        ("has gained a direct attack", {"wiki", "goat", "edison"}),
        ("The attacker gains a direct attack.", {"tournament"}),
        ("The choice is a new declaration", {"goat"}),
        ("Cancelling uses nothing up", {"goat"}),
        ("destroy each other", {"goat", "edison"}),
        ("still owes its attack", {"goat"}),
    ],
)
def test_the_judges_card_follows_its_rule_set(client, sentence, holds_under):
    found = {rules for rules in RULES if sentence in client.get(f"/rule/card?rules={rules}").text}
    assert found == holds_under


@pytest.mark.parametrize(
    "kind", [{"kind": "predict"}, {"kind": "windows", "hand": [{"card": "Mirror Force"}]}]
)
def test_a_key_does_not_deny_the_replay_before_a_choice(teacher, kind):
    arrival = {"do": "summon", "side": "defender", "monster": {"id": "new", "name": "Baby Dragon"}}
    timeline = [{"chain": [{"by": "defender", "effects": [arrival]}]}, {"choose": "new"}]
    key = text_of(teacher.get(f"/teach/sets/{own_set(teacher, timeline=timeline, **kind)}/key").text)
    assert "After a replay, the attack goes on against Baby Dragon." in key
    assert "No replay" not in key


def test_a_key_says_when_there_was_no_replay(teacher):
    assert "No replay" in text_of(teacher.get(f"/teach/sets/{own_set(teacher, timeline=[])}/key").text)
