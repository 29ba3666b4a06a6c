"""Reads a page's outline before anything is built, by rendering it with macros that only note their calls."""

import inspect
import re
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

import jinja2
import yaml

from durak.games import GAMES
from durak.model.errors import DurakError
from durak.model.text import Message, Text
from durak.site.content.faults import Fault, in_macro, with_suggestion
from durak.site.content.outline import Outline, game_of
from durak.site.pages.extras import Extra, extras
from durak.site.pages.macros import MACROS

_FRONT_MATTER = re.compile(r"^-{3}[ \t]*\n(.*?\n)(?:\.{3}|-{3})[ \t]*\n", re.DOTALL)
_ANCHOR = re.compile(r"\w[\w.-]*")
_TEMPLATE = "<template>"  # Jinja's file name for a template made from a string.
_KNOWN_LATER = ("page", "navigation", "files")  # Variables that exist only while a page is being built.
# In a dry run each macro prints a mark. Only empty anchors may stand between a rule and its examples.
_RULE_WITH_EXAMPLES = re.compile(r'\0rule ([^\0]+)\0((?:\s|<span id="[^"]*"></span>|\0example [^\0]+\0)*)')
_EXAMPLE_MARK = re.compile(r"\0example ([^\0]+)\0")


class Outlines(Mapping[Path, Outline]):
    """Reads each page when its outline is first wanted: a preview of one page needs few of the others."""

    def __init__(
        self, paths: Sequence[Path], jinja: jinja2.Environment, variables: Mapping[str, Any]
    ) -> None:
        self._outlines = {path: cache(partial(read_outline, path, jinja, variables)) for path in paths}

    def __getitem__(self, path: Path) -> Outline:
        return self._outlines[path]()

    def __iter__(self) -> Iterator[Path]:
        return iter(self._outlines)

    def __len__(self) -> int:
        return len(self._outlines)


