"""Playing a replay through the engine, step by step."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from durak.computer.solver import Solver
from durak.games.core import events as kinds
from durak.games.core.options import spell_settings
from durak.language.narration import Sentence
from durak.model import limits
from durak.model.cards import Card, Cards, spell
from durak.model.errors import DurakError
from durak.model.events import Event
from durak.model.moves import PASS, Move
from durak.model.text import Message, Text, either
from durak.replays.claims import PROVED, check_claim
from durak.replays.model import FORMAT, Expected, Played, Prose, Refused, Replay, ReplayError, Step, Tried
from durak.replays.other_rules import Turn, house_rules_allowing, would_allow
from durak.state import State, play_logged, refusal, rule_and_alternatives, spelled_out

Kind = Literal["start", "move", "refuse", "note", "try"]


@dataclass(frozen=True)
class Moment:
    """One thing for a reader to look at. `parent` is the moment whose state it follows.

    `skipped` holds the events of the players who were passed over since the last real move for having nothing
    to add; each may still write one `pass`.
    """

    kind: Kind
    state: State
    parent: int | None = None
    depth: int = 0
    events: tuple[Event, ...] = ()
    seat: int | None = None
    move: Move | None = None
    note: Prose | None = None
    skipped: tuple[Event, ...] = ()
    ask: Prose | bool = False
    #: Where a move is written, if it is.
    line: int = field(default=1, compare=False)


@dataclass(frozen=True)
class Verified:
    """A true replay. Its moments are in reading order, and become the viewer's frames one for one."""

    replay: Replay
    moments: tuple[Moment, ...]
    #: The moments about which a claim has been proved by search.
    proved: frozenset[int] = frozenset()

    def cited(self) -> dict[str, list[int]]:
        """For each rule that the engine cited, the moments that show it."""
        shown: dict[str, list[int]] = {}
        for index, moment in enumerate(self.moments):
            for rule in dict.fromkeys(event.rule.id for event in moment.events):
                shown.setdefault(rule, []).append(index)
        return shown


def verify(replay: Replay) -> Verified:
    """Raises `ReplayError` at the first step that does not hold."""
    run = _Run(replay)
    try:
        run.follow(replay.steps, 0, 0)
    except ReplayError as error:
        # A hint means trying the file under other rules, and a search that gave up is too slow to repeat.
        gave_up = run.solver.tried > run.solver.budget
        hint = None if gave_up else _old_default_hint(replay) or run.house_rule_hint()
        raise ReplayError(error.text + hint if hint else error.text, error.line, replay.path) from None
    return Verified(replay, tuple(run.moments), frozenset(run.proved))


def holds_without(replay: Replay, options: Collection[str]) -> bool:
    """Whether the replay is true with these options at today's defaults."""
    variant = replay.variant
    others = {name: value for name, value in variant.changed_settings().items() if name not in options}
    try:
        changed = replace(replay, variant=variant.game.variant(variant.players, others))
        _Run(changed).follow(replay.steps, 0, 0)
    except DurakError:
        return False
    return True


def depends_on(replay: Replay, option: str) -> bool:
    """Whether a true replay would be false with `option` left at its default."""
    return not holds_without(replay, (option,))


def turns_to(moments: Sequence[Moment], index: int) -> list[Turn]:
    """The moves that lead to a moment, which may be in a side line. A skipped player's idle pass is left out."""
    turns, moment = [], moments[index]
    while moment.parent is not None:
        before = moments[moment.parent]
        if moment.move and moment.seat is not None and moment.state is not before.state:
            turns.append(Turn(before.state, moment.seat, moment.move))
        moment = before
    return turns[::-1]


def _old_default_hint(replay: Replay) -> Text | None:
    """For a file that is false only because its format gives some option an old default."""
    old = replay.old_defaults
    if not old or not holds_without(replay, old):
        return None
    needed = {name: old[name] for name in old if not holds_without(replay, old.keys() - {name})}
    return Message("replay-old-default", settings=spell_settings(needed or old), format=FORMAT)


def can_be_asked(moments: Sequence[Moment], index: int) -> bool:
    """Whether the moment is a move of the main line, and not the idle pass of a player who was skipped."""
    moment = moments[index]
    return (
        moment.kind == "move" and not moment.depth and moments[moment.parent or 0].state.turn == moment.seat
    )


