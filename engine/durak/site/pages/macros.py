"""The macros, as a pluglet for mkdocs-macros. Its public name is `durak.macros`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from durak.site.build.guest import Guest
from durak.site.build.project import Project
from durak.site.pages.blocks import Blocks
from durak.site.pages.extras import extra_macros

#: The macros that need no other page of our site.
PORTABLE = ("game_header", "rule", "example", "options_table", "readings")
MACROS = (*PORTABLE, "game_list")


def define_env(env: Any) -> None:
    env.durak_guest = guest = None if "durak" in env.conf["plugins"] else Guest(env)
    if guest:
        macros = {name: guest.macro(getattr(Blocks, name)) for name in PORTABLE}
    else:
        every = {name: getattr(Blocks, name) for name in MACROS} | extra_macros()
        macros = {name: _macro(env, macro) for name, macro in every.items()}
    for name, macro in macros.items():
        env.macro(macro, name)


def on_post_page_macros(env: Any) -> None:
    if env.durak_guest:
        env.durak_guest.finish_page()


def on_post_build(env: Any) -> None:
    if env.durak_guest:
        env.durak_guest.write_assets()


def _macro(env: Any, macro: Callable[..., str]) -> Callable[..., str]:
    """The durak plugin has read and checked the whole project before any page is built."""

    def call(*arguments: str, **named: str) -> str:
        project: Project = env.durak_project
        page = project.pages[Path(env.page.file.abs_src_path)]
        lang = "ru" if env.conf["theme"].get("language") == "ru" else "en"
        return macro(Blocks(project, page, lang, env.conf["use_directory_urls"]), *arguments, **named)

    return call
