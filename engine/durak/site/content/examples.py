"""A replay as the site uses it: verified once for each content, and held to the site's stricter demands."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from durak.frames.choices import Question, questions
from durak.frames.quiz import Quiz, quiz
from durak.frames.timeline import Timeline, timeline
from durak.games.core.options import Value
from durak.model.text import LANGUAGES
from durak.replays import ReplayError, Verified, depends_on, load, verify
from durak.replays.model import Refused
from durak.replays.verifier import can_be_asked
from durak.site.content.faults import Fault

LANGUAGE_NAMES = {"en": "English", "ru": "Russian"}


class Example:
    def __init__(self, path: Path, verified: Verified) -> None:
        self._path = path
        self._verified = verified
        self._timelines: dict[str, Timeline] = {}
        self._quizzes: dict[tuple[str, str | None], Quiz] = {}
        self._questions: dict[str | None, list[Question]] = {}
        self.seats = verified.replay.layout.seats
        self.game = verified.replay.variant.game
        self.steps = verified.cited()  # Rule id to the frames that show it.

    def timeline(self, lang: str) -> Timeline:
        if lang not in self._timelines:
            self._timelines[lang] = timeline(self._verified, lang)
        return self._timelines[lang]

    def quiz(self, lang: str, seat: str | None = None) -> Quiz:
        """The moves that the replay asks for, and with `seat`, all of that seat's."""
        if seat not in self._questions:
            self._questions[seat] = questions(
                self._verified, None if seat is None else self.seats.index(seat)
            )
        if (lang, seat) not in self._quizzes:
            self._quizzes[lang, seat] = quiz(self._verified, self.timeline(lang), self._questions[seat])
        return self._quizzes[lang, seat]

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
        if replay.title is None:
            yield Fault(self._path, 1, "an example needs a title: {en: …, ru: …}")
        for prose in replay.all_prose():
            part = "title" if prose is replay.title else "source" if prose is replay.source else "note"
            if lacking := [LANGUAGE_NAMES[lang] for lang in LANGUAGES if not prose.texts.get(lang)]:
                wrong = "names no language" if "" in prose.texts else f"lacks {' and '.join(lacking)}"
                yield Fault(self._path, prose.line, f"the {part} {wrong}: give both `en:` and `ru:`")
        refusals = (moment for moment in self._verified.moments if moment.kind == "refuse")
        written = (step for step in replay.all_steps() if isinstance(step, Refused))
        for step, moment in zip(written, refusals, strict=True):
            if step.rule is None:
                cause = f"this refusal names no rule; the engine gives `rule: {moment.events[0].rule.id}`"
                yield Fault(self._path, step.line, cause)


# The last content of each file and what came of it. This outlives a build, for `serve`.
_read: dict[Path, tuple[bytes, Example | Fault]] = {}


def read_example(path: Path) -> Example | Fault:
    try:
        content = path.read_bytes()
    except OSError as error:
        return Fault(path, 1, f"the file cannot be read: {error.strerror}")
    if path not in _read or _read[path][0] != content:
        try:
            _read[path] = content, Example(path, verify(load(path)))
        except ReplayError as error:
            _read[path] = content, Fault(path, error.line, error.text.en)
    return _read[path][1]
