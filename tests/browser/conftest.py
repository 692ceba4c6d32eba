import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browsing import DESKTOP, PHONE, launch_options
from tests.support.servers import PATIENCE

expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    options = launch_options()
    # A test's pages live too briefly to repay optimised scripts or a graphics process.
    options["args"] += [
        "--disable-gpu",
        "--in-process-gpu",
        "--js-flags=--single-threaded,--no-turbofan,--min-semi-space-size=32",
    ]
    options["env"] = {**os.environ, "FONTCONFIG_FILE": str(Path(__file__).with_name("fonts.conf"))}
    return {**browser_type_launch_args, **options}


@pytest.fixture
def open_page(new_context, shared_server):
    """A page in a browser of its own. The test fails on any script error or CSP violation in it."""
    faults = []

    def open_(device=DESKTOP, server=shared_server, **options):
        page = new_context(**{"base_url": server.url, "locale": "en-US", **device, **options}).new_page()
        page.context.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        return page

    yield open_
    assert faults == []


@pytest.fixture
def phone(open_page):
    return open_page(PHONE)


@pytest.fixture
def desktop(open_page):
    return open_page(DESKTOP)
