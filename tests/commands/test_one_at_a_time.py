from concurrent.futures import ThreadPoolExecutor
from threading import Event
from time import sleep

from webapp.commands.serving.buffering import OneAtATime


def test_requests_run_one_at_a_time():
    door, log = OneAtATime(longest=60), []

    def request(_):
        with door.admit():
            log.append("in")
            sleep(0.001)
            log.append("out")

    with ThreadPoolExecutor(16) as pool:
        list(pool.map(request, range(48)))
    assert log == ["in", "out"] * 48


def test_a_request_that_is_held_up_lets_the_others_pass():
    door, passed = OneAtATime(longest=0.01), Event()

    def request():
        with door.admit():
            passed.set()

    with ThreadPoolExecutor(1) as pool, door.admit():
        pool.submit(request)
        assert passed.wait(60)
