"""The "your move" form: all that a reader may try at an asked move, and what the engine makes of each try."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, takewhile

from durak.computer.solver import OverBudget, Solver
from durak.frames.mixtures import mixtures
from durak.games.core import events as kinds
from durak.games.core.view import playable, unbeaten
from durak.model import limits
from durak.model.cards import Cards
from durak.model.moves import Move, in_order
from durak.model.text import Message
from durak.replays.model import Prose, ReplayError
from durak.replays.verifier import Moment, Verified, attempt, can_be_asked
from durak.state import State, moves_of, open_view, spelled_out, variant_of

_MOST_CARDS_TO_PAIR = 8  # With more, the forbidden pairs would outweigh the rest of the page.


@dataclass(frozen=True)
class Choice:
    """A move and the `line` shown for it, which is empty for the answer.

    In a line, a moment's `parent` counts within the line, and is `None` for the position of the question.
    """

    move: Move
    line: tuple[Moment, ...]


@dataclass(frozen=True)
class Question:
    """The viewer waits at the moment `stop` for the move of the moment `answer`."""

    stop: int
    answer: int
    seat: int
    text: Prose | None
    cards: Cards
    choices: tuple[Choice, ...]


def questions(verified: Verified, seat: int | None = None) -> list[Question]:
    """A question for each move that has `ask`, and for every move of `seat`.

    Where the replay has proved a claim about the position, each legal but wrong move is followed by best play.
    Raises `ReplayError` at a move whose replies are too many, or too hard to find.
    """
    solver = Solver()
    moments, variant = verified.moments, verified.replay.variant
    unused = {option.rule.id for option in variant.game.options if variant.settings[option.name] is False}
    asked = []
    for index, moment in enumerate(moments):
        if not (can_be_asked(moments, index) and (moment.ask or moment.seat == seat)):
            continue
        if len(moments[moment.parent or 0].state.legal_moves()) > limits.ANSWERS.most:
            raise ReplayError(limits.ANSWERS.fault, moment.line, verified.replay.path)
        try:
            asked.append(
                _question(moments, index, unused, solver if moment.parent in verified.proved else None)
            )
        except OverBudget:
            fault = Message("replay-ask-over-budget", budget=solver.budget)
            raise ReplayError(fault, moment.line, verified.replay.path) from None
    return asked


def _question(moments: Sequence[Moment], index: int, unused: set[str], solver: Solver | None) -> Question:
    """`unused` are the rules of the options that are off: a move that they would allow is not offered."""
    answer = moments[index]
    assert answer.parent is not None and answer.seat is not None and answer.move is not None
    here, seat, stop = moments[answer.parent], answer.seat, answer.parent
    while moments[stop + 1].kind == "note":
        stop += 1
    cards = tuple(sorted(playable(open_view(here.state), variant_of(here.state).zones, seat)))
    lines = {in_order(move): line for move, line in _written(moments, answer.parent, index)}
    lines[in_order(answer.move)] = ()
    mixed = (move for mixture in mixtures(here.state, seat) for move in mixture.moves())
    for tried in (*moves_of(here.state, seat), *mixed, *_tempting(here.state, cards)):
        move = in_order(spelled_out(here.state, tried))
        if move in lines:
            continue
        outcome = attempt(replace(here, skipped=()), seat, move)
        if isinstance(outcome, Moment):
            replies = solver.best_line(here.state, move)[1:] if solver and seat == here.state.turn else ()
            lines[move] = _side_line(outcome, replies)
        elif outcome.kind is not kinds.WRONG_WORD and outcome.rule.id not in unused:
            lines[move] = (Moment("refuse", here.state, events=(outcome,), seat=seat, move=move),)
    # In an order of their own, so that a choice's place says nothing about it.
    choices = tuple(Choice(move, lines[move]) for move in sorted(lines, key=str))
    return Question(stop, index, seat, answer.ask if isinstance(answer.ask, Prose) else None, cards, choices)


def _written(moments: Sequence[Moment], at: int, answer: int) -> Iterator[tuple[Move, tuple[Moment, ...]]]:
    """The author's refusals and side lines for the asked seat, by the move with which each begins."""
    seat = moments[answer].seat
    for index in range(at + 1, answer):
        moment = moments[index]
        if moment.parent != at:
            continue
        if moment.kind == "refuse" and moment.seat == seat and moment.move:
            yield moment.move, (replace(moment, parent=None),)
        elif moment.kind == "try":
            inside = list(takewhile(lambda each: each.parent != at, moments[index + 1 : answer]))
            first = next((each for each in inside if each.kind == "move" and each.depth == 1), moment)
            if first.seat == seat and first.move:
                skip = inside.index(first)
                rest = (replace(m, parent=(m.parent or 0) - index - 1 - skip) for m in inside[skip + 1 :])
                yield first.move, (replace(first, parent=None, note=_joined(moment.note, first.note)), *rest)


def _joined(first: Prose | None, second: Prose | None) -> Prose | None:
    if first is None or second is None:
        return first or second
    languages = {**first.texts, **second.texts}
    both = {lang: f"{first.in_language(lang)} {second.in_language(lang)}" for lang in languages}
    return Prose(both, first.line)


def _tempting(state: State, cards: Cards) -> Iterator[Move]:
    """Whatever a reader might try with these cards, legal or not."""
    view = open_view(state)
    for verb in variant_of(state).verbs.values():
        if verb.arguments in ("nothing", "optional-cards"):
            yield Move(verb.word)
        if verb.arguments == "cards-on-targets" and view.attacker is not None:
            yield from (Move(verb.word, (card,), (target,)) for target in unbeaten(view) for card in cards)
        elif verb.arguments in ("cards", "optional-cards", "cards-on-targets"):
            yield from (Move(verb.word, (card,)) for card in cards)
    if len(cards) <= _MOST_CARDS_TO_PAIR:
        several = {move.word for move in state.legal_moves() if len(move.cards) > 1 and not move.targets}
        yield from (Move(word, pair) for word in several for pair in combinations(cards, 2))


def _side_line(first: Moment, replies: Sequence[Move]) -> tuple[Moment, ...]:
    line = [replace(first, depth=1)]
    for move in replies:
        outcome = attempt(line[-1], line[-1].state.turn or 0, move)
        if not isinstance(outcome, Moment):
            raise ValueError(f"the refutation of “{first.move}” has the illegal move “{move}”")
        line.append(replace(outcome, parent=len(line) - 1, depth=1))
    return tuple(line)
