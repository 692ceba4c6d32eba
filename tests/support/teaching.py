"""Teachers, classes and learners, set up through the app's own pages."""

import re

from playwright.sync_api import expect
from sqlalchemy import select

from tests.support.clients import attribute_values
from webapp.store import assignments, classes, members, tables, teachers

PASSWORD = "correct horse"


def first_teacher_path(db):
    """What the server prints at its start, or None once there is a teacher."""
    token = teachers.first_invitation(db)
    return token and f"/invitation/{token}"


def new_teacher(app, name="Ms Ito"):
    """A test client that is signed in as a new teacher, whose record is its `teacher`."""
    db = app.extensions["database"]
    path = first_teacher_path(db)
    if path is None:
        path = f"/invitation/{teachers.invite(db, teachers.named(db, teachers.names(db)[0]).id)}"
    client = app.test_client()
    response = client.post(path, data={"name": name, "password": PASSWORD})
    assert response.status_code == 303, response.text
    client.teacher = teachers.named(db, name)
    return client


def sign_in(client, name="Ms Ito", password=PASSWORD, **fields):
    return client.post("/sign-in", data={"name": name, "password": password, **fields})


def new_class(teacher, name="Friday judges"):
    """The store's record, with `id` and `code`."""
    response = teacher.post("/teach/classes", data={"name": name})
    assert response.status_code == 303, response.text
    return classes.of_teacher(_database(teacher), teacher.teacher.id)[0]


def join(app, group, name, client=None, admitted=True):
    """A learner's test client in the class, let into its open exams; its `member` is the store's record."""
    client = client or app.test_client()
    response = client.post(f"/join/{group.code}", data={"name": name})
    assert response.status_code == 303, response.text
    db = app.extensions["database"]
    with db.read() as connection:
        client.member = next(member for member in members.roster(connection, group.id) if member.name == name)
        teacher_id = connection.scalar(select(tables.classes.c.teacher_id).filter_by(id=group.id))
    if admitted:
        members.admit(db, teacher_id, group.id, [client.member.id])
    return client


def assign(teacher, group, set_id="first-steps", exam=False, **terms):
    """The store's record of the assignment."""
    data = {"set": set_id, "mode": "exam" if exam else "lesson", **terms}
    response = teacher.post(f"/teach/classes/{group.id}/assignments", data=data)
    assert response.status_code == 303, response.text
    assigned = assignments.of_class(_database(teacher), teacher.teacher.id, group.id)
    return [each for each in assigned if (each.set_id, each.exam) == (set_id, exam)][-1]


def set_closed(teacher, assignment, closed=True):
    response = teacher.post(f"/teach/assignments/{assignment.id}/{'close' if closed else 'reopen'}")
    assert response.status_code == 303, response.text


def path_in(html, marker):
    """The path of the link that a page offers for copying."""
    link = next(value for value in attribute_values(html, "value") if marker in value)
    return re.sub(r"^https?://[^/]+", "", link)


def stored_rows(db):
    """Everything in the database, for showing that a request changed nothing."""
    with db.read() as connection:
        return {
            name: sorted(map(repr, connection.execute(table.select())))
            for name, table in tables.metadata.tables.items()
            # A download reports in its own time, and a deck notes when its cards last changed.
            if table not in (tables.jobs, tables.deck_stamps)
        }


def _database(client):
    return client.application.extensions["database"]


# The same in a browser, on English pages.


def sign_up_in_browser(page, server, name="Ms Ito"):
    """Creates the first teacher with the link that the server printed."""
    page.goto(re.search(r"/invitation/[\w-]+", server.output)[0])
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Create the account").click()
    page.wait_for_url("**/teach")


def create_class_in_browser(page, name="Friday judges"):
    """Leaves the page on the new class, and returns its code."""
    page.goto("/teach/classes")
    page.get_by_label("Name of the class").fill(name)
    with page.expect_navigation():
        page.get_by_role("button", name="Create the class").click()
    return page.locator("[data-class-code]").get_attribute("data-class-code")


def assign_in_browser(page, set_id="first-steps", exam=False):
    """On a class's page."""
    page.locator("select[name=set]").select_option(set_id)
    page.locator(f"[name=mode][value={'exam' if exam else 'lesson'}]").check()
    with page.expect_navigation():
        page.get_by_role("button", name="Assign", exact=True).click()


def join_in_browser(page, code, name):
    page.goto(f"/join/{code}")
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Join", exact=True).click()
    expect(page).to_have_url(re.compile(r"/class/\d+$"))
