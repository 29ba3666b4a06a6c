"""Builds one page by itself, so that `serve` can show an edit before the whole site is built again."""

import logging
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files, InclusionLevel
from mkdocs.structure.nav import Navigation

from durak.model.text import DEFAULT_LANGUAGE, LANGUAGES

_TITLE = re.compile(r"^# .*", re.MULTILINE)
_LAST = -300


def source_of(built: str, docs: Path) -> Path | None:
    """The file of the page that is built as `built`, such as "ru/games/durak/index.html"."""
    stem = built.removesuffix(".html")
    if stem.partition("/")[0] not in LANGUAGES:
        stem = f"{DEFAULT_LANGUAGE}/{stem}"
    candidates = (docs / f"{stem}.md", docs / f"{stem.removesuffix('/index')}.md")
    return next((path for path in candidates if path.is_file()), None)


def build_preview(source: Path, settings: Mapping[str, Any], folder: Path) -> None:
    """Write the page of `source` into `folder`, with the scripts and styles. Only its own faults are logged."""
    with _errors_only():
        config = load_config(**settings, site_dir=str(folder))
        config.theme.static_templates.clear()
        i18n: Any = config.plugins["i18n"]
        i18n.current_language = source.relative_to(config.docs_dir).parts[0]
        i18n.building = True  # Or it would go on to build the other languages.
        durak: Any = config.plugins["durak"]
        durak.only_page = source
        config.plugins["durak-preview"] = _OnePage(source)
        build(config)


class _OnePage(BasePlugin):  # type: ignore[no-untyped-call, type-arg]
    """Leaves every other page in the menu and open to links, but unbuilt."""

    def __init__(self, source: Path) -> None:
        self._source = source

    @event_priority(_LAST)
    def on_nav(self, nav: Navigation, config: MkDocsConfig, files: Files) -> None:
        for file in files.documentation_pages():
            if Path(file.abs_src_path or "") == self._source:
                continue
            file.inclusion = InclusionLevel.EXCLUDED
            if file.page and not file.page.title:  # The menu needs it.
                file.page.read_source(config)
                heading = _TITLE.search(file.page.markdown or "")
                file.page.markdown = heading[0] if heading else ""
                file.page.render(config, files)


@contextmanager
def _errors_only() -> Iterator[None]:
    """The whole build, which follows, gives the warnings."""
    loggers = [logging.getLogger(f"mkdocs.{name}") for name in ("commands.build", "plugins", "structure")]
    levels = [logger.level for logger in loggers]
    for logger in loggers:
        logger.setLevel(logging.ERROR)
    try:
        yield
    finally:
        for logger, level in zip(loggers, levels, strict=True):
            logger.setLevel(level)
