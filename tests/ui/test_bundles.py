import re
from hashlib import sha256
from posixpath import dirname, normpath

from webapp.paths import STATIC
from webapp.ui import assets

SCRIPTS = {name: source.decode() for name, source in assets.files().items() if name.endswith(".js")}


def test_the_bundles_are_built_from_todays_sources():
    built = {
        name: digest
        for digest, name in map(str.split, (STATIC / "bundles/checksums").read_text().splitlines())
    }
    found = {
        path.relative_to(STATIC).as_posix(): sha256(path.read_text("utf-8").encode()).hexdigest()
        for pattern in ("bundles/*.js", "js/*/*.js")
        for path in STATIC.glob(pattern)
    }
    assert found == built, "Run scripts/bundle."


def test_a_script_imports_only_what_a_served_script_exports():
    imports = [
        (normpath(f"{dirname(script)}/{origin}"), name.split()[0])
        for script, source in SCRIPTS.items()
        for names, origin in re.findall(r'import\s*\{(.*?)\}\s*from\s*"(.*?)"', source)
        for name in names.split(",")
    ]
    assert ("bundles/board.js", "send") in imports
    for origin, name in imports:
        exported = re.findall(r"export\s*(\{.*?\}|(?:const|function) \w+)", SCRIPTS[origin], re.DOTALL)
        assert name in re.findall(r"\w+", " ".join(exported)), (origin, name)
