"""Skitgubbe: cards are collected in tricks between two players, and then shed."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from random import Random

from durak.games.core import events, gists
from durak.games.core import rules as common
from durak.games.core import verbs as common_verbs
from durak.games.core.dealing import Deal, cards_and_a_stock, one_at_a_time
from durak.games.core.game import Game, Kin, Origin
from durak.games.core.layout import Layout
from durak.games.core.listing import one_by_one
from durak.games.core.parts import Parts
from durak.games.core.position import position
from durak.games.core.standing import Standing
from durak.games.core.traits import Traits
from durak.games.core.view import View
from durak.games.core.worth import Worth
from durak.games.core.zones import DISCARD, HANDS, STOCK, TABLE
from durak.games.round import rules as round_rules
from durak.games.two_part import play as two_part
from durak.games.two_part.play import TwoPart, TwoPartPosition, only_while_collecting
from durak.model.cards import Cards, pack
from durak.model.errors import SetupError
from durak.model.events import Event, EventKind, Log, moved
from durak.model.moves import DRAW, Move, Moves
from durak.model.rules import Gist, Rule
from durak.model.text import Message, Text
from durak.model.verbs import Verb
from durak.model.zones import Audience, Zone

HAND = 3
#: The computer tries to win a card of this rank or higher, and to be rid of a lower one.
_WORTH_WINNING = 10
#: How often it answers at random while three or more are shedding. If all beat whenever they could, the same
#: few cards could be laid and taken round the table for ever, on a pile that never fills.
_WHIM = 0.05

DEAL = Rule("skitgubbe.deal")
TRICK = Rule("skitgubbe.trick")
TIE = Rule("skitgubbe.tie")
CHANCE = Rule("skitgubbe.chance")
LAST_CARD = Rule("skitgubbe.last-card")
TAKE = Rule("skitgubbe.take")

WON = Zone("won", "stack", per_seat=True)
#: The stock's last card, once it has been drawn.
APART = Zone("apart", "row", per_seat=True, in_position=False, ordered=False)

_PLAY = Verb("play", "cards", prompt=Message("skitgubbe-prompt"))
_PLAY_UNSEEN = replace(common_verbs.DRAW, wording="verb-skitgubbe-draw")
_PLAYS = one_by_one("play")

_PLAYED = EventKind("skitgubbe-plays", HANDS, TABLE)
_PLAYED_UNSEEN = EventKind("skitgubbe-plays-unseen", STOCK, TABLE)
_KEPT_APART = EventKind("skitgubbe-keeps-apart", STOCK, APART)
_WINS = EventKind("skitgubbe-wins", TABLE, WON)
_TIED = EventKind("skitgubbe-tied")
_COLLECTED = EventKind("skitgubbe-collected")
_GOES_BACK = EventKind("skitgubbe-goes-back", TABLE, HANDS)
_SHOWN = EventKind("skitgubbe-shown", APART, HANDS, cards_seen_by=Audience.EVERYONE)
_STOCK_TOO_LOW = EventKind("skitgubbe-stock-too-low")


@position
class SkitgubbePosition(TwoPartPosition):
    won: tuple[Cards, ...] = ()
    apart: tuple[Cards, ...] = ()
    leader: int = 0  # of the trick, whose cards lie at the even places of the table


class _ThreeEach(Deal):
    trump_fact = Message("fact-trump-last-of-stock")

    @property
    def hands_fact(self) -> Text:
        return cards_and_a_stock(HAND)

    def lay_out(self, deck: Cards, layout: Layout, log: Log) -> Layout:
        players = len(layout.seats)
        if log:
            log(Event(events.DEALT, DEAL, players - 1, number=HAND))
        dealt = HAND * players
        return layout.with_cards({HANDS: one_at_a_time(deck[:dealt], players), STOCK: deck[dealt:]})


@dataclass(frozen=True, eq=False, kw_only=True)
class Skitgubbe(TwoPart[SkitgubbePosition]):
    zones = (HANDS, TABLE, STOCK, WON, APART, DISCARD)
    verbs = (_PLAY, _PLAY_UNSEEN, common_verbs.LEAD, common_verbs.BEAT, common_verbs.TAKE)

    def start(self, layout: Layout, log: Log) -> SkitgubbePosition:
        at = self.lay_out(SkitgubbePosition, layout)
        at.won, at.apart = layout.each(WON), layout.each(APART)
        if not at.collecting:
            if any(at.won):
                raise only_while_collecting(WON.name)
            at.trump = layout.named_trump()
            return at
        if layout.trump:
            raise SetupError(Message("skitgubbe-no-trumps-yet"), "trump")
        layout.already_out(at.cards, lambda seat: True)
        at.leader = at.turn
        return at

    def as_it_lies(self, layout: Layout, seat: int, move: Move) -> Standing:
        """The kind of move tells which part is meant."""
        table, players = layout.cards(TABLE), len(layout.seats)
        if move.word in ("play", "draw"):
            stock = layout.cards(STOCK)
            at = SkitgubbePosition(
                play=self, hands=layout.packed_hands(), turn=seat, stock=stock, collecting=True
            )
            at.won, at.apart = layout.each(WON), layout.each(APART)
            at.leader = (seat - len(table) % 2) % players
        else:
            emptied = layout.with_cards({STOCK: (), WON: dict.fromkeys(range(players), ())}, lead=seat)
            at = self.start(emptied, None)
            at.round_size = at.playing()
        at.table = table
        return Standing(at)

    def moves(self, at: SkitgubbePosition) -> Moves:
        if not at.collecting:
            return super().moves(at)
        plays = _PLAYS.all(at.hands[at.turn])
        return (*plays, DRAW) if len(at.stock) > 1 else plays

    def words(self, at: SkitgubbePosition) -> Collection[str]:
        return ("play", "draw") if at.collecting else super().words(at)

    def refusal(self, at: SkitgubbePosition, move: Move) -> Event:
        if not at.collecting:
            return super().refusal(at, move)
        if move.cards:
            return Event(events.ONE_CARD, TRICK, cards=move.cards)
        return Event(_STOCK_TOO_LOW, CHANCE, number=len(at.stock))

    def taken(self, at: SkitgubbePosition) -> tuple[Cards, Cards]:
        return at.table[-1:], at.table[:-1]

    def traits(self) -> Traits:
        own = {"answer": Message("trait-answer-two-part"), "take": Message("trait-take-top", count=1)}
        return super().traits() | own

    def sensible_move(self, view: View, moves: Sequence[Move], worth: Worth, rng: Random) -> Move:
        """While collecting, win high cards, and leave low ones to the other player."""
        if moves[0].word != "play":
            if view.table and len(view.hands) - len(view.out) > 2 and rng.random() < _WHIM:
                return rng.choice(moves)
            return super().sensible_move(view, moves, worth, rng)
        plays = [move for move in moves if move.cards]
        if len(view.table) % 2 == 0:
            return plays[0]
        led = view.table[-1].rank
        winning = [move for move in plays if move.cards[0].rank > led]
        if winning and led >= _WORTH_WINNING:
            return winning[0]
        # A low trick that cannot be lost is won with the highest card, which is then safe.
        return plays[-1] if len(winning) == len(plays) else plays[0]

    def collect(self, at: SkitgubbePosition, move: Move, log: Log) -> None:
        self._play(at, move, log)
        if len(at.table) % 2:
            at.turn = at.after(at.turn)
        else:
            self._settle_trick(at, log)
        if not at.hands[at.turn]:
            self._take_up(at, log)

    def _play(self, at: SkitgubbePosition, move: Move, log: Log) -> None:
        top, at.stock = at.stock[:1], at.stock[1:]
        at.table += move.cards or top
        if not move.cards:
            if log:
                log(Event(_PLAYED_UNSEEN, CHANCE, at.turn, top))
            return
        at.spend(at.turn, move.cards)
        if log:
            log(Event(_PLAYED, TRICK, at.turn, move.cards))
        if at.stock:
            at.receive(at.turn, top)
            if log:
                log(Event(events.DRAWS, TRICK, at.turn, top))
        elif top:
            at.put(APART, at.turn, top)
            if log:
                log(Event(_KEPT_APART, LAST_CARD, at.turn, top))

    def _settle_trick(self, at: SkitgubbePosition, log: Log) -> None:
        led, answer = at.table[-2:]
        if led.rank == answer.rank:
            at.turn = at.leader
            if log:
                log(Event(_TIED, TIE, at.turn))
            return
        at.turn = at.leader = at.leader if led.rank > answer.rank else at.turn
        if log:
            log(Event(_WINS, TRICK, at.turn, at.table))
        at.put(WON, at.turn, at.won[at.turn] + at.table)
        at.table = ()

    def _take_up(self, at: SkitgubbePosition, log: Log) -> None:
        """The player due has no card: everything goes into the hands, and the last card shows trumps."""
        if log:
            log(Event(_COLLECTED, LAST_CARD, at.turn))
        for seat, cards in ((at.leader, at.table[::2]), (at.after(at.leader), at.table[1::2])):
            at.receive(seat, cards)
            if log and cards:
                log(Event(_GOES_BACK, LAST_CARD, seat, cards))
        for seat, cards in enumerate(at.won):
            at.receive(seat, cards)
            if log and cards:
                log(moved(LAST_CARD, seat, cards, WON, HANDS))
        leader = max(range(len(at.hands)), key=lambda seat: len(at.apart[seat]))
        last = at.apart[leader]
        at.receive(leader, last)
        at.trump = last[0].suit if last else None  # A referee's table may lack it.
        if log:
            log(Event(_SHOWN, LAST_CARD, leader, last, suit=at.trump))
        at.won = at.apart = ((),) * len(at.hands)
        at.table, at.leader = (), 0
        self.begin_shedding(at, leader, LAST_CARD, log)


GAME = Game(
    id="skitgubbe",
    family="two-part",
    order=152,
    origin=Origin("sweden-finland", 1815),
    aliases=(Message("game-skitgubbe.alias"),),
    naming="attested",
    players=range(2, 5),
    rules=(DEAL, TRICK, TIE, CHANCE, LAST_CARD, round_rules.LEAD, common.BEAT, TAKE, *two_part.RULES),
    minute=(
        gists.AIM,
        Gist(DEAL.id, Message("minute-skitgubbe-deal")),
        Gist(TRICK.id, Message("minute-skitgubbe-trick")),
        Gist(LAST_CARD.id, Message("minute-skitgubbe-last-card")),
        Gist(TAKE.id, Message("minute-skitgubbe-take")),
        gists.BEAT,
        two_part.ROUND_GIST,
    ),
    assemble=lambda players: Parts(pack(52), _ThreeEach(), Skitgubbe(duty_rule=TAKE, take_rule=TAKE)),
    kin=Kin("knorri", "alike", Message("game-skitgubbe.kin")),
)
