"""A slow phone in Chromium: the first load of a question, and Next."""

from statistics import median
from typing import NamedTuple

from playwright.sync_api import expect, sync_playwright

from tests.support.answering import answer_on, tap
from tests.support.browsing import PHONE, after_the_shield, launch_options
from tests.support.learning import lesson
from tests.support.servers import Server
from webapp.quiz.practice import generate

from .figures import Figure, require

LATENCY_MS = 150
SLOWDOWN = 4
ROUNDS = 3
_LESSON = "/quizzes/first-steps/1"
# The second frame begins once the first has been drawn.
_SHOWN = """async (before) => {
    const frame = () => new Promise(requestAnimationFrame);
    await frame().then(frame);
    return Date.now() - before;
}"""


class Request(NamedTuple):
    sent: float  # after any wait for one of the browser's six connections
    ended: float
    is_picture: bool


class Timing(NamedTuple):
    trips: int  # in sequence, until the question can be answered
    trips_with_pictures: int
    milliseconds: float

    def __str__(self):
        trips, with_pictures, milliseconds = self
        return f"{milliseconds:.0f} ms, round trips: {trips} ({with_pictures} with pictures)"


class Phone:
    """A browser with an empty cache, which notes each request that reaches the network."""

    def __init__(self, browser, server, motion):
        self.context = browser.new_context(base_url=server.url, reduced_motion=motion, **PHONE)
        self.page = self.context.new_page()
        self.requests, self._responses = [], {}
        session = self.context.new_cdp_session(self.page)
        session.on("Network.requestWillBeSent", self._redirected)
        session.on("Network.responseReceived", self._responded)
        session.on("Network.loadingFinished", self._finished)
        session.send("Network.enable")
        unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
        session.send("Network.emulateNetworkConditions", {"latency": LATENCY_MS, **unlimited})
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})

    def _redirected(self, event):
        if "redirectResponse" in event:
            self._note(event["redirectResponse"], event["timestamp"])

    def _responded(self, event):
        self._responses[event["requestId"]] = event["response"]

    def _finished(self, event):
        if event["encodedDataLength"]:  # else it came from the cache
            self._note(self._responses[event["requestId"]], event["timestamp"])

    def _note(self, response, ended):
        sent = response["timing"]["requestTime"] + response["timing"]["sendStart"] / 1000
        self.requests.append(Request(sent, ended, response["mimeType"].startswith("image/")))

    def timed(self, action):
        """Until the question that the action leads to is drawn."""
        self.page.wait_for_timeout(4 * LATENCY_MS)  # the feedback is read
        self.requests.clear()
        before = self.page.evaluate("Date.now()")
        action()
        milliseconds = self.page.evaluate(_SHOWN, before)
        self.page.wait_for_timeout(4 * LATENCY_MS)
        is_open = self.page.locator("[data-question]").count() > self.page.locator("[data-result]").count()
        require(is_open, "no open question is shown")
        needed = [request for request in self.requests if not request.is_picture]
        return Timing(sequential(needed), sequential(self.requests), milliseconds)

    def load(self, path):
        return self.timed(lambda: self.page.goto(path, wait_until="domcontentloaded"))

    def press_next(self):
        after_the_shield(self.page)
        return self.timed(lambda: self.page.evaluate("document.querySelector('[data-next]').click()"))


def sequential(requests):
    """The most requests of which each was sent only after the one before had ended."""
    count, free = 0, 0
    for request in sorted(requests, key=lambda request: request.ended):
        if request.sent >= free:
            count, free = count + 1, request.ended
    return count


def measure(folder):
    expect.set_options(timeout=60_000)
    with Server(folder / "data") as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())

        def rounds(run, motion="no-preference"):
            """Each on a new phone. The medians of its two timings."""
            results = []
            for _ in range(ROUNDS):
                phone = Phone(browser, server, motion)
                results.append(run(phone))
                phone.context.close()
            return [Timing(*map(median, zip(*each, strict=True))) for each in zip(*results, strict=True)]

        for work, path in (("a lesson", f"{_LESSON}/1"), ("practice", "/practice/next")):
            # A timeline that plays would fetch the emblems of its later frames in the middle of a count.
            timings = rounds(lambda phone, path=path: (phone.load(path), phone.load(path)), motion="reduce")
            yield _figure(f"First load of a question in {work}", *timings, "with a full cache", 3)
        for work, path, question in (
            ("a lesson", f"{_LESSON}/2", lesson().questions[1]),
            ("practice", "/practice/cancelling/wiki/1?mixed=1", generate("cancelling", "wiki", 1)),
        ):
            timings = rounds(lambda phone, path=path, question=question: _next(phone, path, question))
            yield _figure(f"Next in {work}", *timings, "by following its link", 0)
        browser.close()


def _next(phone, path, question):
    phone.page.goto(path)
    answer_on(phone.page, question, tap)
    link = phone.page.locator("[data-next]").get_attribute("href")
    return phone.press_next(), phone.load(link)


def _figure(work, measured, baseline, otherwise, most):
    result, target = f"{measured.trips} sequential round trips", f"at most {most}" if most else "none"
    met = measured.trips <= most if most else not measured.trips_with_pictures
    return Figure(work, str(measured), f"{otherwise}, {baseline}", result, target, met)
