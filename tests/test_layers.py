"""Imports go one way: cards and rules <- games <- replays <- analysis <- site <- command line."""

import ast
import importlib.util
import sys
from pathlib import Path

PACKAGE = Path(__file__).parent.parent / "engine" / "durak"
# Whatever else lies directly in the package is the ground floor. Its __init__ offers the games' interface.
LAYERS = {
    "games": 1,
    "__init__": 1,
    "replays": 2,
    "analysis": 3,
    "site": 4,
    "macros": 4,
    "cli": 5,
    "__main__": 5,
}
MODULES = sorted(path.relative_to(PACKAGE).as_posix() for path in PACKAGE.rglob("*.py"))


def layer(name):
    return LAYERS.get(name.split("/")[0].removesuffix(".py"), 0)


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


def test_games_and_what_they_stand_on_use_only_the_standard_library():
    used = {name.split(".")[0] for module in MODULES if layer(module) <= 1 for name in imports(module)}
    assert used - sys.stdlib_module_names == {"durak"}


def test_only_the_plugin_the_pluglet_and_the_runner_know_mkdocs():
    users = {
        module for module in MODULES for name in imports(module) if name.startswith(("mkdocs", "material"))
    }
    assert users == {"site/plugin.py", "site/guest.py", "site/runner.py"}
