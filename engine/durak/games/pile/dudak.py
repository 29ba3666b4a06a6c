"""Dudák: each player chooses when to declare a trump suit, and until then lifts cards instead of taking."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from random import Random
from typing import cast

from durak.games.core import events
from durak.games.core import rules as common
from durak.games.core.dealing import AllDealt
from durak.games.core.game import Game, Kin, Origin
from durak.games.core.layout import Layout
from durak.games.core.parts import Parts
from durak.games.core.position import Position, position
from durak.games.core.traits import Traits
from durak.games.core.view import View
from durak.games.core.worth import Worth, own_hand
from durak.games.core.zones import DISCARD, HANDS, TABLE
from durak.games.pile import rules
from durak.games.pile.own_trumps import OwnTrumps, named_trumps
from durak.games.pile.play import Pile, PilePosition
from durak.model.cards import CARDS, SUITS, Cards, Suit, pack, without
from durak.model.events import Event, EventKind, Log, moved
from durak.model.moves import Move, Moves
from durak.model.rules import Gist, Rule
from durak.model.text import Message
from durak.model.verbs import Verb
from durak.model.zones import Audience, Zone

_PACK_SIZE = 32
_DROPPED_BY_THREE = (CARDS["7♠"], CARDS["7♣"])

DEAL = Rule("dudak.deal", wording=Message("rule-dudak-deal", pack=_PACK_SIZE))

ANSWER = Rule("dudak.answer")

BEAT = Rule("dudak.beat")

LIFT = Rule("dudak.lift")

DECLARE = Rule("dudak.declare")

LAST_SUIT = Rule("dudak.last-suit")

TAKE = Rule("dudak.take")

LAST_CARD = Rule("dudak.last-card")

#: The cards that the player to move has lifted off the pile, the earliest first.
LIFTED = Zone("lifted", "pile", seen_by=Audience.EVERYONE, in_position=False)

LIFT_VERB = Verb("lift", listed=Message("verb-lift.listed"), confirmed=True)
DECLARE_VERB = Verb("declare", "suit", listed=Message("verb-declare.listed"))

_LIFT = Move("lift")
_DECLARATIONS = {suit: Move("declare", suit=suit) for suit in SUITS}

_DECLARES = EventKind("dudak-declares")
_GETS_LAST_SUIT = EventKind("dudak-gets-last-suit")
_LIFTS = EventKind("dudak-lifts", TABLE, LIFTED)
_KEEPS_LIFTED = EventKind("dudak-keeps-lifted", LIFTED, HANDS)
_CLEARS = EventKind("dudak-clears")

_ONLY_IN_SUIT = EventKind("dudak-only-in-suit")
_NO_TAKE = EventKind("dudak-no-take")
_NO_LIFT = EventKind("dudak-no-lift")
_HAS_TRUMPS = EventKind("dudak-has-trumps")
_DECLARES_LATE = EventKind("dudak-declares-late")
_SUIT_TAKEN = EventKind("dudak-suit-taken")
_NO_SUIT_NAMED = EventKind("dudak-no-suit-named")


@position
class DudakPosition(PilePosition):
    lifted: Cards = ()


def _lifted(at: PilePosition) -> Cards:
    return cast(DudakPosition, at).lifted


def _free_suits(trumps: Sequence[Suit | None]) -> list[Suit]:
    return [suit for suit in SUITS if suit not in trumps]


def _give_last_suit(at: PilePosition, log: Log) -> None:
    """With one suit left and one seat without any, that seat has it."""
    free = _free_suits(at.trumps)
    if len(free) == 1 and None in at.trumps:
        if log:
            log(Event(_GETS_LAST_SUIT, LAST_SUIT, at.trumps.index(None), suit=free[0]))
        at.trumps = tuple([suit or free[0] for suit in at.trumps])


class NoTrumpsYet(AllDealt):
    trump_fact = Message("fact-trump-declared")


@dataclass(frozen=True, eq=False, kw_only=True)
class Dudak(OwnTrumps):
    zones: tuple[Zone, ...] = (*Pile.zones, LIFTED)
    verbs: tuple[Verb, ...] = (*Pile.verbs, LIFT_VERB, DECLARE_VERB)
    trumps_optional = True
    position_class = DudakPosition

    def start(self, layout: Layout, log: Log) -> PilePosition:
        at = super().start(layout, log)
        _give_last_suit(at, log)
        return at

    def first_trumps(self, layout: Layout) -> tuple[Suit | None, ...]:
        return named_trumps(layout, required=False)

    def traits(self) -> Traits:
        return super().traits() | {"take": Message("trait-take-lift")}

    def taking_moves(self, at: PilePosition) -> Moves:
        return super().taking_moves(at) if self.trump(at) else (_LIFT,)

    def moves(self, at: PilePosition) -> Moves:
        moves = super().moves(at)
        if self.trump(at) or at.adding or _lifted(at):
            return moves
        return (*moves, *(_DECLARATIONS[suit] for suit in _free_suits(at.trumps)))

    def words(self, at: PilePosition) -> Collection[str]:
        faces_a_card = at.table and not at.adding
        return (*super().words(at), "declare", *(("lift",) if faces_a_card else ()))

    def refusal(self, at: PilePosition, move: Move) -> Event:
        own = self.trump(at)
        if move.word == "declare":
            return self._why_not_declare(at, move.suit)
        if move.word == "lift":
            return Event(_NO_LIFT, TAKE, at.turn, suit=own)
        if move.word == "take":
            return Event(_NO_TAKE, LIFT, at.turn)
        why = super().refusal(at, move)
        return why._replace(kind=_ONLY_IN_SUIT) if why.kind == events.ONLY_IN_SUIT else why

    def _why_not_declare(self, at: PilePosition, suit: Suit | None) -> Event:
        if own := self.trump(at):
            return Event(_HAS_TRUMPS, DECLARE, at.turn, suit=own)
        if at.adding or _lifted(at):
            return Event(_DECLARES_LATE, DECLARE, at.turn)
        if suit and suit in at.trumps:
            return Event(_SUIT_TAKEN, DECLARE, at.turn, other=at.trumps.index(suit), suit=suit)
        return Event(_NO_SUIT_NAMED, DECLARE, at.turn)

    def apply(self, at: PilePosition, move: Move, log: Log) -> Position:
        if move.word == "declare":
            self._declare(at, move.suit, log)
        elif move.word == "lift":
            self._lift(cast(DudakPosition, at), log)
        else:
            super().apply(at, move, log)
        return at

    def _declare(self, at: PilePosition, suit: Suit | None, log: Log) -> None:
        if log:
            log(Event(_DECLARES, DECLARE, at.turn, suit=suit))
        at.trumps = (*at.trumps[: at.turn], suit, *at.trumps[at.turn + 1 :])
        _give_last_suit(at, log)

    def _lift(self, at: DudakPosition, log: Log) -> None:
        top, at.table = at.table[-1:], at.table[:-1]
        at.lifted += top
        if log:
            log(Event(_LIFTS, LIFT, at.turn, top))
        if not at.table:
            self._keep_lifted(at, log)
            at.turn = at.after(at.turn)
        if log:
            log(Event(events.FACES if at.table else events.LEADS_NEXT, LIFT, at.turn, at.table[-1:]))

    def _keep_lifted(self, at: DudakPosition, log: Log) -> None:
        if log:
            log(Event(_KEEPS_LIFTED, LIFT, at.turn, at.lifted))
        at.receive(at.turn, at.lifted)
        at.lifted = ()

    def lay(self, at: PilePosition, move: Move, log: Log) -> None:
        super().lay(at, move, log)
        if _lifted(at):
            self._keep_lifted(cast(DudakPosition, at), log)

    def after_last_beat(self, at: PilePosition, log: Log) -> None:
        if log:
            log(Event(_CLEARS, LAST_CARD, at.turn))
            log(moved(LAST_CARD, at.turn, at.table, TABLE, DISCARD))
        at.discard, at.table = at.discard + at.table, ()

    def sensible_move(self, view: View, moves: Sequence[Move], worth: Worth, rng: Random) -> Move:
        """Lifting costs a card or two and a take the whole pile, so declare only for a trump that is needed now."""
        plays = [move for move in moves if move.word != "declare"]
        if len(plays) < len(moves) and plays == [_LIFT] and (suit := _suit_to_declare(view)):
            return _DECLARATIONS[suit]
        return super().sensible_move(view, plays, worth, rng)


def _suit_to_declare(view: View) -> Suit | None:
    """The longest free suit that would trump the top card, if it is a third of the hand."""
    hand = own_hand(view)
    ranks = {
        suit: [card.rank for card in hand if card.suit == suit]
        for suit in _free_suits(view.trumps)
        if suit != view.table[-1].suit
    }
    best = max(ranks, key=lambda suit: (len(ranks[suit]), sum(ranks[suit])), default=None)
    return best if best and 3 * len(ranks[best]) >= len(hand) else None


def _assemble(players: int) -> Parts:
    cards = without(pack(_PACK_SIZE), _DROPPED_BY_THREE if players == 3 else ())
    return Parts(cards, NoTrumpsYet(DEAL), Dudak(answer_rule=ANSWER, beat_rule=BEAT, take_rule=TAKE))


GAME = Game(
    id="dudak",
    family="pile",
    order=66,
    naming="attested",
    players=range(3, 5),
    why_not={2: Message("dudak-not-two")},
    rules=(
        DEAL,
        rules.LEAD,
        ANSWER,
        BEAT,
        rules.ADD,
        LIFT,
        DECLARE,
        LAST_SUIT,
        TAKE,
        rules.DUTY,
        rules.AFTER_TAKE,
        LAST_CARD,
        common.OUT,
        common.OVER,
        *common.MANNERS,
    ),
    minute=(
        Gist(DEAL.id, Message("minute-dudak-deal", pack=_PACK_SIZE)),
        rules.LEAD_GIST,
        Gist(ANSWER.id, Message("minute-dudak-answer")),
        Gist(LIFT.id, Message("minute-dudak-lift")),
        Gist(DECLARE.id, Message("minute-dudak-declare")),
        Gist(TAKE.id, Message("minute-dudak-take")),
        Gist(LAST_CARD.id, Message("minute-dudak-last-card")),
        rules.OVER_GIST,
    ),
    assemble=_assemble,
    kin=Kin("svoi-kozyri", "alike", Message("game-dudak.kin")),
    origin=Origin("czechia", 1950),
)
