"""Who plays a game in the browser, whose cards may be on the screen, and what a choice of cards means."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Literal

from durak.games.core import events as kinds
from durak.games.core.view import unbeaten
from durak.model.cards import Cards
from durak.model.events import Event
from durak.model.moves import PASS, Move, Moves
from durak.model.verbs import Verb
from durak.replays.other_rules import Agreement, nearby_variants
from durak.replays.verifier import Moment
from durak.session.levels import USUAL_LEVEL, Level
from durak.session.series import FirstLead, Series
from durak.session.session import Session
from durak.state import moves_of, open_view, position_of, refusal, spelled_out

Waits = Literal["player", "computer", "hand-over", "nobody"]
_BARE = ("nothing", "optional-cards")
_WITH_CARDS = ("cards", "optional-cards", "cards-on-targets")


class Players:
    """One reader at `seat` against the computer or, with no `seat`, friends who pass a device round."""

    def __init__(
        self, session: Session, seat: int | None, series: Series | None = None, level: Level = USUAL_LEVEL
    ) -> None:
        self.session = session
        self.seat = seat
        self.level = level
        self.series = series or Series.begin(session.variant.players)
        self._holder: int | None = None  # The friend who last asked to see their cards.
        self._waited: Moment | None = None  # When the reader last chose not to step in.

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
        if state.turn == self.viewer or self.may_step_in:
            return "player"
        return "hand-over" if self.seat is None else "computer"

    @property
    def may_step_in(self) -> bool:
        """Whether the computer is to wait, because the reader could move without being asked.

        So no tap races the computer's move. A reader who has declined is left alone until the table changes.
        """
        state = self.session.state
        if self.seat is None or state.turn == self.seat or not moves_of(state, self.seat):
            return False
        for moment in reversed(self.session.moments):
            if moment is self._waited or (moment.move, moment.seat) == (PASS, self.seat):
                return False
            if moment.move != PASS:
                break
        return True

    @property
    def mover(self) -> int:
        """The seat for which cards are chosen."""
        return (self.session.state.turn or 0) if self.seat is None else self.seat

    @property
    def can_undo(self) -> bool:
        return any(self.seat in (None, moment.seat) for moment in self.session.moments[1:])

    def next_deal(self, first_lead: FirstLead, rng: Random) -> "Players":
        """The same table for another deal. The reader keeps their place, though its number changes."""
        session, series = self.series.next_deal(self.session, first_lead, rng)
        if self.seat is None:
            return Players(session, None, series)
        seat = session.layout.seats.index(self.session.layout.seats[self.seat])
        return Players(session, seat, series, self.level)

    def reveal(self) -> None:
        self._holder = self.session.state.turn

    def wait(self) -> None:
        """Let the computer move, and do not step in."""
        self._waited = self.session.moments[-1]

    def undo(self) -> None:
        self._waited = None
        self.session.undo(None if self.seat is None else [self.seat])
        self._leave_hands()

    def play(self, chosen: Move) -> Event | None:
        """Make a move, or say why not. One whose word is empty is read as the likeliest kind of move."""
        readings = () if chosen.word else self._readings(chosen)
        move = next(filter(self._makes_sense, readings), chosen)
        if why := self._refusal(move):
            return why
        self.session.play(move, self.mover)
        self._leave_hands()
        return None

    def house_rules_allowing(self, chosen: Move) -> list[Agreement]:
        """The agreements that would allow a refused choice in any of its readings, one for each option."""
        variant, readings = self.session.variant, [chosen]
        if not chosen.word:
            readings = list(filter(self._makes_sense, self._readings(chosen)))
            if not chosen.targets:
                aimed = [move for move in readings if move.targets]
                readings += [replace(move, targets=(card,)) for move in aimed for card in self.targets()]
            # A house rule may bring a kind of move that this table lacks.
            words = {
                verb.word: verb for _, other in nearby_variants(variant) for verb in other.verbs.values()
            }
            new = (
                word
                for word, verb in words.items()
                if word not in variant.verbs and verb.arguments == "cards"
            )
            readings += [Move(word, chosen.cards) for word in new if chosen.cards]
        found: dict[str, Agreement] = {}
        for move in readings:
            for agreement in self.session.house_rules_allowing(self.mover, move):
                found.setdefault(agreement.option.name, agreement)
        return list(found.values())

    def forbidden(self) -> Moves:
        """Moves of a single word that a player might expect here, but that a rule forbids."""
        if self.may_step_in:
            return ()
        verbs = self.session.variant.verbs.values()
        bare = (Move(verb.word) for verb in verbs if verb.arguments in _BARE and " " not in verb.word)
        return tuple(move for move in bare if self._refusal(move) and self._makes_sense(move))

    def targets(self) -> Cards:
        """The attack cards that are not beaten yet, when the defender is to answer them."""
        view = open_view(self.session.state)
        return unbeaten(view) if self.mover == view.turn == view.defender else ()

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
        # Next comes a move that the cards are made for, though something else forbids it.
        at, first = position_of(self.session.state), set(chosen.cards[:1])
        begun = {
            move.word for move in moves_of(self.session.state, self.mover) if first.intersection(move.cards)
        }

        def unlikelihood(verb: Verb) -> tuple[bool, ...]:
            aimed, possible = verb.arguments == "cards-on-targets", verb.word in begun
            if chosen.targets:
                return (not aimed,)
            fitting = at.play.is_made_for(at, Move(verb.word, chosen.cards))
            return not possible, possible and aimed, not fitting, verb.arguments == "optional-cards"

        for verb in sorted((verb for verb in verbs if verb.arguments in _WITH_CARDS), key=unlikelihood):
            aimed = verb.arguments == "cards-on-targets"
            yield Move(verb.word, chosen.cards, (chosen.targets or self._aim(chosen.cards)) if aimed else ())

    def _aim(self, cards: Cards) -> Cards:
        """The attack card that was most likely meant: one of the same suit, or else the first."""
        suits = {card.suit for card in cards}
        return tuple(sorted(self.targets(), key=lambda target: target.suit not in suits)[:1])

    def _makes_sense(self, move: Move) -> bool:
        why = self._refusal(move)
        return why is None or why.kind not in (kinds.WRONG_WORD, kinds.OUT_OF_TURN)

    def _refusal(self, move: Move) -> Event | None:
        state = self.session.state
        return refusal(state, self.mover, spelled_out(state, move))
