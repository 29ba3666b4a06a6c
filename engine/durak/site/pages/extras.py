"""Features of the site beyond the game pages. Each module of `pages` that defines `EXTRA` is found automatically."""

import importlib
import pkgutil
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from durak.site import pages
from durak.site.content.faults import Fault
from durak.site.content.project import Project
from durak.site.pages.blocks import Blocks


@dataclass(frozen=True, kw_only=True)
class Extra:
    #: Macros by name. Each is called with the page's `Blocks`, then with the page's own text arguments.
    macros: Mapping[str, Callable[..., str]] = field(default_factory=dict)
    #: For some of the macros, a check that raises `DurakError`. It is called before any page is built,
    #: with the page's `Outline` and then the macro's arguments.
    checks: Mapping[str, Callable[..., None]] = field(default_factory=dict)
    #: What is wrong with the feature's own sources.
    faults: Callable[[], Iterable[Fault]] = lambda: ()
    #: Files to add to the built site, by their paths in it. Called once a build.
    files: Callable[[Project], Mapping[str, bytes]] = lambda project: {}
    #: Paths in the built site of the scripts (.js) and styles (.css) that every page loads.
    assets: Callable[[], Sequence[str]] = lambda: ()
    #: A last change to each finished page's HTML.
    finish: Callable[[Blocks, str], str] = lambda blocks, markup: markup


@cache
def extras() -> tuple[Extra, ...]:
    found = pkgutil.iter_modules(pages.__path__, f"{pages.__name__}.")
    modules = (importlib.import_module(module.name) for module in found)
    return tuple(module.EXTRA for module in modules if hasattr(module, "EXTRA"))


def extra_macros() -> dict[str, Callable[..., str]]:
    return {name: macro for extra in extras() for name, macro in extra.macros.items()}
