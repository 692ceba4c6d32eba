"""Takes a page's picture on a phone and a desktop, in both languages, in a school that is in mid-lesson.

    python -m tests.look '/teach/classes/{class_id}'

`School.values` lists what may stand in braces. The teacher opens pages under /teach, and a learner the rest.
"""

import sys
from contextlib import closing
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.support.browsing import DESKTOP, PHONE, launch_options, settle
from tests.support.clients import new_app
from tests.support.school import School
from tests.support.servers import ROOT, Server
from webapp.i18n import LANGUAGES
from webapp.settings import Settings


def main(address):
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder, "data")) as server,
        sync_playwright() as playwright,
        closing(playwright.chromium.launch(**launch_options())) as browser,
    ):
        school = School(new_app(Settings(data_dir=server.data_dir)))
        visitor = school.owner if address.startswith("/teach") else school.member
        cookie = {"name": "makimodoshi", "value": visitor.get_cookie("makimodoshi").value, "url": server.url}
        for (name, device), language in product({"phone": PHONE, "desktop": DESKTOP}.items(), LANGUAGES):
            context = browser.new_context(base_url=server.url, locale=language, **device)
            context.add_cookies([cookie])
            page = context.new_page()
            status = page.goto(school.filled(address)).status
            settle(page)
            picture = ROOT / "test-results" / f"{name}-{language}.png"
            page.screenshot(path=picture, full_page=True)
            print(status, picture.relative_to(ROOT))
        school.db.close()


if __name__ == "__main__":
    main(sys.argv[1])
