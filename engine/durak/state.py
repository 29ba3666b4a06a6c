"""The immutable state of a game: the one door through which moves are played."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import Any

from durak.games import GAMES
from durak.games.core import events, rules
from durak.games.core.options import Settings, spell_settings
from durak.games.core.position import Position
from durak.games.core.variant import Variant
from durak.games.core.view import Result, View, seen_in, to_answer
from durak.games.core.zones import DISCARD
from durak.language.narration import Sentence
from durak.language.notation import parse_move
from durak.model.errors import DurakError, IllegalMove
from durak.model.events import Event, Log
from durak.model.moves import Move, form, in_order
from durak.model.text import Message, Text, either

_new = object.__new__


class State:
    """A moment in a game. Get one from `durak.deal`; `play` gives the next and leaves this one as it is."""

    __slots__ = ("_at", "_legal", "_variant")

    def __init__(self, variant: Variant, at: Position) -> None:
        self._variant = variant
        self._at = at
        self._legal: Sequence[Move] = () if at.result else at.play.moves(at)

    def __repr__(self) -> str:
        return f"<State of {self._variant.game.id}: {self.result or f'seat {self.turn} to move'}>"

    def __eq__(self, other: object) -> bool:
        return self._identity() == other._identity() if isinstance(other, State) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._identity())

    def _identity(self) -> Hashable:
        """Where every card lies, and all else that decides the play; but not the order that led here."""
        at = self._at
        view = at.view(lambda zone, cards: tuple(sorted(cards)) if zone == DISCARD else cards)
        view = replace(view, beats=tuple(sorted(view.beats)))
        return self._variant, view, tuple(view.zones.values()), at.play.key(at)

    def __reduce__(self) -> tuple[object, ...]:
        variant, at = self._variant, self._at
        fields = {name: getattr(at, name) for name in at.__dataclass_fields__ if name != "play"}
        stage = variant.play.stages().index(at.play)
        return _unpickled, (variant.game.id, variant.players, dict(variant.settings), stage, type(at), fields)

    def __deepcopy__(self, memo: object) -> "State":
        return self

    @property
    def turn(self) -> int | None:
        """The seat to move, counting from 0; `None` once the game is over."""
        return None if self._at.result else self._at.turn

    @property
    def over(self) -> bool:
        return self._at.result is not None

    @property
    def result(self) -> Result | None:
        return self._at.result

    def legal_moves(self) -> Sequence[Move]:
        """Every move open to the seat whose turn it is; none once the game is over."""
        return self._legal

    def play(self, move: Move | str, seat: int | None = None) -> "State":
        """The state after a move, given as such or as text. Raises `UnreadableMove` or `IllegalMove`.

        It is made by the seat whose turn it is, unless another `seat` is named.
        """
        # A move taken from `legal_moves` is found by identity, which spares a call to `__eq__` for each one.
        for legal in self._legal:
            if legal is move and seat is None:
                break
        else:
            return _play_checked(self, move, seat)
        at = self._at
        at = at.play.apply(at.copy(), legal, None)
        after = _new(State)  # Spares a call to `__init__` on the hottest path there is.
        after._variant, after._at, after._legal = self._variant, at, () if at.result else at.play.moves(at)
        return after

    def view(self, seat: int) -> View:
        """What one seat can see; every hidden card is `None`."""
        _check_seat(self, seat)
        return view_from(self, seat)


def _unpickled(
    game: str, players: int, settings: Settings, stage: int, kind: type[Position], fields: dict[str, Any]
) -> State:
    variant = GAMES[game].variant(players, settings)
    return State(variant, kind(play=variant.play.stages()[stage], **fields))


# The functions below serve the rest of the package; they are not methods so that `State` stays small.


def variant_of(state: State) -> Variant:
    return state._variant


def open_view(state: State) -> View:
    """Everything on the table, hidden cards too."""
    return state._at.view()


def view_from(state: State, seat: int | None) -> View:
    """What `seat` sees. `None` is an onlooker."""
    return state._at.view(lambda zone, cards: seen_in(zone, cards, seat))


def position_of(state: State) -> Position:
    """For reading only: copy it before playing on it."""
    return state._at


def spelled_out(state: State, move: Move) -> Move:
    """A move in its listed form, its cards still in the order written."""
    return state._at.play.spelled_out(state._at, move)


def refusal(state: State, seat: int, move: Move) -> Event | None:
    """Why `seat` may not make this spelled-out move, or `None` if it may."""
    at = state._at
    if at.result:
        return Event(events.TOO_LATE, state._variant.game.rules_by_id[at.result.rule])
    if seat != at.turn:
        stepped_in = at.play.step_in(at, seat, move)
        if stepped_in is None:
            return Event(events.OUT_OF_TURN, rules.TURN, seat, other=at.turn)
        return refusal(State(state._variant, stepped_in), seat, move)
    if in_order(move) in state.legal_moves():
        return None
    if form(move) not in at.play.words(at):
        return _wrong_word(state)
    if lacking := Counter(move.cards) - Counter(at.play.held(at)):
        named = tuple(card for card in move.cards if card in lacking)
        return Event(events.NOT_HELD, rules.HELD, seat, named)
    return None if at.play.accepts_unlisted(at, in_order(move)) else at.play.refusal(at, move)


def _wrong_word(state: State) -> Event:
    """The refusal of a kind of move, with the kinds that are open instead."""
    at, verbs = state._at, state._variant.verbs
    words = dict.fromkeys(move.word for move in state.legal_moves())
    instead = either(verbs[word].deed(Move(word)) for word in words)
    faced = to_answer(at.view())
    return Event(events.WRONG_WORD, rules.WORD, at.turn, targets=faced, number=len(faced), instead=instead)


def play_logged(state: State, move: Move, log: Log, seat: int | None = None) -> State:
    """Play a spelled-out move that `refusal` has let through, and report its events."""
    at = state._at
    stepped_in = None if seat is None or seat == at.turn else at.play.step_in(at, seat, move)
    return State(state._variant, at.play.apply(stepped_in or at.copy(), move, log))


def moves_of(state: State, seat: int) -> Sequence[Move]:
    """The legal moves if it is this seat's turn; otherwise those that it may make without being asked."""
    at, variant = state._at, state._variant
    if at.result or seat == at.turn:
        return state.legal_moves()
    return [
        move
        for word in variant.verbs
        if (stepped_in := at.play.step_in(at, seat, Move(word)))
        for move in State(variant, stepped_in).legal_moves()
        if move.word == word
    ]


