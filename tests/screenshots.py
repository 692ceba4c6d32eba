"""Takes the pictures in docs/images from a real server: `python -m tests.screenshots`.

Needs ImageMagick, which joins the phones' pictures and reduces each file to a palette.
"""

import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from tests.support import authoring, teaching
from tests.support.answering import answer_on, tap
from tests.support.browsing import DESKTOP, PHONE, launch_options, sandbox_path, settle
from tests.support.clients import Duel, Visitor
from tests.support.learning import answer, give, response_to
from tests.support.servers import ROOT, Server
from webapp.cards import CATALOGUE
from webapp.quiz.bundled import bundled_sets
from webapp.quiz.files import read_file
from webapp.settings import Settings
from webapp.web import create_app

IMAGES = ROOT / "docs" / "images"
MAX_BYTES = 120_000
MAGICK = shutil.which("magick") or shutil.which("convert")
# Only written into links and QR codes.
PUBLIC_URL = "http://replay.example.org"
QUESTIONS = [
    ("predict", "Battle Ox", "The defender calls for help."),
    ("build", "Battle Ox", "Now you are the defender."),
    ("options", "Battle Ox", "A second monster has arrived."),
    ("timing", "Mystical Elf", "Look closely at the chain."),
    ("aftermath", "Battle Ox", "You decide not to attack after all."),
]


def save(name, *pages):
    """Several pages go side by side."""
    with TemporaryDirectory() as folder:
        shots = [Path(folder, f"{number}.png") for number in range(len(pages))]
        for page, shot in zip(pages, shots, strict=True):
            page.mouse.move(0, 0)
            settle(page)
            page.screenshot(path=shot)
        target = IMAGES / f"{name}.png"
        palette = ["-dither", "None", "-colors", "255", "-strip", "-quality", "90"]
        subprocess.run(
            [MAGICK, *shots, "-background", "white", "+smush", "16", *palette, f"PNG8:{target}"], check=True
        )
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


def write_set(teacher):
    set_id = authoring.new_set_in_browser(teacher)
    for kind, card, prompt in QUESTIONS:
        authoring.author_by_dragging(teacher, kind, card, prompt)
        if kind == "options":
            teacher.evaluate("scrollTo(0, 0)")
            save("editor", teacher)
    authoring.publish_in_browser(teacher, set_id)
    save("set", teacher)
    exported = teacher.request.get(f"/teach/sets/{set_id}/export.json").body()
    return set_id, read_file(exported, "set.json").quiz.questions


def fill_class(app, code, path, questions):
    """Learners 2 to 9, at different stages and with seeded mistakes."""
    random, learners = Random(3), [app.test_client() for _ in range(8)]
    for place, learner in enumerate(learners, 2):
        learner.post(f"/join/{code}", data={"name": f"Learner {place}"})
        for number, question in enumerate(questions[: random.choice([3, 4, 5, 5, 5])], 1):
            answer(learner, f"{path}/1/{number}", question, right=random.random() < 0.7)
    return learners


def phones(open_page, code, path, questions):
    joining = open_page(PHONE)
    joining.goto(f"/join/{code}")
    joining.get_by_label("Your name").fill("Learner 1")
    asked = open_page(PHONE)
    teaching.join_in_browser(asked, code, "Learner 1")
    graded = asked.context.new_page()
    graded.goto(f"{path}/1/1")
    answer_on(graded, questions[0], tap)
    asked.goto(f"{path}/1/2")
    save("phones", joining, graded, asked)


def projector(teacher, learners, question):
    teacher.get_by_role("link", name="Projector").click()
    teacher.locator(".questions button").first.click()
    expect(teacher.get_by_role("button", name="Show the tally")).to_be_visible()
    for number, learner in enumerate(learners):
        give(Duel(learner, "/live"), response_to(question, right=number % 3 > 0))
    teacher.get_by_role("button", name="Show the tally").click()
    expect(teacher.locator(".tally")).to_be_visible()
    save("projector", teacher)


def bank(teacher):
    teacher.goto("/teach/bank?q=dark+magician")
    for place in (0, 2):
        teacher.locator("[data-pick]").nth(place).check()
    teacher.evaluate("scrollTo(0, 0)")
    save("bank", teacher)


def lesson(open_page, server, app):
    teacher = open_page(DESKTOP)
    teaching.sign_up_in_browser(teacher, server, "Teacher")
    set_id, questions = write_set(teacher)
    code = teaching.create_class_in_browser(teacher)
    teaching.assign_in_browser(teacher, set_id)
    path = "/assignments/" + teacher.locator("[data-assignment]").get_attribute("data-assignment")
    phones(open_page, code, path, questions)
    learners = fill_class(app, code, path, questions)
    teacher.reload()
    save("class", teacher)
    teacher.goto(f"/teach{path}/results")
    save("results", teacher)
    projector(teacher, learners, questions[0])
    bank(teacher)


def main():
    if not MAGICK:
        sys.exit("Install ImageMagick first.")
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
            lesson(open_page, server, app)


if __name__ == "__main__":
    main()
