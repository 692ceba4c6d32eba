"""A built wheel holds all that the trainer needs, and serves without the checkout."""

import re
import subprocess
import sys
import sysconfig
from urllib.request import ProxyHandler, build_opener
from zipfile import ZipFile

import pytest

from tests.support.servers import PATIENCE, ROOT, Server, clean_environment


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with ZipFile(next(folder.glob("*.whl"))) as built:
        yield built


class InstalledServer(Server):
    """Runs the wheel's own command. `-S` skips the .pth file through which Python finds the checkout."""

    def __init__(self, wheel, folder):
        wheel.extractall(folder / "site")
        super().__init__(folder / "data")
        entry_points = next(folder.glob("site/*.dist-info/entry_points.txt")).read_text()
        module, function = re.search(r"makimodoshi = ([\w.]+):(\w+)", entry_points).groups()
        libraries = [str(folder / "site"), sysconfig.get_path("purelib"), sysconfig.get_path("platlib")]
        program = f"import os, sys; os.chdir({str(folder)!r}); sys.path += {libraries!r}; import {module}"
        self.python = [sys.executable, "-I", "-S", "-c"]
        self.program = program
        self.main = f"{program}; {module}.{function}()"

    @property
    def command(self):
        return [*self.python, self.main, "serve", "--port", str(self.port), "--data", self.data_dir]

    def evaluate(self, expression):
        command = [*self.python, f"{self.program}; import webapp.paths; print({expression})"]
        return subprocess.check_output(command, env=clean_environment(), text=True).strip()


@pytest.mark.parametrize("folder", ["webapp", "templates", "static", "quizzes"])
def test_the_wheel_holds_every_file(wheel, folder):
    paths = [path for path in (ROOT / folder).rglob("*") if path.is_file() and path.suffix != ".pyc"]
    wanted = {"webapp/" + path.relative_to(ROOT).as_posix().removeprefix("webapp/") for path in paths}
    assert wanted
    assert wanted - set(wheel.namelist()) == set()


def test_the_wheel_installs_one_package_and_no_caches(wheel):
    names = [name for name in wheel.namelist() if ".dist-info/" not in name]
    assert {name.split("/")[0] for name in names} == {"webapp"}
    assert not [name for name in names if name.endswith(".pyc")]


def test_the_wheel_serves_outside_the_checkout(wheel, tmp_path):
    with InstalledServer(wheel, tmp_path) as server:

        def read(path):
            with build_opener(ProxyHandler({})).open(server.url + path, timeout=PATIENCE) as response:
                return response.read().decode()

        assert server.evaluate("webapp.paths.TEMPLATES") == str(tmp_path / "site/webapp/templates")
        sandbox = read("/sandbox?lang=de")
        assert "data-tray-card" in sandbox
        assert "Friedhof" in sandbox
        assets = re.findall(r'"(/static/[^"#]+)', sandbox)
        assert assets
        assert all(read(path) for path in set(assets))
        assert "/quizzes/first-steps" in read("/")
        assert "data-monster" in read("/quizzes/first-steps/1/1")
