"""Several worker processes act as one server."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode

from tests.support.wire import greeting


def test_each_worker_is_a_process_and_one_of_them_greets(server):
    assert greeting(server).count("is running") == 1
    assert len(server.process.children()) == 2


def test_guesses_sent_at_once_to_all_workers_count_together(classroom):
    def guess(browser):
        browser.open("/sign-in")
        return browser.send("POST", "/sign-in", urlencode({"name": "Ms Ito", "password": "wrong"})).status

    with ThreadPoolExecutor(24) as pool:
        statuses = Counter(pool.map(guess, [classroom.browser() for _ in range(24)]))
    assert statuses == {422: 10, 429: 14}
