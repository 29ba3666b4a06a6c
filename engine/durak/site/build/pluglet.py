"""The macros, as a pluglet for mkdocs-macros. Its public name is `durak.macros`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from durak.site.build.guest import Guest
from durak.site.content.project import Project
from durak.site.pages.blocks import Blocks
from durak.site.pages.extras import extra_macros
from durak.site.pages.macros import MACROS, PORTABLE


def define_env(env: Any) -> None:
    env.durak_guest = guest = None if "durak" in env.conf["plugins"] else Guest(env)
    if guest:
        macros = {name: guest.macro(macro) for name, macro in PORTABLE.items()}
    else:
        macros = {name: _macro(env, macro) for name, macro in (MACROS | extra_macros()).items()}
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
        lang = env.conf["theme"]["language"]
        return macro(Blocks(project, page, lang, env.conf["use_directory_urls"]), *arguments, **named)

    return call
