"""Long work in child processes, and its progress in the database."""

import io
import json
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path

import psutil
import pytest

from tests.support.authoring import OwnSet
from tests.support.classroom import course_questions
from tests.support.clients import attribute_values
from tests.support.servers import PATIENCE, ROOT
from tests.support.wire import wait_until
from webapp import jobs
from webapp.authoring.files import checked_file
from webapp.i18n import gettext, speaking
from webapp.refusals import Refused
from webapp.store import jobs as stored
from webapp.web import form_jobs
from webapp.web.author import files
from webapp.web.guards import once

DOCUMENT = {"format": 2, "title": "Every kind", "questions": course_questions(6)}
IMPORT = f"from webapp import jobs; jobs.LOW_PRIORITY = {jobs.LOW_PRIORITY}"


def held_up(gate, result):
    jobs.report(2, 5)
    wait_until(Path(gate).exists)
    return result


def test_work_is_done_by_another_process_at_low_priority_which_is_used_again():
    pid = jobs.call(os.getpid)
    assert os.getpid() != pid == jobs.call(os.getpid)
    assert psutil.Process(pid).nice() > psutil.Process().nice()
    with pytest.raises(ValueError, match="seven"):
        jobs.call(int, "seven")


def test_a_child_that_dies_is_reported_and_replaced():
    with pytest.raises(Refused, match="stopped before"):
        jobs.call(os._exit, 1)
    assert jobs.call(abs, -7) == 7


def test_an_idle_child_is_ended(monkeypatch):
    monkeypatch.setattr(jobs, "IDLE_SECONDS", 0)
    pid = jobs.call(os.getpid)
    wait_until(lambda: not psutil.pid_exists(pid))


def test_work_beyond_the_limit_is_refused_after_a_wait(monkeypatch, tmp_path):
    monkeypatch.setattr(jobs, "WAIT_SECONDS", 0)
    gate = tmp_path / "gate"
    with ThreadPoolExecutor() as pool:
        try:
            held = [pool.submit(jobs.call, held_up, gate, number) for number in range(jobs.MOST_CHILDREN)]
            wait_until(jobs._free.empty)
            with pytest.raises(Refused, match="is busy"):
                jobs.call(abs, -7)
        finally:
            gate.touch()
    assert [each.result() for each in held] == [*range(jobs.MOST_CHILDREN)]
    assert jobs.call(abs, -7) == 7


def test_work_is_done_in_the_callers_language():
    with speaking("de"):
        assert jobs.call(gettext, "Sign in") == "Anmelden"
    assert jobs.call(gettext, "Sign in") == "Sign in"


def test_a_worker_that_stops_does_not_wait_for_its_idle_child():
    worker = "Process(target=jobs.call, args=(print, 'done'))"
    program = f"{IMPORT}; from multiprocessing import Process; {worker}.start()"
    ended = subprocess.run([sys.executable, "-uc", program], cwd=ROOT, capture_output=True, timeout=PATIENCE)
    assert (ended.stdout, ended.stderr) == (b"done\n", b"")


def test_a_child_at_work_ends_with_a_server_that_is_killed():
    work = "import time, webapp.jobs as jobs; jobs.report(0, 1); time.sleep(600)"
    program = f"{IMPORT}; jobs.call(exec, {work!r}, progress=lambda _, n: n and print())"
    with psutil.Popen([sys.executable, "-uc", program], cwd=ROOT, stdout=subprocess.PIPE) as server:
        assert server.stdout.readline()
        children = server.children()
        server.kill()
        server.wait()

    def has_ended(child):
        try:
            return child.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    assert children
    wait_until(lambda: all(map(has_ended, children)))


def test_any_server_tells_the_progress_and_a_form_sent_twice_waits(teacher, make_app, tmp_path, monkeypatch):
    gate, report = tmp_path / "gate", checked_file(json.dumps(DOCUMENT).encode(), "set.json").work()
    monkeypatch.setattr(files, "uploaded", lambda *_: form_jobs.run(held_up, gate, report))
    monkeypatch.setattr(once, "WAIT_SECONDS", 2)
    teacher.get("/teach/sets")

    def same_browser(app):
        client = app.test_client()
        client.set_cookie("makimodoshi", teacher.get_cookie("makimodoshi").value)
        return client

    def send(client):
        return client.post(
            "/teach/sets/import", data={"once": "mark", "file": (io.BytesIO(b"-"), "set.json")}
        )

    asking = same_browser(make_app())
    with ThreadPoolExecutor() as pool:
        try:
            first = pool.submit(send, same_browser(teacher.application))
            wait_until(lambda: "question 3 of 5" in asking.get("/teach/progress?form=mark").text, pause=0.2)
            second = pool.submit(send, same_browser(asking.application))
            time.sleep(1.5 * once.WAIT_SECONDS)
        finally:
            gate.touch()
    assert OwnSet(teacher, first.result()).id == OwnSet(teacher, second.result()).id
    assert attribute_values(asking.get("/teach/progress?form=mark").text, "max") == []


def test_a_job_whose_server_is_gone_fails_and_can_begin_again(teacher, monkeypatch):
    db = teacher.application.extensions["database"]
    assert (stored.begin(db, "card list"), stored.begin(db, "card list")) == (True, False)
    assert "Downloading" in teacher.get("/teach/cards").text
    monkeypatch.setattr(stored, "SILENCE", timedelta(0))
    page = teacher.get("/teach/cards").text
    assert ("stopped before it had finished" in page, "data-poll" in page) == (True, False)
    assert stored.begin(db, "card list")
