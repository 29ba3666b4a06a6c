"""Paskahousu: a ladder of ranks in which court cards wait for a seven, and aces for a court card."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from random import Random

from durak.games.core import rules as common
from durak.games.core import traits
from durak.games.core import verbs as common_verbs
from durak.games.core.dealing import Deal, cards_and_a_stock
from durak.games.core.game import Game, Kin, Origin
from durak.games.core.layout import Layout
from durak.games.core.listing import rank_groups, subsets
from durak.games.core.parts import Parts
from durak.games.core.traits import Traits
from durak.games.core.view import View
from durak.games.core.worth import PRECIOUS, Worth
from durak.games.core.zones import DISCARD, HANDS, PILE, STOCK, TABLE
from durak.games.shedding import events, player, rules, verbs
from durak.games.shedding.play import SEVEN, TEN, TWO, HandsOnly, lowness
from durak.games.shedding.position import SheddingPosition
from durak.games.shedding.setup import PACK
from durak.model.cards import ACE, JACK, KING, Card, Cards
from durak.model.errors import SetupError
from durak.model.events import Event, EventKind, Log
from durak.model.moves import DRAW, TAKE, Move, Moves
from durak.model.rules import Gist, Rule
from durak.model.text import Message, Text
from durak.model.zones import Audience

DEAL = Rule("paskahousu.deal")
FIRST = Rule("paskahousu.first")
PLAY = Rule("paskahousu.play")
COURTS = Rule("paskahousu.courts")
TENS = Rule("paskahousu.tens")
ACES = Rule("paskahousu.aces")
TWOS = Rule("paskahousu.twos")
ALONE = Rule("paskahousu.alone")
REFILL = Rule("paskahousu.refill")
PICK_UP = Rule("paskahousu.take")
CHANCE = Rule("paskahousu.chance")

_PACKETS = (2, 2, 1)
_HAND = sum(_PACKETS)
#: Only their own rank goes on these.
_CLOSED = (TEN, ACE, TWO)
_WORTH = {card: lowness(card) + PRECIOUS * (card.rank == TWO) for card in PACK}

_DEALT = EventKind("paskahousu-dealt")
_TRIES = EventKind("paskahousu-tries", STOCK, TABLE)
_FAILS = EventKind("paskahousu-fails")
_CLOSES = EventKind("paskahousu-closes")
_OPEN_WITH_ALL = EventKind("paskahousu-open-with-all", cards_seen_by=Audience.OWNER, masked=True)
_NO_STOCK = EventKind("paskahousu-no-stock")
_SAME_ONLY = EventKind("paskahousu-same-only")
_COURT_TOO_SOON = EventKind("paskahousu-court-too-soon")
_ACE_TOO_SOON = EventKind("paskahousu-ace-too-soon")


@dataclass(frozen=True)
class InPackets(Deal):
    """Two cards to each, two more, then one; the rest is the stock."""

    trump_fact = Message("fact-trump-none")

    @property
    def hands_fact(self) -> Text:
        return cards_and_a_stock(_HAND)

    def lay_out(self, deck: Cards, layout: Layout, log: Log) -> Layout:
        hands: dict[int, Cards] = dict.fromkeys(range(len(layout.seats)), ())
        for size in _PACKETS:
            for seat in hands:
                hands[seat], deck = hands[seat] + deck[:size], deck[size:]
        if log:
            log(Event(_DEALT, DEAL, len(hands) - 1))
        return layout.with_cards({HANDS: hands, STOCK: deck})


def _obstacle(card: Card, top: Card | None) -> tuple[EventKind, Rule] | None:
    """What keeps a card from going on the pile, if anything does."""
    if top is None or card.rank == top.rank:
        return None
    if top.rank in _CLOSED:
        return _SAME_ONLY, TWOS if top.rank == TWO else ALONE
    if card.rank == TWO:
        return None
    if card.rank < top.rank:
        return events.TOO_LOW, PLAY
    if card.rank == ACE and top.rank < JACK:
        return _ACE_TOO_SOON, ACES
    if JACK <= card.rank <= KING and top.rank < SEVEN:
        return _COURT_TOO_SOON, COURTS
    return None


def _lowest(hand: Cards) -> Cards:
    """All the cards of a hand's lowest rank."""
    return min(rank_groups(hand), key=lambda group: lowness(group[0]))


