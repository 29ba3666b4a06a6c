"""The macros, as a pluglet for mkdocs-macros: list this module under its `modules`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from durak.games import GAMES
from durak.site.blocks import Blocks
from durak.site.extras import extra_macros
from durak.site.faults import report
from durak.site.project import Project

MACROS = ("game_header", "rule", "example", "options_table", "readings", "game_list")


def define_env(env: Any) -> None:
    for name, macro in ({name: getattr(Blocks, name) for name in MACROS} | extra_macros()).items():
        env.macro(_macro(env, macro), name)


def _macro(env: Any, macro: Callable[..., str]) -> Callable[..., str]:
    def call(*arguments: str, **named: str) -> str:
        return macro(_blocks(env), *arguments, **named)

    return call


def _blocks(env: Any) -> Blocks:
    """The blocks of the page being built. The durak plugin, where there is one, has read the project."""
    if not hasattr(env, "durak_project"):
        env.durak_project = Project(Path(env.project_dir), Path(env.conf["docs_dir"]), list(GAMES))
    project: Project = env.durak_project
    path = Path(env.page.file.abs_src_path)
    if path not in project.pages:
        project.read_page(path, env.env, env.variables)
    if faults := project.pages[path].faults:
        raise ValueError(report(faults))
    lang = "ru" if env.conf["theme"].get("language") == "ru" else "en"
    return Blocks(project, project.pages[path], lang, env.conf["use_directory_urls"])
