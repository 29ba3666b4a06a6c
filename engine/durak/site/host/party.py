"""Who plays a game in the browser, whose cards may be on the screen, and what a choice of cards means."""

from collections.abc import Iterator, Sequence
from typing import Literal

from durak.analysis.sitting import Sitting
from durak.cards import Cards
from durak.events import Event
from durak.games.core import acts
from durak.games.core.state import open_view, refusal, spelled_out
from durak.moves import DRAW, PASS, TAKE, Move, Moves
from durak.notation import WORDS, parse_card

Waits = Literal["player", "computer", "hand-over", "nobody"]


class Party:
    """One reader at `seat` against the computer or, with no `seat`, friends who pass a device round."""

    def __init__(self, sitting: Sitting, seat: int | None) -> None:
        self.sitting = sitting
        self.seat = seat
        self._holder: int | None = None  # The friend who last asked to see their cards.

    @property
    def viewer(self) -> int | None:
        """The seat whose cards may be shown."""
        if self.seat is not None:
            return self.seat
        return self._holder if self._holder == self.sitting.state.turn else None

    @property
    def waits(self) -> Waits:
        state = self.sitting.state
        if state.over:
            return "nobody"
        if state.turn == self.viewer:
            return "player"
        return "hand-over" if self.seat is None else "computer"

    @property
    def can_undo(self) -> bool:
        return any(self.seat in (None, moment.seat) for moment in self.sitting.moments[1:])

    def reveal(self) -> None:
        self._holder = self.sitting.state.turn

    def undo(self) -> None:
        self.sitting.undo(None if self.seat is None else [self.seat])
        self._leave_hands()

    def play(
        self, word: str | None, cards: Sequence[str], targets: Sequence[str], places: Sequence[int]
    ) -> Event | None:
        """Make a move, or say why not. Cards chosen without a `word` are read as the likeliest kind of move."""
        chosen = Move(
            word or "", tuple(map(parse_card, cards)), tuple(map(parse_card, targets)), *places[-1:]
        )
        readings = [chosen] if word else list(self._readings(chosen))
        move = next((each for each in readings if self._makes_sense(each)), readings[0])
        if why := self._refusal(move):
            return why
        self.sitting.play(move)
        self._leave_hands()
        return None

    def forbidden(self) -> Moves:
        """Moves without cards that a player might expect here, but that a rule forbids."""
        return tuple(move for move in (TAKE, PASS, DRAW) if self._refusal(move) and self._makes_sense(move))

    def targets(self) -> Cards:
        """The attack cards that are not beaten yet, when the defender is to answer them."""
        view = open_view(self.sitting.state)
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
        begun = [move.word for move in self.sitting.state.legal_moves() if chosen.cards[0] in move.cards]
        words = ["beat"] if chosen.targets else sorted(begun, key=lambda word: word == "beat")
        for word in (*words, *(word for word in WORDS if word != "flip")):
            yield Move(word, chosen.cards, (chosen.targets or self.targets()[:1]) if word == "beat" else ())

    def _makes_sense(self, move: Move) -> bool:
        why = self._refusal(move)
        return why is None or why.act is not acts.WRONG_WORD

    def _refusal(self, move: Move) -> Event | None:
        state = self.sitting.state
        return refusal(state, state.turn or 0, spelled_out(state, move))
