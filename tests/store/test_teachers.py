from datetime import timedelta

import pytest

from tests.store.school import PASSWORD, at_once, new_teacher
from webapp.store import NotFound, teachers
from webapp.store.credentials import WeakPassword
from webapp.store.names import BadName, NameTaken


def test_every_servers_first_link_works_until_one_is_used(db):
    tokens = [teachers.first_invitation(db) for _ in range(3)]
    assert all(teachers.is_invited(db, token) for token in tokens)
    assert not teachers.any_exist(db)
    outcomes = at_once(
        *(lambda token=token: teachers.sign_up(db, token, token, PASSWORD) for token in tokens)
    )
    assert sorted(type(outcome).__name__ for outcome in outcomes) == ["NotFound", "NotFound", "Teacher"]
    assert teachers.any_exist(db)
    assert teachers.first_invitation(db) is None


def test_an_invitation_survives_mistakes_and_works_once(db):
    token = teachers.invite(db, new_teacher(db, "Ms Ito").id)
    for name, password, error in [
        (" ms ITO", PASSWORD, NameTaken),
        (" ", PASSWORD, BadName),
        ("Bo", "short", WeakPassword),
    ]:
        with pytest.raises(error):
            teachers.sign_up(db, token, name, password)
    assert teachers.sign_up(db, token, "Bo", PASSWORD).name == "Bo"
    with pytest.raises(NotFound):
        teachers.sign_up(db, token, "Cy", PASSWORD)


def test_an_invitation_expires(db, monkeypatch):
    monkeypatch.setattr(teachers, "INVITATION_LIFE", timedelta(seconds=-1))
    with pytest.raises(NotFound):
        new_teacher(db)


def test_logging_in_needs_the_password_but_not_the_letter_case_of_the_name(db):
    teacher = new_teacher(db, "Jörg")
    assert teachers.log_in(db, "JÖRG ", PASSWORD) == teacher
    assert teachers.log_in(db, "Jörg", PASSWORD.upper()) is None
    assert teachers.log_in(db, "nobody\0", PASSWORD) is None
    with db.read() as connection:
        assert (
            connection.exec_driver_sql("SELECT password_hash FROM teachers").scalar().startswith("$argon2id$")
        )


def test_a_new_password_ends_sessions_and_invitations(db):
    before = new_teacher(db)
    token = teachers.invite(db, before.id)
    after = teachers.set_password(db, before.id, "another one")
    assert teachers.in_session(db, before.id, before.session_stamp, "a session") is None
    assert teachers.in_session(db, after.id, after.session_stamp, "a session") == teachers.log_in(
        db, "Ms Ito", "another one"
    )
    assert teachers.log_in(db, "Ms Ito", PASSWORD) is None
    assert not teachers.is_invited(db, token)
