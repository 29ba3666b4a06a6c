"""Pan: climb from the nine of hearts, or take back the top three cards."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from durak.games.core import events as common_events
from durak.games.core import rules as common
from durak.games.core import verbs as common_verbs
from durak.games.core.dealing import AllDealt
from durak.games.core.game import Game, Origin
from durak.games.core.layout import Layout
from durak.games.core.listing import rank_groups, subsets
from durak.games.core.parts import Parts
from durak.games.core.standing import Standing
from durak.games.core.traits import YES, Traits
from durak.games.core.view import View
from durak.games.core.worth import Worth, own_hand
from durak.games.core.zones import DISCARD, HANDS, PILE
from durak.games.shedding import events, player, rules, verbs
from durak.games.shedding.play import HandsOnly
from durak.games.shedding.position import SheddingPosition
from durak.model.cards import ACE, CARDS, SUITS, Cards, pack, without
from durak.model.errors import SetupError
from durak.model.events import Event, EventKind, Log
from durak.model.hands import holds
from durak.model.moves import TAKE, Move, Moves
from durak.model.rules import Gist, Rule
from durak.model.text import Message

DEAL = Rule("pan.deal")
FIRST = Rule("pan.first")
PLAY = Rule("pan.play")
SETS = Rule("pan.sets")
TAKE_THREE = Rule("pan.take")
NINE_STAYS = Rule("pan.nine")
LAST_TURN = Rule("pan.last-turn")
OVER = replace(common.OVER, wording=Message("pan-over"))
LETTERS = Rule("pan.letters", custom=True)

_PACK = pack(24)
_NINE = CARDS["9♥"]
_TAKEN = 3
_WORTH = {card: card.rank for card in _PACK}
# How often the computer makes any move at all. Fixed habits would hand the same cards round for ever.
_WHIM = 0.05

_OPEN_WITH_NINE = EventKind("pan-open-with-nine")
_MUST_PLAY = EventKind("pan-must-play")
_NO_PAIRS = EventKind("pan-no-pairs")
_THREE_ON_FOURTH = EventKind("pan-three-on-fourth")


class Pan(HandsOnly):
    zones = (HANDS, PILE, DISCARD)
    verbs = (verbs.PLAY, common_verbs.TAKE)

    def start(self, layout: Layout, log: Log) -> SheddingPosition:
        pile = layout.cards(PILE)
        if pile and pile[0] != _NINE:
            raise SetupError(Message("pan-pile-starts-with-nine"), "pile")
        return super().start(replace(layout, opening=not pile), log)

    def openers(self, at: SheddingPosition, layout: Layout) -> tuple[int, ...]:
        holders = tuple(seat for seat, hand in enumerate(at.hands) if holds(hand, _NINE))
        if not holders:
            raise SetupError(Message("pan-nobody-has-nine"), HANDS.name)
        return holders

    def as_it_lies(self, layout: Layout, seat: int, move: Move) -> Standing:
        """Players often name only the top of the pile: the nine of hearts is then taken to lie under it."""
        pile = layout.cards(PILE)
        if not pile:
            return Standing(self.start(replace(layout, lead=None), None))
        if _NINE in pile:
            return super().as_it_lies(layout, seat, move)
        others = {
            place: tuple(card for card in cards if card != _NINE) for place, cards in layout.places.items()
        }
        whole = replace(layout, places=others).with_cards({PILE: (_NINE, *pile)})
        return super().as_it_lies(whole, seat, move)._replace(granted=Message("granted-nine-underneath"))

    def traits(self) -> Traits:
        return super().traits() | {"take": Message("trait-take-top", count=_TAKEN), "draw": YES}

    def moves(self, at: SheddingPosition) -> Moves:
        groups = rank_groups(at.cards(at.turn))
        if at.openers:
            nines = groups[0]
            return (Move("play", (_NINE,)),) + (Move("play", nines),) * (len(nines) == len(SUITS))
        top = at.table[-1]
        moves: Moves = ()
        for group in groups:
            if group[0].rank >= top.rank:
                moves += subsets("play", group, 1)
                if len(group) + (group[0].rank == top.rank) == len(SUITS):
                    moves += subsets("play", group, len(group))[-1:]
        return moves + (TAKE,) * (len(at.table) > 1)

    def words(self, at: SheddingPosition) -> Collection[str]:
        return ("play", "take") if at.table else ("play",)

    def refusal(self, at: SheddingPosition, move: Move) -> Event:
        cards, top = move.cards, at.table[-1:]
        if at.openers:
            return Event(_OPEN_WITH_NINE, FIRST, at.turn)
        if move.word == "take":
            return Event(_MUST_PLAY, NINE_STAYS, at.turn)
        if len(rank_groups(cards)) > 1:
            return Event(events.MIXED, SETS, at.turn, cards)
        if cards[0].rank < top[0].rank:
            return Event(events.TOO_LOW, PLAY, at.turn, cards, top)
        return Event(_NO_PAIRS if len(cards) == 2 else _THREE_ON_FOURTH, SETS, at.turn, cards, top)

    def apply(self, at: SheddingPosition, move: Move, log: Log) -> SheddingPosition:
        seat, cards, last_turn = at.turn, move.cards, at.playing() == 1
        if at.openers:
            self.play_from_hand(at, (_NINE, *without(cards, (_NINE,))), FIRST, log)
        elif cards:
            self.play_from_hand(at, cards, SETS if len(cards) > 1 else PLAY, log)
        else:
            self._take(at, log)
        if not at.hands[seat]:
            at.go_out(seat, common.OUT, log)
        if last_turn:
            at.finish(log)
            return at
        at.turn = at.after(seat)
        if log and at.playing() == 1:
            log(Event(common_events.LAST_ANSWER, LAST_TURN, at.turn))
        return at

    def _take(self, at: SheddingPosition, log: Log) -> None:
        left = max(len(at.table) - _TAKEN, 1)
        at.table, taken = at.table[:left], at.table[left:]
        at.receive(at.turn, taken)
        if log:
            log(Event(common_events.TAKE, TAKE_THREE, at.turn, taken))

    def worth(self, pack: Cards, view: View) -> Worth:
        return _WORTH

    def sensible_move(self, view: View, moves: Sequence[Move], worth: Worth, rng: Random) -> Move:
        """Play the lowest cards that will go, but take sooner than spend an ace while lower cards are in hand."""
        if last := player.going_out(view, moves):
            return last
        if rng.random() < _WHIM:
            return rng.choice(moves)
        plays = [move for move in moves if move.cards]
        cheapest = min(plays, key=lambda move: (worth[move.cards[0]], -len(move.cards)))
        spends_ace = cheapest.cards[0].rank == ACE > own_hand(view)[0].rank
        return TAKE if spends_ace and TAKE in moves else cheapest


def _assemble(players: int) -> Parts:
    return Parts(_PACK, AllDealt(DEAL), Pan())


GAME = Game(
    id="pan",
    family="shedding",
    order=190,
    origin=Origin("poland"),
    naming="attested",
    players=range(2, 7),
    rules=(
        DEAL,
        FIRST,
        PLAY,
        SETS,
        TAKE_THREE,
        NINE_STAYS,
        rules.OUT,
        LAST_TURN,
        OVER,
        LETTERS,
        *common.MANNERS,
    ),
    minute=(
        Gist(DEAL.id, Message("minute-pan-deal")),
        Gist(FIRST.id, Message("minute-pan-first")),
        Gist(PLAY.id, Message("minute-pan-play")),
        Gist(SETS.id, Message("minute-pan-sets")),
        Gist(TAKE_THREE.id, Message("minute-pan-take")),
        Gist(LAST_TURN.id, Message("minute-pan-last-turn")),
    ),
    hallmark=Message("game-pan.hallmark"),
    assemble=_assemble,
)
