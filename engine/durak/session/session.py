"""A game in progress, with everything that has happened in it: what the terminal and the play page both drive."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from durak.computer.knowledge import Knowledge
from durak.computer.memory import Memory
from durak.games.core.layout import Layout
from durak.games.core.options import Settings
from durak.games.core.variant import Variant
from durak.language.narration import sentence
from durak.language.notation import parse_move
from durak.model.errors import IllegalMove
from durak.model.events import Event
from durak.model.moves import Move
from durak.model.text import Text
from durak.replays.model import FORMAT, Played
from durak.replays.other_rules import Agreement, Turn, house_rules_seen_to_allow, would_allow
from durak.replays.seats import labels
from durak.replays.verifier import Moment, Verified, attempt, turns_to
from durak.replays.writer import replay_text
from durak.state import State, rule_and_alternatives, view_from

_COMPASS = {2: "SN", 3: "SWE", 4: "SWNE"}


def seat_names(players: int) -> tuple[str, ...]:
    """Compass points from South while there are enough of them, and P1, P2… for a larger table."""
    return tuple(_COMPASS.get(players) or (f"P{seat + 1}" for seat in range(players)))


def _names(seats: Sequence[str], lang: str) -> list[str]:
    return [label["long"] for label in labels(seats, lang)]


@dataclass(frozen=True)
class _Refusal(Text):
    """Why a move is refused, with the seats' names in the language that is asked for."""

    event: Event
    seats: tuple[str, ...]

    def __getitem__(self, lang: str) -> str:
        return sentence(self.event, _names(self.seats, lang), lang)


class Session:
    """`moments` holds the start and then one moment for each move."""

    def __init__(self, variant: Variant, layout: Layout, moves: Iterable[Move | str] = ()) -> None:
        self.variant = variant
        self.layout = layout
        #: The format of the replay that the game began in. Its defaults are no choice of the players'.
        self.begun_in = FORMAT
        events: list[Event] = []
        state = State(variant, variant.start(layout, events.append))
        self.moments = [Moment("start", state, events=tuple(events))]
        for move in moves:
            self.play(move)

    @classmethod
    def deal(cls, variant: Variant, rng: Random, seats: tuple[str, ...] = ()) -> Self:
        return cls(variant, variant.shuffle(rng, seats or seat_names(variant.players)))

    @classmethod
    def from_replay(cls, verified: Verified, index: int = -1) -> Self:
        """The game as it stands at one of a replay's moments, which may be in a side line."""
        session = cls(verified.replay.variant, verified.replay.layout)
        session.begun_in = verified.replay.format
        for turn in turns_to(verified.moments, index):
            session.play(turn.move, turn.seat)
        return session

    @classmethod
    def from_main_line(cls, verified: Verified) -> Self:
        """The game at the end of a replay, whose last moments may be a side line's."""
        return cls.from_replay(verified, max(i for i, each in enumerate(verified.moments) if not each.depth))

    @property
    def state(self) -> State:
        return self.moments[-1].state

    @property
    def moves(self) -> list[Move]:
        return [moment.move for moment in self.moments if moment.move]

    @property
    def chosen(self) -> Settings:
        """The options that the players have chosen."""
        return self.variant.changed_settings(self.begun_in)

    def names(self, lang: str) -> list[str]:
        """The seats as a reader knows them."""
        return _names(self.layout.seats, lang)

    def play(self, move: Move | str, seat: int | None = None) -> Moment:
        """Make a move, by default for the seat whose turn it is. Raises `UnreadableMove`, or `IllegalMove`."""
        move = parse_move(move) if isinstance(move, str) else move
        seat = (self.state.turn or 0) if seat is None else seat
        outcome = attempt(Moment("move", self.state), seat, move)
        if isinstance(outcome, Event):
            reason = _Refusal(outcome, self.layout.seats) + rule_and_alternatives(self.state, outcome)
            hint = would_allow(self.house_rules_allowing(seat, move))
            raise IllegalMove(reason + hint if hint else reason, outcome.rule.id)
        self.moments.append(replace(outcome, parent=len(self.moments) - 1))
        return self.moments[-1]

    def house_rules_allowing(self, seat: int, move: Move) -> list[Agreement]:
        """The other agreements under which a move that is refused now would be legal, as far as `seat` can tell."""
        turns = [*turns_to(self.moments, -1), Turn(self.state, seat, move)]
        return house_rules_seen_to_allow(self.variant, turns)

    def undo(self, seats: Collection[int] | None = None) -> bool:
        """Take back the last move by one of `seats` (by anyone, if not given) and all since. False if there is none."""
        for index in range(len(self.moments) - 1, 0, -1):
            if seats is None or self.moments[index].seat in seats:
                del self.moments[index:]
                return True
        return False

    def knowledge(self, seat: int | None) -> Knowledge:
        """What a seat knows now. `None` is an onlooker."""
        *_, memory = self._remembering(seat)
        return Knowledge(self.state, memory)

    def knowledge_so_far(self, seat: int) -> Iterator[Knowledge]:
        """What a seat knew at each moment."""
        for moment, memory in zip(self.moments, self._remembering(seat), strict=True):
            yield Knowledge(moment.state, memory)

    def _remembering(self, seat: int | None) -> Iterator[Memory]:
        """The seat's one memory, as it stands after each moment in turn."""
        start, *later = self.moments
        memory = Memory(self.variant, seat, view_from(start.state, seat), start.events)
        yield memory
        for moment in later:
            memory.hear(moment.events)
            yield memory

    def replay_text(self, played_by: Sequence[int] = ()) -> str:
        """The game so far as a replay file, which may name the seats that people play."""
        steps = [Played(0, None, m.seat, m.move) for m in self.moments if m.move and m.seat is not None]
        return replay_text(self.variant, self.layout, steps, played_by=played_by)
