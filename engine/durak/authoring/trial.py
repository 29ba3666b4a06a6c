"""Playing a replay's steps from a guessed start, to learn how wrong the guess is and what it lacks.

The engine decides what is wrong. Unlike the verifier, a trial plays on past a fault wherever it can, so that
of two wrong guesses it can tell the better.
"""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import cast

from durak.authoring.choosing import choices, nearest
from durak.authoring.patterns import Open, OpenPlayed, fits
from durak.authoring.sketch import takes_from_table
from durak.computer.solver import Solver
from durak.games import VERBS, ZONES
from durak.games.core import events as kinds
from durak.games.core import rules
from durak.games.core.layout import Layout
from durak.games.core.view import View, on_table, playable
from durak.model.cards import Card, Cards
from durak.model.errors import SetupError
from durak.model.events import Event
from durak.model.moves import PASS, TAKE, Move, Moves, in_order
from durak.replays.claims import cards_claimed_about, check_claim
from durak.replays.model import Claim, Expected, Played, Refused, Replay, ReplayError, Step, Tried
from durak.replays.verifier import Moment, attempt
from durak.state import State, open_view, play_logged, spelled_out

#: Many starts are tried, so each gets only a short search for a claim about best play.
_PROOF_MOVES = 5000

#: The claims that name a zone's cards, and those that give their number.
CARD_CLAIMS = {name for name, zone in ZONES.items() if not zone.counted}
COUNT_CLAIMS = ZONES.keys() - CARD_CLAIMS
_UNREACHED = 1.5  # A step never reached costs more than a step that is merely wrong.
_MOST_MOVES = 40
_MANNERS = {rule.id for rule in rules.MANNERS}


@dataclass(frozen=True)
class Fault:
    """What went wrong, as hints for a repair.

    `seat` (or the zone of `claim`) lacks the cards `wanted`, has the cards `held`, and would be better without
    those `unwanted`. `named` are the cards that the steps before have named. If the move is `open`,
    any one of the `wanted` may do.
    """

    line: int
    view: View
    named: frozenset[Card]
    seat: int | None
    wanted: Cards = ()
    unwanted: Cards = ()
    held: Cards = ()
    claim: Claim | None = None
    open: bool = False


@dataclass
class Trial:
    """`cost` is zero when every step holds. `sound` counts the steps and claims before the first fault."""

    layout: Layout
    cost: float = 0
    sound: int = 0
    work: int = 1
    faults: list[Fault] = field(default_factory=list)
    bad_start: SetupError | None = None
    stuck: bool = False
    end: State | None = None
    #: What the open moves were taken to be, in reading order.
    chosen: list[Move] = field(default_factory=list)


def size(steps: Sequence[Step]) -> int:
    """How many moves, refusals and claims there are."""
    return sum(
        size(step.steps) if isinstance(step, Tried) else len(step.claims) if isinstance(step, Expected) else 1
        for step in steps
    )


def try_out(replay: Replay, layout: Layout, taste: int = 0) -> Trial:
    trial = Trial(layout)
    try:
        state = State(replay.variant, replay.variant.start(layout))
    except SetupError as error:
        trial.bad_start, trial.cost, trial.sound = error, _UNREACHED * (size(replay.steps) + 2), -1
        return trial
    trial.end = _Walk(replay, trial, taste).follow(replay.steps, Moment("start", state), set())
    return trial


def _lacking(cards: Cards, among: Cards) -> Cards:
    return tuple((Counter(cards) - Counter(among)).elements())


def _playable(state: State) -> Cards:
    return tuple(card for move in islice(state.legal_moves(), _MOST_MOVES) for card in move.cards)


