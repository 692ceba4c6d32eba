from concurrent.futures import ThreadPoolExecutor
from threading import Event
from time import sleep

from flask import Flask

from webapp.web.guards.line import PLACE, Line, between_other_requests


def test_requests_run_one_at_a_time():
    line, log = Line(longest=60), []

    def request(_):
        with line.admit():
            log.append("in")
            sleep(0.001)
            log.append("out")

    with ThreadPoolExecutor(16) as pool:
        list(pool.map(request, range(48)))
    assert log == ["in", "out"] * 48


def test_a_request_that_is_held_up_lets_the_others_pass():
    line, passed = Line(longest=0.01), Event()

    def request():
        with line.admit():
            passed.set()

    with ThreadPoolExecutor(1) as pool, line.admit():
        pool.submit(request)
        assert passed.wait(60)


def test_long_work_lets_a_request_in_between_two_parts():
    line, log = Line(longest=60), []

    def request():
        with line.admit():
            log.append("answer")

    def parts():
        for _ in range(3000):
            log.append("part begins")
            sleep(0.01)
            log.append("part ends")
            yield
            if "answer" in log:
                return

    with ThreadPoolExecutor(1) as pool, line.admit() as place:
        pool.submit(request)
        with Flask(__name__).test_request_context(environ_base={PLACE: place}):
            list(between_other_requests(parts()))
        assert log[-2:] == ["part ends", "answer"]
