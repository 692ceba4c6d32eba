import pytest

from tests.support.clients import Duel, attribute_values, text_of
from tests.support.learning import answer, lesson, play_through
from webapp.cards import find_effect
from webapp.i18n import LANGUAGES, speaking
from webapp.learning.guides import START, Walk, glossary, guides, terms_in
from webapp.paths import STATIC
from webapp.quiz import kinds
from webapp.quiz.bundled import bundled_sets
from webapp.web.learn.guides import WalkView

FIRST = "what-is-a-replay"
BASE = f"/quizzes/{FIRST}"


def do_as_asked(duel, walk):
    if walk.options:
        return duel.act("choose", option=walk.options[0])
    return duel.act("press") if walk.step.button else duel.drop(*next(iter(walk.drags.items())))


@pytest.mark.parametrize("name", [START, *bundled_sets()])
def test_a_guide_plays_as_its_lines_say_and_stores_nothing(client, rows, name):
    guide, duel = guides()[name], Duel(client, "/" if name == START else f"/quizzes/{name}")
    assert 2 <= len(guide.steps) - 1 <= 5
    for step in guide.steps[:-1]:
        walk = Walk.of(guide, duel.state["taken"])
        assert str(step.line) in duel.text
        assert all(walk.game.obstacle(find_effect(card), "defender") for card in step.too_late)
        do_as_asked(duel, WalkView(walk))
        assert not step.outcome or duel.values("data-outcome") == [step.outcome]
    assert "data-finished" in duel.html
    assert str(guide.steps[0].line) in duel.act("restart").text
    assert rows("learners") == 0
    assert name == START or (STATIC / f"vendor/game-icons/{guide.emblem}.svg").is_file()


@pytest.mark.parametrize("language", LANGUAGES)
def test_lines_are_short_and_each_term_is_explained_once(language):
    steps = [step for guide in guides().values() for step in guide.steps]
    with speaking(language):
        assert max(len(str(step.line).split()) for step in steps) <= 22
        explained = [term for step in steps for term in terms_in(step)[0]]
    assert sorted(map(glossary().index, explained)) == list(range(len(glossary())))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_question_uses_a_term_before_a_guide_has_explained_it(language):
    explained = set()
    with speaking(language):
        for name in bundled_sets():
            explained.update(term for step in guides()[name].steps for term in terms_in(step)[0])
            for each in lesson(name).questions:
                said = " ".join(map(str, (each.prompt, kinds.task(each), each.hint, each.explanation)))
                assert {term for term in glossary() if term.is_in(said)} <= explained, each.id


def test_whoever_has_passed_a_later_lesson_is_not_sent_back_to_the_first(client):
    assert "Start lesson 1" in client.get("/").text
    play_through(client, "/quizzes/first-steps", lesson())
    assert "Start lesson 3" in client.get("/").text


def test_a_term_is_explained_where_it_first_appears(client):
    duel, meaning = Duel(client, BASE), "The attack is rewound, and its target is chosen again."
    assert meaning not in duel.text
    assert meaning in text_of(duel.drop("Battle Ox", "defender").html.split("<details")[0])


def test_another_move_is_refused_with_the_line(client):
    duel = Duel(client, "/quizzes/false-alarms")
    for do, action in [
        ("drop", {"card": "Book of Moon", "zone": "attacker"}),
        ("drop", {"card": "Book of Moon", "zone": "defender", "onto": "Gemini Elf"}),
        ("choose", {"option": "cancel"}),
        ("press", {}),
    ]:
        assert duel.send(do, **action).text.startswith("Not that move. Not everything rewinds")


def test_a_monster_lands_where_it_is_dropped_and_the_address_keeps_the_place(client):
    taken = Duel(client, BASE).drop("Battle Ox", "defender", slot=5).state["taken"]
    assert Walk.of(guides()[FIRST], taken).game.board.find("Battle Ox").zone == 5
    assert Duel(client, f"{BASE}?taken={taken}9x").state == {"taken": taken}


def test_the_text_and_the_guide_stay_in_reach_once_a_lesson_is_begun(client):
    answer(client, f"{BASE}/1/1", lesson(FIRST).questions[0])
    page = Duel(client, f"{BASE}/intro")
    assert page.url == "/sandbox/moves"
    assert f"{BASE}/intro?guided=1" in page.values("href")
    assert f"{BASE}/1/2" in Duel(client, f"{BASE}/intro?guided=1").values("href")


def test_the_path_shows_what_is_done_and_what_is_next(client):
    play_through(client, BASE, lesson(FIRST))
    stops = client.get("/").text.split('<ol class="path">')[1].split("</ol>")[0].split("<li")[1:]
    assert len(stops) == len(bundled_sets())
    assert [n for n, stop in enumerate(stops) if stop.startswith(' class="done"')] == [0]
    assert [n for n, stop in enumerate(stops) if attribute_values(stop, "aria-current")] == [1]
