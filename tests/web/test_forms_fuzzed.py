"""Every route and every board, sent damaged copies of valid requests.

None may end in a server fault, and whatever is accepted must still be shown afterwards.
"""

import json
import re
from collections import Counter
from contextlib import contextmanager
from datetime import datetime
from html import unescape
from random import Random
from unittest.mock import patch
from urllib.parse import parse_qsl, urlsplit

import flask
import pytest
from werkzeug.datastructures import ImmutableMultiDict

from tests.support.authoring import imported, new_set
from tests.support.clients import attribute_values, hidden_state
from tests.support.damage import ROUNDS, damaged_field
from tests.support.every_route import ROUTES, Request, user_of, valid_request
from tests.support.learning import COURSE_KINDS, first_of_kind
from tests.support.puzzles import SURVIVAL, puzzle_set
from tests.support.rows import all_rows, noting_commits
from tests.support.teaching import assign
from webapp.quiz.files import question_document

HEADERS = [{}, {"HX-Request": "true"}, {"Accept-Language": "de"}]
ON_EVERY_ROUTE = ("lang", "csrf_token")
DRAFT_TABLES = {"sets", "draft_parts"}
UNSHOWN_TABLES = {"counts", "jobs", "sent_forms"}

SET, RESULTS = "/teach/sets/{set_id}", "/teach/assignments/{assignment_id}"
SET_PAGES = [
    "/teach/sets",
    "/teach/bank",
    SET,
    f"{SET}/question?id=q1",
    f"{SET}/preview",
    f"{SET}/export.yaml",
]
CLASS_PAGES = [
    *("/teach", "/teach/classes/{class_id}", "/teach/members/{member_id}"),
    *(f"{RESULTS}/{page}" for page in ("results", "results.csv", "answers.csv", "projector")),
]
LEARNER_PAGES = ["/", "/progress", "/class/{class_id}", "/live", "/quizzes/{set_id}/1/1"]


@pytest.fixture
def school(busy_school):
    return busy_school


@contextmanager
def names_looked_for():
    """A set that collects the name of every query parameter and form field that the app looks for."""
    names = set()

    def noting(method):
        def look_up(fields, key, *args, **options):
            if flask.has_request_context() and fields is not flask.request.cookies:
                names.add(key)
            return method(fields, key, *args, **options)

        return look_up

    methods = ("__getitem__", "__contains__", "getlist")
    with patch.multiple(
        ImmutableMultiDict, **{name: noting(getattr(ImmutableMultiDict, name)) for name in methods}
    ):
        yield names


def survives(request, client, **headers):
    try:
        response = request.send(client, **headers)
        assert response.status_code < 500
        assert response.status_code not in (400, 404, 409, 422) or response.text, "a refusal names its cause"
        if response.location:
            assert client.get(response.location, follow_redirects=True).status_code < 500
    except Exception as fault:
        fault.add_note(re.sub(r"(.)\1{40,}", r"\1\1\1...", ascii(request)))
        raise
    return response


def assert_pages_open(client, paths, statuses=(200,)):
    for path in paths:
        assert client.get(path, follow_redirects=True).status_code in statuses, path


def assert_school_still_shows(school, changed_tables):
    # A valid request may have deleted the thing.
    if changed_tables & DRAFT_TABLES:
        assert_pages_open(school.owner, map(school.filled, SET_PAGES), (200, 404, 410))
    if changed_tables - DRAFT_TABLES:
        assert_pages_open(school.owner, map(school.filled, CLASS_PAGES), (200, 404, 410))
        assert_pages_open(school.member, map(school.filled, LEARNER_PAGES), (200, 404))


def content(rows, tables):
    """What these tables hold, apart from when it was written."""
    return repr(
        [
            (table.name, ["time" if isinstance(value, datetime) else value for value in row.values()])
            for table in rows
            if table.name in tables
            for row in rows[table]
        ]
    )


def damaged(random, request, place, name):
    fields = getattr(request, place)
    value = damaged_field(random, fields.get(name, ""))
    if place != "form" and type(value) is tuple:
        value = value[0]
    return request._replace(**{place: fields | {name: value}})