def under_other_rules(state: State, variant: Variant) -> State | None:
    """The same cards and turn in another variant of the game, if that has a stage and sides to match."""
    at, ours, theirs = state._at.copy(), state._variant.play.stages(), variant.play.stages()
    if len(ours) != len(theirs) or variant.sides != state._variant.sides:
        return None
    play = theirs[ours.index(at.play)]
    if type(play) is not type(at.play):
        return None
    at.play = play
    return State(variant, at)


def rule_and_alternatives(state: State, why: Event, most: int = 12) -> Text:
    """The end of a message about an illegal move: the rule in words, and the moves that were legal."""
    settings = state._variant.settings
    rule = state._variant.game.rules_by_id[why.rule.id].under(settings)
    if needs := rule.needs(settings):
        words = Message("rule-not-in-force", id=rule.id, needs=spell_settings(needs))
    else:
        words = Message("rule-in-full", id=rule.id, text=rule.text)
    legal = state.legal_moves()
    if not legal:
        return words
    moves = "; ".join(map(str, legal[:most]))
    if (more := len(legal) - most) > 0:
        return words + Message("legal-moves-and-more", moves=moves, more=more)
    return words + Message("legal-moves", moves=moves)


def _check_seat(state: State, seat: object) -> None:
    if not isinstance(seat, int) or seat not in range(state._variant.players):
        raise DurakError(Message("no-such-seat-number", last=state._variant.players - 1, seat=repr(seat)))


def _play_checked(state: State, given: Move | str, seat: int | None) -> State:
    seat = state._at.turn if seat is None else seat
    _check_seat(state, seat)
    move = spelled_out(state, given if isinstance(given, Move) else parse_move(str(given)))
    if why := refusal(state, seat, move):
        seats = tuple(f"#{each}" for each in range(state._variant.players))
        fault = Message("illegal-move", move=str(move)) + Sentence(why, seats)
        raise IllegalMove(fault + rule_and_alternatives(state, why), why.rule.id)
    return play_logged(state, move, None, seat)