class _Run:
    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.seats = replay.layout.seats
        self.solver = Solver(limits.PROOF_MOVES)
        self.proved: set[int] = set()
        self._up_to_illegal: list[
            Turn
        ] = []  # Once a written move is refused: the moves that led to it, and that one.
        events: list[Event] = []
        state = State(replay.variant, replay.variant.start(replay.layout, events.append))
        self.moments = [Moment("start", state, events=tuple(events))]

    def follow(self, steps: Sequence[Step], at: int, depth: int) -> None:
        """Verify one line of steps, from the moment with the index `at`."""
        for step in steps:
            here = self.moments[at]
            same_state = Moment("note", here.state, at, depth, note=step.note, skipped=here.skipped)
            match step:
                case Played():
                    for moment in self._moments_of(step, at):
                        at = self._add(replace(moment, parent=at, depth=depth))
                    if step.ask and not can_be_asked(self.moments, at):
                        raise ReplayError(Message("replay-cannot-ask"), step.line)
                case Refused():
                    move, why = self._refused(step, here)
                    self._add(replace(same_state, kind="refuse", events=(why,), seat=step.seat, move=move))
                case Expected():
                    for claim in step.claims:
                        try:
                            check_claim(claim, here.state, self.seats, self.solver)
                        except ReplayError as error:
                            raise self._fault(error.text, error.line, claim.value) from None
                        if claim.key in PROVED:
                            self.proved.add(at)
                    if step.note:
                        self._add(same_state)
                case Tried():
                    self.follow(
                        step.steps, self._add(replace(same_state, kind="try", depth=depth + 1)), depth + 1
                    )

    def house_rule_hint(self) -> Text | None:
        """If the fault was a move that was refused: which house rule would allow it, and how a file says so."""
        if not self._up_to_illegal:
            return None
        allowing = house_rules_allowing(self.replay.variant, self.replay.layout, self._up_to_illegal)
        if not (words := would_allow(allowing)):
            return None
        settings = either(spell_settings({each.option.name: each.value}) for each in allowing)
        return words + Message("replay-set-option", settings=settings)

    def _add(self, moment: Moment) -> int:
        self.moments.append(moment)
        return len(self.moments) - 1

    def _moments_of(self, step: Played, at: int) -> list[Moment]:
        """The step's move, after any passes that the file leaves implied."""
        here = self.moments[at]
        passes: list[Moment] = []
        refusals: list[tuple[State, Event]] = []
        for moment in self._ways_to_wait(here):
            if moment is not here:
                passes.append(moment)
            outcome = attempt(moment, step.seat, step.move)
            if isinstance(outcome, Moment):
                return [*passes, replace(outcome, note=step.note, ask=step.ask, line=step.line)]
            refusals.append((moment.state, outcome))
        # The most telling refusal is one given on the seat's own turn, about the kind of move that it made.
        state, why = min(
            refusals, key=lambda pair: (pair[1].kind is kinds.OUT_OF_TURN, pair[1].kind is kinds.WRONG_WORD)
        )
        self._up_to_illegal = [*turns_to(self.moments, at), Turn(state, step.seat, step.move)]
        written = f"{self.seats[step.seat]} {step.move}"
        fault = Message("replay-illegal", move=written)
        raise self._fault(
            fault + Sentence(why, self.seats) + rule_and_alternatives(state, why), step.line, step.move
        )

    def _ways_to_wait(self, moment: Moment) -> Iterator[Moment]:
        yield moment
        while (
            self.replay.implied_passes
            and moment.state.turn is not None
            and PASS in moment.state.legal_moves()
        ):
            moment = _played(moment.state, moment.state.turn, PASS)
            yield moment

    def _refused(self, step: Refused, here: Moment) -> tuple[Move, Event]:
        why = attempt(here, step.seat, step.move)
        written = f"{self.seats[step.seat]} {step.move}"
        if isinstance(why, Moment):
            fault: Text = Message("replay-not-refused", move=written)
        elif step.rule not in (None, why.rule.id):
            fault = Message(
                "replay-refused-otherwise", move=written, actual=why.rule.id, claimed=step.rule
            ) + Sentence(why, self.seats)
        else:
            return spelled_out(here.state, step.move), why
        raise self._fault(fault, step.line, step.move)

    def _fault(self, text: Text, line: int, written: object) -> ReplayError:
        """The error for a move or a claim, which says so if what is `written` has cards from outside the pack."""
        variant = self.replay.variant
        if strangers := tuple(card for card in dict.fromkeys(_cards_in(written)) if card not in variant.pack):
            text += Message("replay-not-in-pack", cards=spell(strangers))
            if remedy := variant.remedy(strangers):
                text += remedy
        return ReplayError(text, line)


def _cards_in(written: object) -> Cards:
    """The cards that a move or a claim's value names."""
    if isinstance(written, Move):
        return written.targets + written.cards
    if isinstance(written, tuple):
        return tuple(card for item in written for card in _cards_in(item))
    return (written,) if isinstance(written, Card) else ()


def attempt(here: Moment, seat: int, written: Move) -> Moment | Event:
    """The moment after a seat's move, or the reason why it is refused."""
    move = spelled_out(here.state, written)
    why = refusal(here.state, seat, move)
    if why is None:
        return _played(here.state, seat, move)
    skip = next((event for event in here.skipped if event.seat == seat), None)
    if move != PASS or skip is None:
        return why
    others = tuple(event for event in here.skipped if event.seat != seat)
    said = Event(kinds.PASS, skip.rule, seat)
    return Moment("move", here.state, events=(said,), seat=seat, move=move, skipped=others)


def _played(state: State, seat: int, move: Move) -> Moment:
    events: list[Event] = []
    after = play_logged(state, move, events.append, seat)
    skipped = tuple(event for event in events if event.kind in (kinds.SKIPPED, kinds.NO_MORE))
    return Moment("move", after, events=tuple(events), seat=seat, move=move, skipped=skipped)
