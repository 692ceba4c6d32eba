"""Takes the pictures in docs/images from a real server: `python -m tests.screenshots`."""

from contextlib import closing
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.support import authoring, teaching
from tests.support.answering import answer_on, tap
from tests.support.browsing import DESKTOP, PHONE, launch_options, sandbox_path, settle
from tests.support.clients import Duel, Visitor
from tests.support.learning import answer, give, response_to
from tests.support.servers import ROOT, Server
from webapp.cards import CATALOGUE
from webapp.quiz.bundled import bundled_sets
from webapp.settings import Settings
from webapp.web import create_app

IMAGES = ROOT / "docs" / "images"
MAX_BYTES = 120_000
GAP = 16
# Only written into links and QR codes.
PUBLIC_URL = "http://replay.example.org"
LESSON = "false-alarms"


def save(name, *pages):
    """Several pages go side by side."""
    width, height = pages[0].viewport_size["width"], pages[0].viewport_size["height"]
    picture = Image.new("RGB", (len(pages) * (width + GAP) - GAP, height), "white")
    for number, page in enumerate(pages):
        page.mouse.move(0, 0)
        settle(page)
        picture.paste(Image.open(BytesIO(page.screenshot())), (number * (width + GAP), 0))
    target = IMAGES / f"{name}.png"
    picture.quantize(kmeans=1, dither=Image.Dither.NONE).save(target, optimize=True)
    size = target.stat().st_size
    print(f"{target.relative_to(ROOT)}: {size // 1000} kB")
    assert size < MAX_BYTES


def sandbox(page):
    def card(name, zone, position="attack"):
        return CATALOGUE.complete({"id": name, "name": name, "zone": zone, "position": position})

    attacker = [card("Cyber Dragon", 2), card("Dark Magician", 3), card("Harpie Lady", 4)]
    defender = [card("Mystical Elf", 2, "defense"), card("Giant Soldier of Stone", 5, "set")]
    summon = {"do": "summon", "side": "defender", "monster": card("Blue-Eyes White Dragon", 4)}
    boost = {"do": "stats", "monster": "Dark Magician", "atk": 3200}
    chain = [
        {"by": "defender", "card": "Call of the Haunted", "effects": [summon]},
        {"by": "attacker", "card": "Rush Recklessly", "effects": [boost]},
    ]
    scenario = {
        "board": {"attacker": attacker, "defender": defender},
        "attack": {"by": "Dark Magician", "target": "Mystical Elf"},
        "timeline": [{"chain": chain}],
    }
    page.goto(sandbox_path(scenario))
    expect(page.locator("[data-outcome=replay]")).to_be_visible()
    save("sandbox", page)


def dispute(page):
    page.goto(
        "/dispute?rules=tournament&attacker=Dark+Magician&card1=Call+of+the+Haunted&card1-brings=Battle+Ox"
    )
    expect(page.locator("[data-outcome=replay]")).to_be_visible()
    save("dispute", page)


def learning(open_page):
    start, graded, puzzle = (open_page(PHONE) for _ in range(3))
    start.goto("/")
    questions = enumerate(bundled_sets()["first-steps"].quiz.questions, 1)
    number, question = next((number, each) for number, each in questions if each.kind == "predict")
    graded.goto(f"/quizzes/first-steps/1/{number}")
    answer_on(graded, question, tap)
    puzzle.goto("/puzzles")
    puzzle.locator("main li a").nth(3).click()
    expect(puzzle.locator("[data-kind=duel]")).to_be_visible()
    save("learning", start, graded, puzzle)


def editor(teacher):
    authoring.new_set_in_browser(teacher)
    authoring.author_by_dragging(teacher, "options", "Battle Ox", "A second monster has arrived.")
    teacher.evaluate("scrollTo(0, 0)")
    save("editor", teacher)


def fill_class(app, code, path, questions):
    """Nine learners, at different stages and with seeded mistakes."""
    random, learners = Random(3), [app.test_client() for _ in range(9)]
    for place, learner in enumerate(learners, 1):
        learner.post(f"/join/{code}", data={"name": f"Learner {place}"})
        for number, question in enumerate(questions[: random.randint(6, 14)], 1):
            answer(learner, f"{path}/1/{number}", question, right=random.random() < 0.7)
    return learners


def projector(teacher, learners, question):
    teacher.get_by_role("link", name="Projector").click()
    teacher.locator(".questions button").first.click()
    expect(teacher.get_by_role("button", name="Show the tally")).to_be_visible()
    for number, learner in enumerate(learners):
        give(Duel(learner, "/live"), response_to(question, right=number % 3 > 0))
    teacher.get_by_role("button", name="Show the tally").click()
    expect(teacher.locator(".tally")).to_be_visible()
    save("projector", teacher)


def lesson(open_page, server, app):
    teacher = open_page(DESKTOP)
    teaching.sign_up_in_browser(teacher, server, "Teacher")
    editor(teacher)
    questions = bundled_sets()[LESSON].quiz.questions
    code = teaching.create_class_in_browser(teacher)
    teaching.assign_in_browser(teacher, LESSON)
    path = "/assignments/" + teacher.locator("[data-assignment]").get_attribute("data-assignment")
    learners = fill_class(app, code, path, questions)
    teacher.reload()
    save("class", teacher)
    teacher.goto(f"/teach{path}/results")
    save("results", teacher)
    projector(teacher, learners, questions[0])


def main():
    IMAGES.mkdir(exist_ok=True)
    expect.set_options(timeout=20_000)
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder, "data"), MAKIMODOSHI_PUBLIC_URL=PUBLIC_URL) as server,
        sync_playwright() as playwright,
        closing(playwright.chromium.launch(**launch_options())) as browser,
    ):

        def open_page(device):
            options = {"base_url": server.url, "locale": "en-US", "reduced_motion": "reduce"}
            return browser.new_context(**options, **device).new_page()

        # The same data without a browser, for the learners who are in no picture.
        app = create_app(Settings(data_dir=server.data_dir))
        app.test_client_class = Visitor
        with closing(app.extensions["database"]):
            learning(open_page)
            sandbox(open_page(DESKTOP))
            dispute(open_page(DESKTOP))
            lesson(open_page, server, app)


if __name__ == "__main__":
    main()
