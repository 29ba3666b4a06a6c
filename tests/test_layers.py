"""Imports go one way, down the list of layers."""

import ast
import importlib.util
import sys
from pathlib import Path

PACKAGE = Path(__file__).parent.parent / "engine" / "durak"
LAYERS = [
    "model",
    "games",
    "language",
    "state",
    "computer",
    "replays",
    "sources",
    "authoring",
    "frames",
    "session",
    "site",
    "cli",
]
SITE_LAYERS = ["content", "pages", "build"]
# The package's own front doors, each beside the layer that it opens on.
ENTRANCES = {"__init__": "session", "record": "session", "macros": "site", "__main__": "cli"}
MODULES = sorted(path.relative_to(PACKAGE).as_posix() for path in PACKAGE.rglob("*.py"))


def layer(name):
    top = name.split("/")[0].removesuffix(".py")
    return LAYERS.index(ENTRANCES.get(top, top))


def imports(module):
    """The full name of everything that a module imports, inside functions too."""
    package = ".".join(("durak", *Path(module).parent.parts))
    for node in ast.walk(ast.parse((PACKAGE / module).read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{base}.{alias.name}" for alias in node.names)


def test_no_module_imports_from_a_higher_layer():
    upward = [
        (module, name)
        for module in MODULES
        for name in imports(module)
        if name.startswith("durak.") and layer(name.split(".")[1]) > layer(module)
    ]
    assert upward == []


def test_no_part_of_the_site_imports_from_a_higher_one():
    upward = [
        (module, name)
        for module in MODULES
        if module.startswith("site/") and module != "site/__init__.py"
        for name in imports(module)
        if name.startswith("durak.site.")
        and SITE_LAYERS.index(name.split(".")[2]) > SITE_LAYERS.index(module.split("/")[1])
    ]
    assert upward == []


def test_games_and_what_they_stand_on_use_only_the_standard_library():
    used = {name.split(".")[0] for module in MODULES if layer(module) <= 1 for name in imports(module)}
    assert used - sys.stdlib_module_names == {"durak"}


def test_only_the_site_s_build_knows_mkdocs():
    users = {
        module for module in MODULES for name in imports(module) if name.startswith(("mkdocs", "material"))
    }
    assert {module.rpartition("/")[0] for module in users} == {"site/build"}
