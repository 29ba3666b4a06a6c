"""The site's menu: `nav` in mkdocs.yml, with its games and sections filled in and its titles translated."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from durak.language.catalog import catalog
from durak.model.text import DEFAULT_LANGUAGE, Message
from durak.site.build.dry_run import split_front_matter
from durak.site.content.project import Project, game_groups

GAMES_IN_NAV = "games/*"
SECTION_IN_NAV = "section/"


def expand(nav: list[Any], project: Project, lang: str) -> list[Any]:
    entries: list[Any] = []
    for entry in nav:
        if entry == GAMES_IN_NAV:
            for title, games in game_groups(project.games):
                entries.append({title[lang]: [{game.name[lang]: f"games/{game.id}.md"} for game in games]})
        elif isinstance(entry, str) and entry.startswith(SECTION_IN_NAV):
            entries += _pages_in_section(project.docs / DEFAULT_LANGUAGE, entry.removeprefix(SECTION_IN_NAV))
        elif isinstance(entry, dict):
            for title, value in entry.items():
                if content := expand(value, project, lang) if isinstance(value, list) else value:
                    entries.append({Message(f"site-nav-title.{title}")[lang]: content})
        else:
            entries.append(entry)
    return entries


def titles_without_words(nav: list[Any]) -> Iterator[str]:
    for entry in (entry for entry in nav if isinstance(entry, dict)):
        for title, value in entry.items():
            if not catalog(DEFAULT_LANGUAGE).has(f"site-nav-title.{title}"):
                yield title
            if isinstance(value, list):
                yield from titles_without_words(value)


def _pages_in_section(folder: Path, section: str) -> list[str]:
    """The pages of one language whose front matter says `section: …`, by their `order`."""
    found = []
    for path in folder.rglob("*.md"):
        try:
            meta, _ = split_front_matter(path.read_text(encoding="utf-8-sig"))
        except (OSError, UnicodeDecodeError, yaml.YAMLError):
            continue  # Reading its outline reports the fault.
        if meta.get("section") == section:
            found.append((str(meta.get("order", "")).zfill(6), path.relative_to(folder).as_posix()))
    return [page for _, page in sorted(found)]
