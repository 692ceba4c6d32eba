from concurrent.futures import ThreadPoolExecutor
from threading import Event
from time import sleep

from webapp.commands.serving.turns import Turns


def test_requests_run_one_at_a_time():
    turns, log = Turns(longest=60), []

    def request(_):
        with turns.take():
            log.append("in")
            sleep(0.001)
            log.append("out")

    with ThreadPoolExecutor(16) as pool:
        list(pool.map(request, range(48)))
    assert log == ["in", "out"] * 48


def test_a_request_that_is_held_up_lets_the_others_pass():
    turns, passed = Turns(longest=0.01), Event()

    def request():
        with turns.take():
            passed.set()

    with ThreadPoolExecutor(1) as pool, turns.take():
        pool.submit(request)
        assert passed.wait(60)