@pytest.mark.parametrize("route", ROUTES)
def test_a_damaged_request_is_served_or_refused(school, route):
    random, valid = Random(route), valid_request(school, route)
    before = all_rows(school.db)
    go_back = school.moment(before)
    is_post = route.startswith("POST")
    user = user_of(school, route)
    with names_looked_for() as names_read, noting_commits(school.db) as commits:
        assert survives(valid, user).status_code < 400
    go_back(in_database=bool(commits))

    # Besides what the valid request holds, whatever else the route looked for.
    optional = sorted(names_read - {*valid.query, *valid.form})
    targets = [(place, name) for place in ("path", "query", "form") for name in getattr(valid, place)]
    targets += [("form", name) for name in optional if is_post and name != "lang"]
    targets += [("query", name) for name in optional if name != "csrf_token"]
    # What every route reads alike need not be damaged on each.
    targets = [each for each in targets if each[1] not in ON_EVERY_ROUTE or random.random() < 0.2]
    shown = set()  # most damage is ignored or leads to the same rows
    for target in targets * ROUNDS:
        client = user if random.random() < 0.8 else random.choice(school.clients)
        request = damaged(random, valid, *target)
        if random.random() < 0.2 and (other := random.choice(targets)) != target:
            request = damaged(random, request, *other)
        with noting_commits(school.db) as commits:
            survives(request, client, **random.choice(HEADERS))
        now = all_rows(school.db) if is_post and commits else before
        changed = {table.name for table in now if now[table] != before[table]}
        stored = content(now, changed - UNSHOWN_TABLES)
        if target[0] == "form" and target[1] not in ON_EVERY_ROUTE and stored not in shown:
            assert_school_still_shows(school, changed - UNSHOWN_TABLES)
            shown.add(stored)
        go_back(in_database=bool(changed))


def offered_actions(random, html):
    """What the script could send from this HTML: buttons, filled-in forms, taps and drops."""
    forms = re.findall(r"(<(form|select)[^>]* data-action='([^']*)'.*?</\2>)", html, re.DOTALL)
    actions = [json.loads(unescape(sent)) | {"fields": _filled(random, inner)} for inner, _, sent in forms]
    actions += [json.loads(unescape(sent)) for sent in re.findall("<button[^>]* data-action='([^']*)'", html)]
    monsters = attribute_values(html, "data-monster")
    cards = [("field", card) for card in monsters]
    cards += [("tray", card) for card in attribute_values(html, "data-tray-card")]
    for source, card in random.sample(cards, min(len(cards), 4)):
        place = {"zone": random.choice(["attacker", "defender", "graveyard"]), "slot": random.randint(1, 5)}
        taken = {"from": source, "card": card}
        actions += [{"do": do, **taken, "frame": 0} for do in ("select", "inspect")]
        actions += [{"do": "drop", **taken, **place, "onto": random.choice(["", *monsters])}]
    return actions


def _filled(random, form):
    choices = {}
    for tag in re.findall(r"<input[^>]*>|<select.*?</select>", form, re.DOTALL):
        for name in attribute_values(tag, "name")[:1]:
            typed = "1" if "numeric" in tag or '"number"' in tag else "Battle Ox"
            choices.setdefault(name, []).extend(attribute_values(tag, "value") or [typed])
    return {name: [random.choice(values)] for name, values in choices.items()}


def play_roughly(client, path, steps, seed, texts=()):
    """Uses what the board offers, the least used first. Each action is sent damaged, then whole."""
    random, used = Random(seed), Counter()
    page = latest = client.get(path, follow_redirects=True).text
    url, state = urlsplit(attribute_values(page, "data-duel")[0]), hidden_state(page)
    for step in range(steps * ROUNDS):
        offers = offered_actions(random, latest) + random.choice([[], offered_actions(random, page)])
        offers += [{"do": "text"}] if texts or not offers else []
        action = min(offers, key=lambda offer: used[offer["do"]] + 3 * random.random())
        used[action["do"]] += 1
        form = state | {"action": json.dumps(action)}
        if texts:
            form["texts"] = json.dumps({random.choice(texts): {"en": "Why?", "de": "Warum?"}})
        whole = Request(f"POST {url.path}", {}, dict(parse_qsl(url.query)), form)
        broken = [damaged(random, whole, "form", name) for name in ("action", random.choice(sorted(form)))]
        for request in (*broken, whole):
            response = survives(request, client, **{"HX-Request": "true"})
            # An action that was stored is built on; damaged state that was merely echoed is not.
            if response.status_code == 200 and (request is whole or texts):
                latest, state = response.text, state | hidden_state(response.text)
                break
        if step % 10 == 9:
            response = client.get(path, follow_redirects=True)
            assert response.status_code == 200
            page = latest = response.text
            state = state if "copy" not in state and step % 20 == 9 else hidden_state(page)


@pytest.fixture
def six_kinds(school):
    questions = [question_document(first_of_kind(kind)[0]) | {"id": kind} for kind in COURSE_KINDS]
    own = imported(school.owner, {"format": 2, "title": "Six kinds", "questions": questions})
    own.publish()
    return own


