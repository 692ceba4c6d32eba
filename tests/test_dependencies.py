"""What the trainer imports, it declares: a library that arrives through another may leave with it."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions

from tests.support.servers import ROOT


def canonical(requirement):
    return re.sub(r"[-_.]+", "-", re.match(r"[\w.-]+", requirement)[0]).lower()


def imported_libraries():
    modules = set()
    for path in (ROOT / "webapp").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                modules.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                modules.add(node.module)
    foreign = {module.partition(".")[0] for module in modules} - sys.stdlib_module_names - {"webapp"}
    providers = packages_distributions()
    return {canonical(library) for module in foreign for library in providers.get(module, [module])}


def test_the_dependencies_are_exactly_what_is_imported():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert imported_libraries() == set(map(canonical, project["dependencies"]))
