"""Who plays a game in the browser, whose cards may be on the screen, and what a choice of cards means."""

from collections.abc import Iterator, Sequence
from typing import Literal

from durak.games.core import events as kinds
from durak.language.notation import WORDS, parse_card
from durak.model.cards import Cards
from durak.model.events import Event
from durak.model.moves import DRAW, PASS, TAKE, Move, Moves
from durak.session.session import Session
from durak.state import open_view, refusal, spelled_out

Waits = Literal["player", "computer", "hand-over", "nobody"]


class Players:
    """One reader at `seat` against the computer or, with no `seat`, friends who pass a device round."""

    def __init__(self, session: Session, seat: int | None) -> None:
        self.session = session
        self.seat = seat
        self._holder: int | None = None  # The friend who last asked to see their cards.

    @property
    def viewer(self) -> int | None:
        """The seat whose cards may be shown."""
        if self.seat is not None:
            return self.seat
        return self._holder if self._holder == self.session.state.turn else None

    @property
    def waits(self) -> Waits:
        state = self.session.state
        if state.over:
            return "nobody"
        if state.turn == self.viewer:
            return "player"
        return "hand-over" if self.seat is None else "computer"

    @property
    def can_undo(self) -> bool:
        return any(self.seat in (None, moment.seat) for moment in self.session.moments[1:])

    def reveal(self) -> None:
        self._holder = self.session.state.turn

    def undo(self) -> None:
        self.session.undo(None if self.seat is None else [self.seat])
        self._leave_hands()

    def play(
        self, word: str | None, cards: Sequence[str], targets: Sequence[str], places: Sequence[int]
    ) -> Event | None:
        """Make a move, or say why not. Cards chosen without a `word` are read as the likeliest kind of move."""
        chosen = Move(
            word or "",
            tuple(map(parse_card, cards)),
            tuple(map(parse_card, targets)),
            places[-1] if places else None,
        )
        readings = [chosen] if word else list(self._readings(chosen))
        move = next((each for each in readings if self._makes_sense(each)), readings[0])
        if why := self._refusal(move):
            return why
        self.session.play(move)
        self._leave_hands()
        return None

    def forbidden(self) -> Moves:
        """Moves without cards that a player might expect here, but that a rule forbids."""
        return tuple(move for move in (TAKE, PASS, DRAW) if self._refusal(move) and self._makes_sense(move))

    def targets(self) -> Cards:
        """The attack cards that are not beaten yet, when the defender is to answer them."""
        view = open_view(self.session.state)
        if view.turn != view.defender:
            return ()
        beaten = {place for beat in view.beats for place in beat.on}
        return tuple(card for place, card in enumerate(view.table) if place not in beaten)

    def _leave_hands(self) -> None:
        """Once the turn has moved on the device may be with anyone, so an undo must not uncover a hand."""
        self._holder = self.viewer

    def _readings(self, chosen: Move) -> Iterator[Move]:
        if chosen.place is not None:
            yield Move("flip", place=chosen.place)
            return
        # What the first card could have begun says most about what was meant.
        begun = [move.word for move in self.session.state.legal_moves() if chosen.cards[0] in move.cards]
        words = ["beat"] if chosen.targets else sorted(begun, key=lambda word: word == "beat")
        for word in (*words, *(word for word in WORDS if word != "flip")):
            yield Move(word, chosen.cards, (chosen.targets or self.targets()[:1]) if word == "beat" else ())

    def _makes_sense(self, move: Move) -> bool:
        why = self._refusal(move)
        return why is None or why.kind is not kinds.WRONG_WORD

    def _refusal(self, move: Move) -> Event | None:
        state = self.session.state
        return refusal(state, state.turn or 0, spelled_out(state, move))
