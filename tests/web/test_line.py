from concurrent.futures import ThreadPoolExecutor
from threading import Event
from time import sleep

from webapp.web.guards.line import Line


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
