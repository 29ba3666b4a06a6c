"""The sources of one build: which games it has, the outline of each page, and the examples."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from durak.games import FAMILIES, GAMES
from durak.games.core.game import Game
from durak.model.text import Message, Text
from durak.replays import find_replays
from durak.site.content.examples import Example, read_example, text_for_game
from durak.site.content.faults import Fault
from durak.site.content.outline import Outline, Shown, game_of, game_of_replay

_HELD = re.compile(r'<div data-durak-held="(\d+)"></div>')


def featured(games: Iterable[str]) -> list[Game]:
    """Those of `games` that most readers come for, in their order."""
    chosen = (GAMES[game] for game in games)
    by_place = {game.featured.place: game for game in chosen if game.featured}
    return [by_place[place] for place in sorted(by_place)]


def game_groups(games: Sequence[str]) -> Iterator[tuple[Text, list[Game]]]:
    """The games under their headings: the featured ones, and then the rest by family."""
    if first := featured(games):
        yield Message("site-featured-games"), first
    rest = [GAMES[game] for game in games if not GAMES[game].featured]
    for family, name in FAMILIES.items():
        if members := [game for game in rest if game.family == family]:
            yield name, members


class Project:
    def __init__(self, root: Path, docs: Path, games: Sequence[str], *, deferred: bool = False) -> None:
        """With `deferred`, the caller undertakes to pass each finished page through `fill_in`."""
        self.docs = docs
        self.replays = root / "replays"
        self.games = games
        self.left_out = frozenset(GAMES) - set(games)
        self.pages: Mapping[Path, Outline] = {}
        #: The viewers' parts that pages fetch: by the path of a script in the built site, and then by anchor.
        self.parts: dict[str, dict[str, dict[str, str]]] = {}
        self._examples: dict[tuple[str, str], Example | Fault] = {}
        self._held: list[str] | None = [] if deferred else None

    def page_files(self) -> list[Path]:
        """The pages that the build has, whose outlines the caller puts in `pages`."""
        found = visible(self.docs, sorted(self.docs.rglob("*.md")))
        return [path for path in found if game_of(path) not in self.left_out]

    def game_page(self, game: str, lang: str) -> Path:
        return self.docs / lang / "games" / f"{game}.md"

    def bibliography_page(self, lang: str) -> Path | None:
        """Someone else's site has none."""
        path = self.docs / lang / "bibliography.md"
        return path if self._held is not None and path.is_file() else None

    @cached_property
    def replay_files(self) -> list[Path]:
        """Those of the games that a draft leaves out too, since its own games may borrow them."""
        return visible(self.replays, find_replays(self.replays))

    @cached_property
    def replay_paths(self) -> dict[str, Path]:
        """The replay files by the name that `example` knows them by, "game/name"."""
        return {self.key(path): path for path in self.replay_files}

    def key(self, path: Path) -> str:
        return path.relative_to(self.replays).with_suffix("").as_posix()

    def example(self, shown: Shown) -> Example | Fault:
        """A replay that `replay_paths` has, verified under the rules that it is shown under."""
        if (shown.key, shown.game) not in self._examples:
            path, game = self.replay_paths[shown.key], shown.game if shown.borrowed else None
            self._examples[shown.key, shown.game] = read_example(path, game)
        return self._examples[shown.key, shown.game]

    def examples_on(self, page: Outline) -> dict[str, Example]:
        """The sound examples of a game on its own page, by anchor."""
        found = {
            anchor: self.example(shown)
            for anchor, shown in page.examples.items()
            if shown.game == page.game and shown.key in self.replay_paths
        }
        return {anchor: example for anchor, example in found.items() if isinstance(example, Example)}

    def all_shown(self) -> Iterator[Shown]:
        for page in self.pages.values():
            yield from page.examples.values()

    def playable_replays(self) -> dict[str, bytes]:
        """What the Play page can go on from, by address. Each file names the game that its address does."""
        own = {
            key: path.read_bytes()
            for key, path in self.replay_paths.items()
            if game_of_replay(key) not in self.left_out
        }
        borrowed = {
            shown.address: text_for_game(self.replay_paths[shown.key], shown.game).encode()
            for shown in self.all_shown()
            if shown.borrowed and shown.game not in self.left_out
        }
        return own | borrowed

    def excused(self) -> set[str]:
        """The games that a draft leaves out, and the anchors of their examples on its pages."""
        return {*self.left_out, *(each.anchor for each in self.all_shown() if each.game in self.left_out)}

    def parts_files(self) -> dict[str, bytes]:
        """Scripts rather than JSON, because a page opened from a file may not fetch."""
        return {
            path: f"document.currentScript.parts = {json.dumps(parts, ensure_ascii=False)};\n".encode()
            for path, parts in self.parts.items()
        }

    def hold(self, markup: str) -> str:
        """Keep a viewer away from the Markdown parser and the search index, which are slow on it."""
        if self._held is None:
            return markup
        self._held.append(markup)
        return f'<div data-durak-held="{len(self._held) - 1}"></div>'

    def fill_in(self, page: str) -> str:
        held = self._held or []
        return _HELD.sub(lambda found: held[int(found[1])], page)


def visible(folder: Path, paths: list[Path]) -> list[Path]:
    """Those of the folder's `paths` that are not hidden, as an editor's lock files are."""
    return [path for path in paths if not any(p.startswith(".") for p in path.relative_to(folder).parts)]
