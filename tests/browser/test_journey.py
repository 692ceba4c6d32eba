"""From the first start to a class's results, and on through a second version of the set."""

import csv
import io

from playwright.sync_api import expect

from tests.support.answering import go_on, tap
from tests.support.authoring import (
    author_by_dragging,
    new_set_in_browser,
    publish_in_browser,
    wait_until_saved,
)
from tests.support.browsing import PHONE, settle, touch_drag, zone
from tests.support.teaching import (
    assign_in_browser,
    create_class_in_browser,
    join_in_browser,
    sign_up_in_browser,
)

TYPO, MENDED = "Battle Ox arives. What now?", "Battle Ox arrives. What now?"


def start_assignment(phone, code, name):
    join_in_browser(phone, code, name)
    with phone.expect_navigation():
        phone.get_by_role("link", name="Start", exact=True).tap()


def graded(phone, result):
    expect(phone.locator(f"[data-result={result}]")).to_be_visible()
    settle(phone)
    go_on(phone, tap)


def build(phone, side, result):
    touch_drag(phone, phone.locator("[data-tray-card]").first, zone(phone, side))
    graded(phone, result)


def predict(phone, outcome, result):
    phone.locator(f"[data-choice={outcome}]").tap()
    graded(phone, result)


def marks(teacher, name):
    return teacher.get_by_role("row", name=name).get_by_role("link")


def spreadsheet(teacher):
    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="Results (CSV)").click()
    text = download.value.path().read_text(encoding="utf-16")
    return list(csv.reader(io.StringIO(text), delimiter="\t"))


def test_a_teacher_writes_a_set_runs_it_and_mends_it(open_page, own_server):
    teacher = open_page(server=own_server)
    sign_up_in_browser(teacher, own_server)
    set_id = new_set_in_browser(teacher)
    author_by_dragging(teacher, "build")
    # With any replay as the goal, a summon on the wrong side shows a misconception.
    teacher.get_by_role("group", name="With exactly these options").get_by_role("button", name="Any").click()
    wait_until_saved(teacher)
    author_by_dragging(teacher, "predict", prompt=TYPO)
    assert publish_in_browser(teacher, set_id) == 1
    code = create_class_in_browser(teacher)
    assign_in_browser(teacher, set_id)
    teacher.get_by_role("link", name="Results").click()
    teacher.wait_for_url("**/results")
    results = teacher.url

    first, second, slow, late = (open_page(PHONE, own_server) for _ in range(4))
    for number, phone in enumerate((first, second, slow), 1):
        start_assignment(phone, code, f"Learner {number}")
    build(first, "defender", "right")
    predict(first, "replay", "right")
    build(second, "attacker", "wrong")
    predict(second, "continues", "wrong")
    build(slow, "defender", "right")

    # The grid has been open all the while.
    given = {"Learner 1": ["✓", "✓"], "Learner 2": ["✗", "✗"], "Learner 3": ["✓"]}
    for name, signs in given.items():
        expect(marks(teacher, name)).to_have_text(signs)
    expect(teacher.locator("[data-misconception]").first).to_contain_text("1 of 3 thought")
    exported = spreadsheet(teacher)
    assert exported[1:] == [
        ["Learner 1", "2", "2", "1", "1"],
        ["Learner 2", "0", "2", "0", "0"],
        ["Learner 3", "1", "1", "1", ""],
    ]

    teacher.goto(f"/teach/sets/{set_id}")
    teacher.get_by_role("link", name=TYPO).click()
    teacher.wait_for_url("**/question?*")
    teacher.get_by_label("Prompt, shown before the task", exact=True).fill(MENDED)
    wait_until_saved(teacher)
    assert publish_in_browser(teacher, set_id) == 2
    teacher.goto(results)
    assert spreadsheet(teacher) == exported

    # A run that has begun keeps its version, and a new one gets the mended text.
    slow.reload()
    expect(slow.get_by_text(TYPO)).to_be_visible()
    predict(slow, "replay", "right")
    start_assignment(late, code, "Learner 4")
    build(late, "defender", "right")
    expect(late.locator("#prompt").get_by_text(MENDED)).to_be_visible()
    predict(late, "stopped", "wrong")
    for name, signs in (given | {"Learner 3": ["✓", "✓"], "Learner 4": ["✓", "✗"]}).items():
        expect(marks(teacher, name)).to_have_text(signs)

    marks(teacher, "Learner 2").first.click()
    expect(teacher.locator("[data-result=wrong]")).to_be_visible()
    expect(zone(teacher, "attacker")).to_contain_text("Battle Ox")
