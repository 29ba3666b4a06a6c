"""A replay's questions in one language, laid out for the viewer: buttons, and the frames that they lead to."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from durak.frames.choices import Choice, Question
from durak.frames.lines import move_label
from durak.frames.timeline import Frame, Timeline, frame
from durak.model.cards import Cards
from durak.replays import Verified


class Offer(NamedTuple):
    """A button that is on offer while exactly these `cards` are picked, and leads to a `frame`."""

    label: str
    cards: Cards
    frame: int


class Panel(NamedTuple):
    seat: int
    text: str | None
    answer: int
    cards: Cards
    offers: list[Offer]


@dataclass
class Quiz:
    """`frames` are numbered on from the timeline's own.

    `links` tells the script, by frame, which `panel` to show, where `back` and `next` lead, and at which
    `stop` of the timeline the reader stands. A `veiled` replay was not written as a question, so its title and
    opening note may tell the answer. `verdicts` gives, by frame, a refuted move's attribute of `quiz-verdict`.
    """

    questions: list[Panel] = field(default_factory=list)
    frames: list[Frame] = field(default_factory=list)
    links: dict[int, dict[str, object]] = field(default_factory=dict)
    verdicts: dict[int, str] = field(default_factory=dict)
    veiled: bool = False
    #: The anchor of the part of the page to which the last button leads, if it is not to start over.
    then: str | None = None
    #: In a puzzle, whose first answer is proved, the frame that poses it. The later ones are its solution.
    posed: int | None = None

    @property
    def answers(self) -> set[int]:
        return {question.answer for question in self.questions}


def quiz(verified: Verified, timeline: Timeline, questions: Sequence[Question]) -> Quiz:
    if not questions:
        return Quiz()
    lang, names, count = timeline.lang, timeline.names, len(timeline.frames)
    made = Quiz(veiled=not any(moment.ask for moment in verified.moments))
    made.links[count - 1] = {"panel": "restart"}
    for number, question in enumerate(questions):
        stop, offers = question.stop, []
        proved = verified.moments[question.answer].parent in verified.proved
        if proved and number == 0:
            made.posed = stop
        made.links[stop] = {"panel": number}
        for choice in question.choices:
            first = count + len(made.frames)
            for index, moment in enumerate(choice.line, first):
                parent = stop if moment.parent is None else first + moment.parent
                made.frames.append(frame(replace(moment, parent=parent), names, lang))
                made.links[index] = {"stop": stop}
            if choice.line:
                # A refusal leaves the table as it was, so the question stays open under it.
                panel = number if choice.line[0].kind == "refuse" else "again"
                made.links[first]["back"] = stop
                made.links[first + len(choice.line) - 1] |= {"next": stop, "panel": panel}
            if proved and (verdict := _verdict(choice, question.seat)):
                made.verdicts[first] = verdict
            elif choice.line and choice.line[0].note:
                made.verdicts[first] = "noted"
            label = move_label(verified.moments[stop].state, choice.move, lang)
            offers.append(Offer(label, choice.move.cards, first if choice.line else question.answer))
        text = question.text.in_language(lang) if question.text else None
        made.questions.append(Panel(question.seat, text, question.answer, question.cards, offers))
    return made


def _verdict(choice: Choice, seat: int) -> str | None:
    """How the line ends for the seat, if it goes on to the end of the game and the seat does not win."""
    result = choice.line[-1].state.result if len(choice.line) > 1 else None
    if result is None:
        return None
    if not result.winners:
        return "draws"
    lost = seat in result.losers if result.losers else seat not in result.winners
    return "loses" if lost else None