class _Walk:
    def __init__(self, replay: Replay, trial: Trial, taste: int) -> None:
        self.taste = taste
        self.replay = replay
        self.trial = trial
        self.zones = replay.variant.zones

    def follow(self, steps: Sequence[Step], here: Moment, named: set[Card]) -> State:
        trial = self.trial
        for index, step in enumerate(steps):
            match step:
                case Played():
                    if isinstance(step, OpenPlayed):
                        step = self._choose(step, here)
                    after = self._play(step, here, named)
                    if after is None:
                        trial.cost += _UNREACHED * size(steps[index:])
                        trial.stuck = True
                        break
                    here = after
                    named.update(step.move.cards, step.move.targets)
                    self._count()
                case Refused():
                    self._refuse(step, here, named)
                    self._count()
                case Expected():
                    for claim in step.claims:
                        self._claim(claim, here.state, named)
                        self._count()
                case Tried():
                    inner = set(named)
                    self.follow(step.steps, here, inner)
                    named |= inner
        return here.state

    def _choose(self, step: OpenPlayed, here: Moment) -> OpenPlayed:
        """The step with a move that is legal now, or once others have passed; failing that, with the nearest."""
        taste = self.taste << 16 | len(self.trial.chosen)
        while True:
            state = here.state
            self.trial.work += 2
            legal = (
                m
                for m in choices(step, self.replay.variant, state, taste)
                if isinstance(attempt(here, step.seat, m), Moment)
            )
            if (move := next(legal, None)) or state.turn is None or PASS not in state.legal_moves():
                break
            passed = attempt(here, state.turn, PASS)
            assert isinstance(passed, Moment)
            here = passed
        self.trial.chosen.append(move or nearest(step, self.replay.variant, state, taste))
        return replace(step, move=self.trial.chosen[-1])

    def _widened(self, fault: Fault, step: OpenPlayed) -> Fault:
        """Unless a card is simply missing, the move may need another that fits."""
        gaps = [item for item in step.cards if isinstance(item, Open)]
        others = (card for card in self.replay.variant.pack if card not in fault.held)
        wanted = tuple(card for card in others if any(fits(card, gap) for gap in gaps))
        return replace(fault, wanted=fault.wanted or wanted, open=True)

    def _count(self) -> None:
        self.trial.work += 1
        self.trial.sound += not self.trial.faults

    def _note(self, fault: Fault, distance: int = 0) -> None:
        self.trial.faults.append(fault)
        self.trial.work += 2
        self.trial.cost += 1 - 2 / (distance + 4)

    def _play(self, step: Played, here: Moment, named: set[Card]) -> Moment | None:
        """The moment after the move, or `None` if play cannot go on even with the fault overlooked."""
        while isinstance(why := attempt(here, step.seat, step.move), Event):
            state = here.state
            waiting = why.kind in (kinds.OUT_OF_TURN, kinds.WRONG_WORD) and state.turn is not None
            passed = attempt(here, state.turn or 0, PASS) if waiting and PASS in state.legal_moves() else None
            if isinstance(passed, Moment):
                if not self.replay.implied_passes:
                    view = open_view(state)
                    held = playable(view, self.zones, state.turn or 0)
                    self._note(
                        Fault(step.line, view, frozenset(named), state.turn, (), _playable(state), held)
                    )
                here = passed
                continue
            fault = self._move_fault(step, state, why, named)
            self._note(
                self._widened(fault, step) if isinstance(step, OpenPlayed) else fault, len(fault.wanted)
            )
            if why.rule.id in _MANNERS or state.over or not self._can_overlook(step, fault.view):
                return None
            # A game's own rule is broken. Play the move anyway; as it is illegal, the engine may fail on it.
            with suppress(LookupError, ValueError):
                return Moment("move", play_logged(state, spelled_out(state, step.move), None))
            return None
        return why

    def _can_overlook(self, step: Played, view: View) -> bool:
        """Whether a forbidden move leaves a position fit to play on: it only takes cards, or only lays them.

        They must come from the zone whose turn it is to be played from, since the game takes them out of that one.
        """
        move = step.move
        only_lays = bool(move.cards) and not VERBS[move.word].listed
        zones = (playable(view, [zone], step.seat) for zone in self.zones)
        return (only_lays or move.word == TAKE.word) and not _lacking(
            move.cards, next(filter(None, zones), ())
        )

    def _move_fault(self, step: Played | Refused, state: State, why: Event | None, named: set[Card]) -> Fault:
        view, move = open_view(state), step.move
        held = playable(view, self.zones, step.seat)
        pinned = frozenset((*named, *move.cards))
        if takes_from_table(self.replay.variant, move):
            move = replace(move, cards=(), targets=move.cards)
        if wanted := _lacking(move.cards, held):
            return Fault(step.line, view, pinned, step.seat, wanted, (), held)
        if wanted := _lacking(move.targets, on_table(view)):
            return Fault(step.line, view, pinned, None, wanted, (), on_table(view))
        if why and why.kind is kinds.OUT_OF_TURN:
            return Fault(step.line, view, pinned, step.seat, held=held)
        return Fault(step.line, view, pinned, step.seat, (), _playable(state) + view.table[-1:], held)

    def _refuse(self, step: Refused, here: Moment, named: set[Card]) -> None:
        outcome = attempt(here, step.seat, step.move)
        why = outcome if isinstance(outcome, Event) else None
        if why and step.rule in (None, why.rule.id):
            named.update(step.move.cards)
        elif step.rule == rules.HELD.id:
            view = open_view(here.state)
            self._note(Fault(step.line, view, frozenset(named), step.seat, unwanted=step.move.cards))
        else:
            fault = self._move_fault(step, here.state, why, named)
            self._note(fault, len(fault.wanted))

    def _claim(self, claim: Claim, state: State, named: set[Card]) -> None:
        # A proof is slow, so none is attempted for a start that has already failed.
        solver = Solver(0 if self.trial.faults else _PROOF_MOVES)
        try:
            check_claim(claim, state, self.replay.layout.seats, solver)
        except ReplayError:
            fault = self._claim_fault(claim, state, named)
            distance = len(fault.wanted) + len(fault.unwanted)
            if claim.key in COUNT_CLAIMS:
                distance = abs(surplus(claim, fault.view))
            self._note(fault, distance)
        self.trial.work += solver.tried
        if claim.key in CARD_CLAIMS:
            named.update(cast(Cards, claim.value))
        elif claim.key == "legal":
            named.update(card for move in cast(Moves, claim.value) for card in move.cards)

    def _claim_fault(self, claim: Claim, state: State, named: set[Card]) -> Fault:
        view, seat = open_view(state), claim.seat
        cards: Cards = ()
        held: Cards = ()
        unwanted: Cards = ()
        if claim.key in CARD_CLAIMS:
            cards = cast(Cards, claim.value)
            held = cards_claimed_about(claim, view)
            unwanted = _lacking(held, cards)
        elif claim.key == "legal" and view.turn is not None:
            seat, held = view.turn, playable(view, self.zones, view.turn)
            listed: list[Move] = [in_order(spelled_out(state, move)) for move in cast(Moves, claim.value)]
            needed = Counter[Card]()
            for move in listed:
                needed |= Counter(move.cards)
            cards = tuple(needed.elements())
            extra = (move for move in islice(state.legal_moves(), _MOST_MOVES) if move not in listed)
            unwanted = tuple(dict.fromkeys(card for move in extra for card in move.cards))
        elif claim.key == "turn" and claim.value is not None:
            seat = self.replay.layout.seats.index(cast(str, claim.value))
        pinned = frozenset((*named, *cards))
        return Fault(claim.line, view, pinned, seat, _lacking(cards, held), unwanted, held, claim)


def surplus(claim: Claim, view: View) -> int:
    """How many more cards a zone has than the claim says."""
    return len(cards_claimed_about(claim, view)) - cast(int, claim.value)
