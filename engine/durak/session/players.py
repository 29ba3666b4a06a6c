"""Who plays a game in the browser, whose cards may be on the screen, and what a choice of cards means."""

from collections.abc import Iterator
from typing import Literal

from durak.games.core import events as kinds
from durak.games.core.view import unbeaten
from durak.model.cards import Cards
from durak.model.events import Event
from durak.model.moves import Move, Moves
from durak.model.verbs import Verb
from durak.session.session import Session
from durak.state import open_view, refusal, spelled_out

Waits = Literal["player", "computer", "hand-over", "nobody"]
_BARE = ("nothing", "optional-cards")
_WITH_CARDS = ("cards", "optional-cards", "cards-on-targets")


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

    def play(self, chosen: Move) -> Event | None:
        """Make a move, or say why not. One whose word is empty is read as the likeliest kind of move."""
        readings = () if chosen.word else self._readings(chosen)
        move = next(filter(self._makes_sense, readings), chosen)
        if why := self._refusal(move):
            return why
        self.session.play(move)
        self._leave_hands()
        return None

    def forbidden(self) -> Moves:
        """Moves of a single word that a player might expect here, but that a rule forbids."""
        verbs = self.session.variant.verbs.values()
        bare = (Move(verb.word) for verb in verbs if verb.arguments in _BARE and " " not in verb.word)
        return tuple(move for move in bare if self._refusal(move) and self._makes_sense(move))

    def targets(self) -> Cards:
        """The attack cards that are not beaten yet, when the defender is to answer them."""
        view = open_view(self.session.state)
        return unbeaten(view) if view.turn == view.defender else ()

    def _leave_hands(self) -> None:
        """Once the turn has moved on the device may be with anyone, so an undo must not uncover a hand."""
        self._holder = self.viewer

    def _readings(self, chosen: Move) -> Iterator[Move]:
        """The moves that the chosen cards or place could be, the likeliest first."""
        verbs = self.session.variant.verbs.values()
        if chosen.place is not None:
            yield from (Move(verb.word, place=chosen.place) for verb in verbs if verb.arguments == "place")
            return
        # What the first card could have begun says most about what was meant. Nearly any card can be tried
        # against a target, so among those verbs one that needs none says more.
        first = set(chosen.cards[:1])
        begun = {move.word for move in self.session.state.legal_moves() if first.intersection(move.cards)}

        def unlikelihood(verb: Verb) -> tuple[bool, ...]:
            aimed, possible = verb.arguments == "cards-on-targets", verb.word in begun
            if chosen.targets:
                return (not aimed,)
            return not possible, possible and aimed, verb.arguments == "optional-cards"

        for verb in sorted((verb for verb in verbs if verb.arguments in _WITH_CARDS), key=unlikelihood):
            aimed = verb.arguments == "cards-on-targets"
            yield Move(verb.word, chosen.cards, (chosen.targets or self.targets()[:1]) if aimed else ())

    def _makes_sense(self, move: Move) -> bool:
        why = self._refusal(move)
        return why is None or why.kind is not kinds.WRONG_WORD

    def _refusal(self, move: Move) -> Event | None:
        state = self.session.state
        return refusal(state, state.turn or 0, spelled_out(state, move))
