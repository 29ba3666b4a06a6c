"""Reads a page's outline before anything is built, by rendering it with macros that only note their calls."""

import inspect
import re
import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jinja2
import yaml

from durak.games import GAMES
from durak.site.content.faults import Fault
from durak.site.content.outline import Outline, Shown, example_anchor, example_key, game_of, suggestion
from durak.site.pages.extras import extra_macros

_FRONT_MATTER = re.compile(r"^-{3}[ \t]*\n(.*?\n)(?:\.{3}|-{3})[ \t]*\n", re.DOTALL)
_ANCHOR = re.compile(r"\w[\w.-]*")
_TEMPLATE = "<template>"  # Jinja's file name for a template made from a string.
_KNOWN_LATER = ("page", "navigation", "files")  # Variables that exist only while a page is being built.


def read_outline(path: Path, jinja: jinja2.Environment, variables: Mapping[str, Any]) -> Outline:
    """Render the page with macros that only take note of their calls. Every fault gets its line."""
    outline = Outline(path, game_of(path))

    def stop(line: int, cause: str) -> Outline:
        outline.faults.append(Fault(path, line, cause))
        outline.complete = False
        return outline

    try:
        meta, body = _split(path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError as error:
        return stop(error.object.count(b"\n", 0, error.start) + 1, "the page is not in UTF-8")
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        return stop(mark.line + 2 if mark else 1, "the front matter is not valid YAML")
    outline.blank = not body.strip()
    if meta.get("render_macros") is False:
        return outline
    later = dict.fromkeys(_KNOWN_LATER, jinja2.ChainableUndefined())
    try:
        template = jinja.from_string(body)
        template.render({**variables, **later, **meta, **_Recorder(outline, template).macros()})
    except jinja2.TemplateSyntaxError as error:
        return stop(error.lineno, f"a macro is miswritten: {error.message}")
    except Exception as error:  # A page's own expressions may raise anything.
        lines = [
            step.lineno for step in traceback.extract_tb(error.__traceback__) if step.filename == _TEMPLATE
        ]
        return stop((lines and lines[-1]) or 1, f"a macro failed: {error}")
    return outline


def pages_in_section(folder: Path, section: str) -> list[str]:
    """The pages of one language whose front matter says `section: …`, by their `order`."""
    found = []
    for path in folder.rglob("*.md"):
        try:
            meta, _ = _split(path.read_text(encoding="utf-8-sig"))
        except (OSError, UnicodeDecodeError, yaml.YAMLError):
            continue  # Reading its outline reports the fault.
        if meta.get("section") == section:
            found.append((str(meta.get("order", "")).zfill(6), path.relative_to(folder).as_posix()))
    return [page for _, page in sorted(found)]


def _split(text: str) -> tuple[dict[str, Any], str]:
    """The front matter, and the page with blank lines in its place."""
    found = _FRONT_MATTER.match(text)
    meta = yaml.safe_load(found[1]) if found else None
    if found and isinstance(meta, dict):
        return meta, "\n" * found[0].count("\n") + text[found.end() :]
    return {}, text


class _MisuseError(Exception):
    pass


@dataclass
class _StandIn:
    """A macro that objects to being printed instead of called."""

    name: str
    call: Callable[..., str]

    def __call__(self, *arguments: object, **named: object) -> str:
        return self.call(*arguments, **named)

    def __str__(self) -> str:
        raise _MisuseError(f"{self.name} needs its brackets: {self.name}()")


def _checks_arguments(macro: Callable[..., str]) -> Callable[..., None]:
    def check(*arguments: object, **named: object) -> None:
        try:
            inspect.signature(macro).bind(None, *arguments, **named)
        except TypeError as error:
            raise _MisuseError(error) from error

    return check


class _Recorder:
    """Stands in for the macros: takes the same arguments, checks them, and writes the outline."""

    def __init__(self, outline: Outline, template: jinja2.Template) -> None:
        self._outline = outline
        self._template = template

    def macros(self) -> dict[str, Callable[..., str]]:
        macros: dict[str, Callable[..., None]] = {
            "rule": self._rule,
            "example": self._example,
            "game_header": lambda: self._section("game_header"),
            "options_table": lambda: self._section("options_table"),
            "readings": lambda: self._section("readings"),
            "game_list": lambda: None,
        }
        macros |= {name: _checks_arguments(macro) for name, macro in extra_macros().items()}
        return {name: _StandIn(name, self._guarded(name, macro)) for name, macro in macros.items()}

    def _guarded(self, name: str, macro: Callable[..., None]) -> Callable[..., str]:
        """A misuse is noted and the dry run goes on, so that one build reports them all."""

        def call(*arguments: object, **named: object) -> str:
            try:
                try:
                    inspect.signature(macro).bind(*arguments, **named)
                except TypeError as error:
                    raise _MisuseError(error) from error
                if not all(isinstance(value, str) for value in (*arguments, *named.values())):
                    raise _MisuseError("its arguments are text in quotes")
                macro(*arguments, **named)
            except _MisuseError as error:
                self._outline.faults.append(Fault(self._outline.path, self._line(), f"{name}(): {error}"))
            return ""

        return call

    def _line(self) -> int:
        """The line of the page from which the running macro was called."""
        for frame, line in traceback.walk_stack(inspect.currentframe()):
            if frame.f_globals.get("__jinja_template__") is self._template:
                return int(self._template.get_corresponding_lineno(line))
        return 1

    def _game(self) -> str:
        if self._outline.game is None:
            raise _MisuseError("this macro is for a game's page, games/<id>.md")
        return self._outline.game

    def _section(self, name: str) -> None:
        self._game()
        self._once(self._outline.sections, name, "it is already used")

    def _rule(self, rule_id: str) -> None:
        known = [rule.id for rule in GAMES[self._game()].rules]
        if rule_id not in known:
            raise _MisuseError(f"{self._game()} has no rule {rule_id}{suggestion(rule_id, known)}")
        self._once(self._outline.rules, rule_id, f"{rule_id} is already stated")

    def _once(self, seen: dict[str, int], name: str, cause: str) -> None:
        if name in seen:
            raise _MisuseError(f"{cause} on line {seen[name]}")
        seen[name] = self._line()

    def _example(self, name: str, anchor: str | None = None, ask: str | None = None) -> None:
        if "/" not in name and self._outline.game is None:
            raise _MisuseError(f'away from a game\'s page, name the game too: "GAME/{name}"')
        shown = Shown(example_key(name, self._outline.game), example_anchor(name, anchor), self._line(), ask)
        if not _ANCHOR.fullmatch(shown.anchor):
            raise _MisuseError(f'"{shown.anchor}" cannot be an anchor: use letters, digits and hyphens')
        if earlier := self._outline.examples.get(shown.anchor):
            raise _MisuseError(f'#{shown.anchor} is taken on line {earlier.line}; add anchor="another"')
        self._outline.examples[shown.anchor] = shown
