import shutil
import subprocess

import pytest
from limits import parse_many

from tests.support.servers import free_port
from tests.support.teaching import PASSWORD, join, new_class, new_teacher, sign_in
from webapp.store import StoreUnavailable, teachers
from webapp.store.counts import GuessCounts
from webapp.web.guards import limits

WRONG_CODE = "/join/000000"


def from_address(app, number):
    """The test client only labels its requests with the address."""
    client = app.test_client()
    client.environ_base["REMOTE_ADDR"] = f"127.0.1.{number}"
    return client


def guess_passwords(app, count, name="Ms Ito"):
    return [sign_in(from_address(app, n), name, "wrong").status_code for n in range(count)]


@pytest.mark.parametrize("name", ["Ms Ito", "Nobody"])
def test_an_account_takes_ten_guesses_from_all_addresses_together(web_app, client, name):
    new_teacher(web_app)
    assert guess_passwords(web_app, 11, name) == [422] * 10 + [429]
    refusal = sign_in(client, name.upper())
    assert refusal.status_code == 429
    assert "Try again in 10 minutes." in refusal.text


def test_right_passwords_are_not_counted(web_app):
    new_teacher(web_app)
    assert {sign_in(web_app.test_client()).status_code for _ in range(12)} == {303}


def test_guessers_lock_out_neither_the_teachers_own_browser_nor_a_colleague(web_app, client):
    teacher = new_teacher(web_app)
    new_teacher(web_app, "Mr Mori")
    teacher.post("/sign-out")
    assert guess_passwords(web_app, 11)[-1] == 429
    assert sign_in(teacher).status_code == 303
    assert sign_in(client, "Mr Mori").status_code == 303


def test_the_teachers_own_browser_cannot_guess_freely_either(web_app):
    teacher = new_teacher(web_app)
    change = {"current": "wrong", "password": "battery staple"}
    assert [teacher.post("/teach/account", data=change).status_code for _ in range(11)] == [422] * 10 + [429]
    assert sign_in(teacher).status_code == 429


def test_resetting_the_password_lifts_the_lock(web_app, client):
    teacher = new_teacher(web_app).teacher
    assert guess_passwords(web_app, 11)[-1] == 429
    teachers.set_password(web_app.extensions["database"], teacher.id, PASSWORD)
    assert sign_in(client).status_code == 303


@pytest.mark.sqlite_only
def test_a_hall_behind_one_address_may_mistype_the_code_three_times_each(web_app):
    group = new_class(new_teacher(web_app))
    for number in range(300):
        learner = web_app.test_client()
        assert [learner.get(WRONG_CODE).status_code for _ in range(3)] == [404] * 3
        join(web_app, group, f"Duelist {number}", learner)


@pytest.mark.sqlite_only
def test_one_browser_is_stopped_before_it_can_lock_out_the_class(web_app, client, monkeypatch):
    monkeypatch.setattr(limits, "_PER_ADDRESS", parse_many("30 per 10 minutes"))
    group = new_class(new_teacher(web_app))
    assert [client.get(WRONG_CODE).status_code for _ in range(40)] == [404] * 20 + [429] * 20
    assert client.get(f"/join?code={group.code}").status_code == 429
    assert client.post(f"/join/{group.code}", data={"name": "Joker"}).status_code == 429
    join(web_app, group, "Yugi")


@pytest.mark.sqlite_only
def test_an_address_is_stopped_without_cookies_too_and_its_teacher_still_signs_in(web_app, client):
    group = new_class(new_teacher(web_app))
    learner = join(web_app, group, "Yugi")
    guesser = web_app.test_client(use_cookies=False)
    assert [guesser.get(WRONG_CODE).status_code for _ in range(1001)] == [404] * 1000 + [429]
    assert sign_in(client).status_code == 303
    assert learner.get(f"/class/{group.id}").status_code == 200
    assert from_address(web_app, 1).get(f"/join/{group.code}").status_code == 200


def test_the_addresses_of_one_ipv6_network_count_as_one(web_app, monkeypatch):
    monkeypatch.setattr(limits, "_PER_ADDRESS", parse_many("2 per minute"))
    guesser = web_app.test_client(use_cookies=False)
    labels = ["2001:db8::1", "2001:db8::2", "2001:db8::3", "2001:db8:0:1::1"]
    replies = [guesser.get(WRONG_CODE, environ_base={"REMOTE_ADDR": label}) for label in labels]
    assert [reply.status_code for reply in replies] == [404, 404, 429, 404]


def test_invitations_cannot_be_guessed(client):
    assert [client.get(f"/invitation/{n}").status_code for n in range(21)] == [404] * 20 + [429]


def test_without_redis_the_servers_count_together_in_the_database(make_app):
    first, second = make_app(), make_app()
    new_teacher(first)
    assert guess_passwords(first, 5) + guess_passwords(second, 6) == [422] * 10 + [429]
    assert "Try again in 10 minutes." in sign_in(make_app().test_client()).text


def test_a_count_in_the_database_starts_afresh_once_it_has_run_out(database):
    counts = GuessCounts(database)
    assert [counts.incr("over", 0), counts.get("over"), counts.incr("over", 0)] == [1, 0, 1]
    assert [counts.incr("running", 600), counts.incr("running", 600), counts.get("running")] == [1, 2, 2]


def test_while_the_database_takes_no_count_the_limits_stay_on(web_app, monkeypatch):
    def full(*_, **__):
        raise StoreUnavailable("disk full")

    new_teacher(web_app)
    monkeypatch.setattr(web_app.extensions["database"], "write", full)
    client = web_app.test_client()
    assert [client.get(WRONG_CODE).status_code for _ in range(21)] == [404] * 20 + [429]


@pytest.fixture
def redis_server(tmp_path):
    pytest.importorskip("redis")
    if not shutil.which("redis-server"):
        pytest.skip("redis-server is not installed")
    port = free_port()
    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", "", "--dir", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert any("Ready to accept" in line for line in server.stdout)
            server.url = f"redis://127.0.0.1:{port}"
            yield server
        finally:
            server.kill()


def test_with_redis_the_servers_count_together(make_app, redis_server):
    first, second = make_app(limiter_url=redis_server.url), make_app(limiter_url=redis_server.url)
    new_teacher(first)
    assert guess_passwords(first, 5) + guess_passwords(second, 6) == [422] * 10 + [429]


def test_when_redis_fails_signing_in_works_and_is_still_limited(make_app, redis_server):
    app = make_app(limiter_url=redis_server.url)
    new_teacher(app)
    redis_server.kill()
    redis_server.wait()
    assert sign_in(app.test_client()).status_code == 303
    assert guess_passwords(app, 11) == [422] * 10 + [429]


def test_a_redis_that_reads_but_refuses_writes_leaves_the_limits_on(make_app, redis_server):
    app = make_app(limiter_url=redis_server.url)
    new_teacher(app)
    assert guess_passwords(app, 3) == [422] * 3
    with pytest.importorskip("redis").from_url(redis_server.url) as connection:
        connection.config_set("min-replicas-to-write", 1)
    assert guess_passwords(app, 8) == [422] * 7 + [429]