def assert_results_open(school, assignment):
    base = f"/teach/assignments/{assignment.id}/"
    links = attribute_values(school.owner.get(base + "results").text, "href")
    details = [link for link in links if re.match(r"results/|\w+\.csv|projector", link)]
    assert len(details) > 3
    assert_pages_open(school.owner, [base + link for link in details])
    assert_pages_open(school.member, ["/", "/progress", "/live", f"/assignments/{assignment.id}/1"])


@pytest.mark.sqlite_only
def test_the_sandbox(school):
    play_roughly(school.stranger, "/sandbox", 80, "sandbox")


def test_a_sets_own_texts(school, six_kinds):
    play_roughly(school.owner, six_kinds.path, 15, "texts", texts=("title", "intro"))
    assert_pages_open(school.owner, ["/teach", "/teach/sets", six_kinds.path + "/export.yaml"])


@pytest.mark.parametrize("kind", COURSE_KINDS)
def test_the_editor(school, six_kinds, kind):
    editor = f"{six_kinds.path}/question?id={kind}"
    play_roughly(school.owner, f"{six_kinds.path}/preview?id={kind}", 8, kind)
    play_roughly(school.owner, editor, 25, kind, texts=("prompt", "hint", "explanation", "source"))
    pages = ("", f"/preview?id={kind}", "/export.yaml", "/export.json")
    assert_pages_open(school.owner, [six_kinds.path + page for page in pages])
    assert six_kinds.post("/publish").status_code in (303, 422)
    assert_pages_open(school.member, [f"/quizzes/{six_kinds.id}/1/{[*COURSE_KINDS].index(kind) + 1}"])


def two_links(tab):
    tab.act("stack").drop("Battle Ox", "defender").drop("Mystical Elf", "defender").act("link_form", link=1)


def a_solution(tab):
    tab.drop("Battle Ox", "defender").act("kind", kind="build")


def a_conflict(tab):
    tab.own.open(tab.id).write(prompt={"en": "Theirs"})
    tab.write(prompt={"en": "Mine"})


@pytest.mark.parametrize(
    ("do", "prepare"),
    [
        ("merge_link", two_links),
        ("lower_link", two_links),
        ("hand_over", a_solution),
        ("overwrite", a_conflict),
        ("save_apart", a_conflict),
    ],
)
def test_actions_that_aimless_play_seldom_reaches(school, do, prepare):
    random, tab = Random(do), new_set(school.owner).add()
    prepare(tab)
    action = next(offer for offer in offered_actions(random, tab.html) if offer["do"] == do)
    valid = Request(f"POST {tab.url}", {}, {}, tab.state | {"action": json.dumps(action)})
    go_back = school.moment()
    for name in [*valid.form, *["action"] * 5] * ROUNDS:
        if survives(damaged(random, valid, "form", name), school.owner).status_code == 200:
            assert_pages_open(school.owner, [tab.own.path, f"{tab.own.path}/question?id={tab.id}"])
            go_back()
    assert survives(valid, school.owner).status_code == 200


@pytest.mark.parametrize("exam", [False, True], ids=["lesson", "exam"])
def test_answering(school, six_kinds, exam):
    assignment = assign(school.owner, school.group, six_kinds.id, exam)
    for number, kind in enumerate(COURSE_KINDS, 1):
        play_roughly(school.member, f"/assignments/{assignment.id}/1/{number}", 10, kind)
    assert_results_open(school, assignment)


def test_puzzles(school):
    own = imported(school.owner, puzzle_set(SURVIVAL))
    play_roughly(school.owner, f"{own.path}/question?id={SURVIVAL.id}", 15, "editor", texts=("prompt",))
    for puzzle in (SURVIVAL.id, "spring-the-trap-first"):
        play_roughly(school.member, f"/puzzles/{puzzle}", 15, puzzle)
    assert_pages_open(school.member, ["/puzzles", "/progress"])


def test_practice(school):
    for seed in range(4):
        play_roughly(school.member, f"/practice/options/wiki/{seed}", 10, seed)
    assert_pages_open(school.member, ["/practice", "/progress"])


def test_the_projector_and_its_votes(school, six_kinds):
    assignment = assign(school.owner, school.group, six_kinds.id)
    base = f"/teach/assignments/{assignment.id}"
    for kind in COURSE_KINDS:
        shown = hidden_state(school.owner.get(f"{base}/projector").text)
        show = json.dumps({"do": "show", "question": kind})
        assert school.owner.post(f"{base}/projector", data=shown | {"action": show}).status_code == 200
        play_roughly(school.member, "/live", 6, kind)
        play_roughly(school.owner, f"{base}/projector", 6, kind)
    assert_results_open(school, assignment)
    links = attribute_values(school.owner.get(f"{base}/results").text, "href")
    cell = next(link for link in links if re.match(r"results/\d", link))
    play_roughly(school.owner, f"{base}/{cell}", 15, "cell")
