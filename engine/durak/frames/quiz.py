"""A replay's questions in one language, laid out for the viewer: buttons, and the frames that they lead to."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from durak.frames.choices import Choice, Question
from durak.frames.timeline import Frame, Timeline, frame, offer
from durak.replays import Verified


class Offer(NamedTuple):
    """A button that is on offer while exactly these `cards` are picked, and leads to a `frame`."""

    label: str
    cards: list[str]
    frame: int


class Panel(NamedTuple):
    seat: int
    text: str | None
    answer: int
    cards: list[str]
    offers: list[Offer]


@dataclass
class Quiz:
    """`frames` are numbered on from the film's own.

    `links` tells the script, by frame, which `panel` to show, where `back` and `next` lead, and at which
    `stop` of the film the reader stands. A `veiled` film was not written as a question, so its title and
    opening note may tell the answer. `verdicts` names the viewer's word for each refuted move, by frame.
    """

    questions: list[Panel] = field(default_factory=list)
    frames: list[Frame] = field(default_factory=list)
    links: dict[int, dict[str, object]] = field(default_factory=dict)
    verdicts: dict[int, str] = field(default_factory=dict)
    veiled: bool = False

    @property
    def answers(self) -> set[int]:
        return {question.answer for question in self.questions}


def quiz(verified: Verified, film: Timeline, questions: Sequence[Question]) -> Quiz:
    if not questions:
        return Quiz()
    lang, names, count = film["lang"], [seat["long"] for seat in film["seats"]], len(film["frames"])
    made = Quiz(veiled=not any(moment.ask for moment in verified.moments))
    made.links[count - 1] = {"panel": "restart"}
    for number, question in enumerate(questions):
        stop, offers = question.stop, []
        proved = verified.moments[question.answer].parent in verified.proved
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
            cards = [card.name for card in choice.move.cards]
            label = offer(verified.moments[stop].state, choice.move, lang)
            offers.append(Offer(label, cards, first if choice.line else question.answer))
        text = question.text.in_language(lang) if question.text else None
        cards = [card.name for card in question.cards]
        made.questions.append(Panel(question.seat, text, question.answer, cards, offers))
    return made


def _verdict(choice: Choice, seat: int) -> str | None:
    """How the line ends for the seat, if it goes on to the end of the game and the seat does not win."""
    result = choice.line[-1].state.result if len(choice.line) > 1 else None
    if result is None:
        return None
    if result.winner is None:
        return "draws"
    return "loses" if result.loser == seat or (result.loser is None and result.winner != seat) else None