def read_outline(
    path: Path, jinja: jinja2.Environment, variables: Mapping[str, Any], *, guest: bool = False
) -> Outline:
    """Render the page with macros that only take note of their calls. Every fault gets its line.

    On someone else's site, a `guest`, every example stands in place, under its own game's rules.
    """
    outline = Outline(path, game_of(path), borrows=not guest)

    def stop(line: int, cause: Text) -> Outline:
        outline.faults.append(Fault(path, line, cause))
        outline.complete = False
        return outline

    try:
        meta, body = split_front_matter(path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError as error:
        return stop(error.object.count(b"\n", 0, error.start) + 1, Message("build-page-not-utf8"))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        return stop(mark.line + 2 if mark else 1, Message("build-page-bad-front-matter"))
    outline.blank = not body.strip()
    if meta.get("render_macros") is False:
        return outline
    outline.one_table = not guest and bool(outline.game or meta.get("one_table"))
    later = dict.fromkeys(_KNOWN_LATER, jinja2.ChainableUndefined())
    try:
        template = jinja.from_string(body)
        marked = template.render({**variables, **later, **meta, **_Recorder(outline, template).macros()})
    except jinja2.TemplateSyntaxError as error:
        return stop(error.lineno, Message("build-macro-miswritten", error=str(error.message)))
    except Exception as error:  # A page's own expressions may raise anything.
        lines = [
            step.lineno for step in traceback.extract_tb(error.__traceback__) if step.filename == _TEMPLATE
        ]
        cause = error.text if isinstance(error, DurakError) else str(error)
        return stop((lines and lines[-1]) or 1, Message("build-macro-failed", error=cause))
    outline.taught_by = {
        rule: _EXAMPLE_MARK.findall(run) for rule, run in _RULE_WITH_EXAMPLES.findall(marked)
    }
    return outline


def split_front_matter(text: str) -> tuple[dict[str, Any], str]:
    """The front matter, and the page with blank lines in its place."""
    found = _FRONT_MATTER.match(text)
    meta = yaml.safe_load(found[1]) if found else None
    if found and isinstance(meta, dict):
        return meta, "\n" * found[0].count("\n") + text[found.end() :]
    return {}, text


class _MisuseError(DurakError):
    """A macro is called wrongly."""


@dataclass
class _StandIn:
    """A macro that objects to being printed instead of called."""

    name: str
    call: Callable[..., str]

    def __call__(self, *arguments: object, **named: object) -> str:
        return self.call(*arguments, **named)

    def __str__(self) -> str:
        raise _MisuseError(Message("build-macro-needs-brackets", macro=self.name))


def _check_arguments(macro: Callable[..., object], /, *arguments: object, **named: object) -> None:
    try:
        inspect.signature(macro).bind(*arguments, **named)
    except TypeError as error:
        raise _MisuseError(Message("build-macro-bad-arguments", error=str(error))) from error


class _Recorder:
    """Stands in for the macros: takes the same arguments, checks them, and writes the outline."""

    def __init__(self, outline: Outline, template: jinja2.Template) -> None:
        self._outline = outline
        self._template = template

    def macros(self) -> dict[str, Callable[..., str]]:
        # A macro's first argument is the page's `Blocks`, which does not exist yet.
        macros: dict[str, Callable[..., str | None]] = {
            name: partial(_check_arguments, macro, None) for name, macro in MACROS.items()
        }
        macros |= {
            "rule": self._rule,
            "example": self._example,
            "game_header": lambda: self._section("game_header"),
            "options_table": lambda: self._section("options_table"),
            "readings": lambda: self._section("readings"),
        }
        macros |= {name: partial(self._extra, extra, name) for extra in extras() for name in extra.macros}
        return {name: _StandIn(name, self._guarded(name, macro)) for name, macro in macros.items()}

    def _guarded(self, name: str, macro: Callable[..., str | None]) -> Callable[..., str]:
        """A misuse is noted and the dry run goes on, so that one build reports them all."""

        def call(*arguments: object, **named: object) -> str:
            try:
                _check_arguments(macro, *arguments, **named)
                if not all(isinstance(value, str) for value in (*arguments, *named.values())):
                    raise _MisuseError(Message("build-macro-arguments-not-text"))
                return f"\0{name} {macro(*arguments, **named) or ''}\0"
            except DurakError as error:
                self._outline.faults.append(
                    Fault(self._outline.path, self._line(), in_macro(name, error.text))
                )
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
            raise _MisuseError(Message("build-macro-needs-game-page"))
        return self._outline.game

    def _extra(self, extra: Extra, name: str, /, *arguments: str, **named: str) -> None:
        _check_arguments(extra.macros[name], None, *arguments, **named)
        if name in extra.checks:
            extra.checks[name](self._outline, *arguments, **named)

    def _section(self, name: str) -> None:
        self._game()
        if line := self._outline.sections.get(name):
            raise _MisuseError(Message("build-macro-repeated", line=line))
        self._outline.sections[name] = self._line()

    def _rule(self, rule_id: str) -> str:
        known = GAMES[self._game()].rules_by_id
        if rule_id not in known:
            cause = Message("build-no-such-rule", game=self._game(), rule=rule_id)
            raise _MisuseError(with_suggestion(cause, rule_id, known))
        if line := self._outline.rules.get(rule_id):
            raise _MisuseError(Message("build-rule-repeated", rule=rule_id, line=line))
        self._outline.rules[rule_id] = self._line()
        return rule_id

    def _example(
        self,
        name: str,
        anchor: str | None = None,
        ask: str | None = None,
        game: str | None = None,
        then: str | None = None,
    ) -> str:
        if "/" not in name and self._outline.game is None:
            raise _MisuseError(Message("build-example-needs-game", name=name))
        if game is not None and game not in GAMES:
            raise _MisuseError(with_suggestion(Message("build-no-such-game", game=game), game, GAMES))
        shown = self._outline.shown(name, anchor, ask, game, then, self._line())
        if not _ANCHOR.fullmatch(shown.anchor):
            raise _MisuseError(Message("build-bad-anchor", anchor=shown.anchor))
        if earlier := self._outline.examples.get(shown.anchor):
            raise _MisuseError(Message("build-anchor-taken", anchor=shown.anchor, line=earlier.line))
        self._outline.examples[shown.anchor] = shown
        return shown.anchor