class Paskahousu(HandsOnly):
    zones = (HANDS, STOCK, PILE, DISCARD)
    verbs = (verbs.PLAY, common_verbs.TAKE, common_verbs.DRAW)

    def openers(self, at: SheddingPosition, layout: Layout) -> tuple[int, ...]:
        if at.table:
            raise SetupError(Message("paskahousu-opening-has-no-pile"), "pile")
        lowest = {seat: _lowest(at.cards(seat)) for seat, hand in enumerate(at.hands) if hand}
        return (min(lowest, key=lambda seat: (lowness(lowest[seat][0]), -len(lowest[seat]))),)

    def traits(self) -> Traits:
        return super().traits() | {"lead": traits.ONE_RANK}

    def stands(self, card: Card, top: Card | None) -> bool:
        return _obstacle(card, top) is None

    def moves(self, at: SheddingPosition) -> Moves:
        hand, top = at.cards(at.turn), at.to_match()
        if at.openers:
            return (Move("play", _lowest(hand)),)
        moves: Moves = ()
        for group in rank_groups(hand):
            if self.stands(group[0], top):
                moves += subsets("play", group, len(group))
        return moves + (TAKE,) * bool(at.table) + (DRAW,) * bool(at.stock)

    def words(self, at: SheddingPosition) -> Collection[str]:
        return ("play", "draw", "take") if at.table else ("play", "draw")

    def refusal(self, at: SheddingPosition, move: Move) -> Event:
        if at.openers:
            return Event(_OPEN_WITH_ALL, FIRST, at.turn, _lowest(at.cards(at.turn)))
        if move.word == "draw":
            return Event(_NO_STOCK, CHANCE, at.turn)
        if len(rank_groups(move.cards)) == 1 and (obstacle := _obstacle(move.cards[0], at.to_match())):
            return Event(*obstacle, at.turn, move.cards, at.table[-1:])
        return Event(events.MIXED, PLAY, at.turn, move.cards)

    def apply(self, at: SheddingPosition, move: Move, log: Log) -> SheddingPosition:
        top, burnt = at.to_match(), None
        if move.word == "take":
            self.pick_up(at, PICK_UP, log)
        elif move.word == "play":
            self.play_from_hand(at, move.cards, FIRST if at.openers else PLAY, log)
            burnt = self._settle(at, top, log)
        elif self._try_stock(at, top, log):
            burnt = self._settle(at, top, log)
        else:
            self.pick_up(at, CHANCE, log)
        self.close_turn(at, burnt, log)
        return at

    def _try_stock(self, at: SheddingPosition, top: Card | None, log: Log) -> bool:
        """Turn the stock's top card onto the pile. True if it goes there."""
        cards = at.off_stock(1)
        at.table += cards
        stands = self.stands(cards[0], top)
        if log:
            log(Event(_TRIES, CHANCE, at.turn, cards))
            if top and not stands:
                log(Event(_FAILS, CHANCE, at.turn, cards, (top,)))
        return stands

    def _settle(self, at: SheddingPosition, under: Card | None, log: Log) -> Rule | None:
        """After cards were played on `under`: clear the pile if they do, and draw. Gives the rule that cleared it."""
        rank, burnt = at.table[-1].rank, None
        if at.four_on_top():
            burnt = rules.FOUR
        elif under and under.rank != rank:
            burnt = {TEN: TENS, ACE: ACES}.get(rank)
        if burnt:
            self.burn(at, burnt, log)
        elif log and rank in _CLOSED:
            log(Event(_CLOSES, TWOS if rank == TWO else ALONE, targets=at.table[-1:]))
        self.draw_up_to(at, _HAND, REFILL, log)
        return burnt

    def worth(self, pack: Cards, view: View) -> Worth:
        return _WORTH

    def sensible_move(self, view: View, moves: Sequence[Move], worth: Worth, rng: Random) -> Move:
        """Play from the hand if anything goes; otherwise try the stock, which can cost only one card more."""
        plays = [move for move in moves if move.cards]
        if not plays:
            return DRAW
        return player.going_out(view, plays) or super().sensible_move(view, plays, worth, rng)


def _assemble(players: int) -> Parts:
    return Parts(PACK, InPackets(), Paskahousu())


GAME = Game(
    id="paskahousu",
    family="shedding",
    order=180,
    origin=Origin("finland"),
    naming="attested",
    players=range(2, 7),
    rules=(
        *(DEAL, FIRST, PLAY, COURTS, TENS, ACES, TWOS, ALONE, REFILL, PICK_UP, CHANCE),
        rules.FOUR,
        rules.OUT,
        rules.OVER,
        *common.MANNERS,
    ),
    minute=(
        Gist(FIRST.id, Message("minute-paskahousu-first")),
        Gist(PLAY.id, Message("minute-paskahousu-play")),
        Gist(COURTS.id, Message("minute-paskahousu-courts")),
        Gist(TENS.id, Message("minute-paskahousu-clear")),
        Gist(TWOS.id, Message("minute-paskahousu-twos")),
        Gist(PICK_UP.id, Message("minute-paskahousu-take")),
        rules.OVER_GIST,
    ),
    hallmark=Message("game-paskahousu.hallmark"),
    assemble=_assemble,
    kin=Kin("shithead", "related", Message("game-paskahousu.kin")),
)
