"""A replay as the site uses it: verified once for each content, and held to the site's stricter demands."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from pathlib import Path

from durak.frames.choices import Question, questions
from durak.frames.quiz import Quiz, quiz
from durak.frames.timeline import Timeline, timeline
from durak.games.core.options import Value
from durak.model.text import LANGUAGES, Message
from durak.replays import ReplayError, Verified, depends_on, parse, verify
from durak.replays.files import read_text
from durak.replays.model import FORMAT, Refused, Tried
from durak.replays.verifier import can_be_asked
from durak.site.content.faults import Fault, LanguageName

_GAME_LINE = re.compile(r"(?<![^\r\n])game:[^\r\n]*")


class Example:
    """It keeps no messages' words, because under `serve` it outlives an edit to them."""

    def __init__(self, path: Path, verified: Verified) -> None:
        self._path = path
        self._verified = verified
        self._questions: dict[str | None, list[Question] | Fault] = {}
        self.seats = verified.replay.layout.seats
        self.game = verified.replay.variant.game
        self.warnings = [Fault(path, slip.line, slip.warning) for slip in verified.replay.slips]
        self.steps = verified.cited()  # Rule id to the frames that show it.

    def title(self, lang: str) -> str | None:
        title = self._verified.replay.title
        return title.in_language(lang) if title else None

    def narrate(self, lang: str, ask: str | None = None) -> tuple[Timeline, Quiz]:
        """The frames, and the moves that the replay asks for: with `ask`, all of that seat's too."""
        asked, narrated = self.asked(ask), timeline(self._verified, lang)
        assert not isinstance(asked, Fault), "the checks stop a build before its pages are made"
        return narrated, quiz(self._verified, narrated, asked)

    def asked(self, ask: str | None) -> list[Question] | Fault:
        """The questions, or why their replies cannot be worked out."""
        if ask not in self._questions:
            try:
                self._questions[ask] = questions(
                    self._verified, None if ask is None else self.seats.index(ask)
                )
            except ReplayError as error:
                self._questions[ask] = Fault(self._path, error.line, error.text)
        return self._questions[ask]

    def can_ask(self, seat: str) -> bool:
        moments = self._verified.moments
        movers = (moment.seat for index, moment in enumerate(moments) if can_be_asked(moments, index))
        return seat in self.seats and self.seats.index(seat) in movers

    @cached_property
    def decisive_options(self) -> dict[str, Value]:
        """The options that it is an example of: those without which it would be false."""
        replay = self._verified.replay
        changed = replay.variant.changed_settings()
        return {name: value for name, value in changed.items() if depends_on(replay, name)}

    def faults(self) -> Iterator[Fault]:
        """What `durak check` lets pass, but the site's own examples may not do."""
        replay = self._verified.replay
        keys = ", ".join(f"`{lang}:`" for lang in LANGUAGES)
        yield from self.warnings
        if replay.format != FORMAT:
            yield Fault(self._path, 1, Message("build-replay-old-format", format=FORMAT))
        if replay.title is None:
            yield Fault(self._path, 1, Message("build-replay-no-title", keys=keys))
        for prose in replay.all_prose():
            part = "title" if prose is replay.title else "source" if prose is replay.source else "note"
            if "" in prose.texts:
                yield Fault(self._path, prose.line, Message("build-prose-no-language", part=part, keys=keys))
                continue
            for lang in (lang for lang in LANGUAGES if not prose.texts.get(lang)):
                cause = Message("build-prose-untranslated", part=part, language=LanguageName(lang), keys=keys)
                yield Fault(self._path, prose.line, cause)
        refusals = (moment for moment in self._verified.moments if moment.kind == "refuse")
        written = (step for step in replay.all_steps() if isinstance(step, Refused))
        for step, moment in zip(written, refusals, strict=True):
            if step.rule is None:
                cause = Message("build-refusal-no-rule", rule=moment.events[0].rule.id)
                yield Fault(self._path, step.line, cause)
        if not self.steps:
            yield Fault(self._path, 1, Message("build-replay-shows-no-rule"))
        for tried in replay.all_steps():
            if isinstance(tried, Tried) and not tried.steps:
                yield Fault(self._path, tried.line, Message("build-replay-empty-try"))


def read_example(path: Path, game: str | None = None) -> Example | Fault:
    """The replay in a file. With `game`, it is played under that game's rules in place of its own."""
    try:
        text = read_text(path) if game is None else text_for_game(path, game)
    except ReplayError as error:
        return Fault(path, error.line, error.text)
    return _verified_example(path, text)


def text_for_game(path: Path, game: str) -> str:
    """A replay's text with `game` on its `game:` line. Every other line keeps its place and its words."""
    text, found = _GAME_LINE.subn(f"game: {game}", read_text(path), count=1)
    if not found:
        raise ReplayError(Message("build-replay-no-game-line"), 1, str(path))
    return text


@lru_cache(maxsize=2048)  # This outlives a build, for `serve`.
def _verified_example(path: Path, text: str) -> Example | Fault:
    try:
        return Example(path, verify(parse(text, str(path))))
    except ReplayError as error:
        return Fault(path, error.line, error.text)
