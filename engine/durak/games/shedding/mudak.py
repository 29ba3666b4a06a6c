"""Mudak: no hands, a duty to match or go higher, and a reserve for the piles that one picks up."""

from collections.abc import Collection
from dataclasses import replace

from durak.games.core import events as common_events
from durak.games.core import rules as common
from durak.games.core import verbs as common_verbs
from durak.games.core.game import Game, Kin, OptionExperiment
from durak.games.core.layout import Layout
from durak.games.core.listing import singles, subsets
from durak.games.core.parts import Parts
from durak.games.core.traits import YES, Traits
from durak.games.core.zones import DISCARD, HANDS, PILE, STOCK, TABLE
from durak.games.shedding import events, house_rules, rules, verbs
from durak.games.shedding import mudak_rules as own
from durak.games.shedding.play import TEN, WILD, Shedding, flips
from durak.games.shedding.position import SheddingPosition, with_row
from durak.games.shedding.setup import PACK, PLAYERS, ROW, ThreeRows
from durak.games.shedding.zones import DOWN, UP
from durak.model.cards import Cards, without
from durak.model.events import Event, EventKind, Log, moved
from durak.model.moves import PASS, Move, Moves
from durak.model.text import Message
from durak.model.zones import Zone

RESERVE = Zone("reserve", "stack", per_seat=True)

_PLAYS = singles("play")

_DEALT = EventKind("mudak-dealt")
_SWAPS = EventKind("mudak-swaps", UP, STOCK)
_PICKS_UP = EventKind("mudak-picks-up", TABLE, RESERVE)
_SWEEPS = EventKind("mudak-sweeps", TABLE, DISCARD)
_FILLS_UP = EventKind("mudak-fills-up")
_FILLS_DOWN = EventKind("mudak-fills-down")
_SWAP_ONE = EventKind("mudak-swap-one")
_OPEN_ONE = EventKind("mudak-open-one")
_MUST_MATCH = EventKind("mudak-must-match")
_MUST_RISE = EventKind("mudak-must-rise")
_MUST_GO_LOW = EventKind("mudak-must-go-low")
_ONLY_MATCHING = EventKind("mudak-only-matching")


class Mudak(Shedding):
    zones = (replace(HANDS, in_position=False), UP, DOWN, RESERVE, STOCK, PILE, DISCARD)
    verbs = (verbs.PLAY, verbs.FLIP, verbs.SWAP, common_verbs.PASS)

    def start(self, layout: Layout, log: Log) -> SheddingPosition:
        at = super().start(layout, log)
        at.reserve = layout.each(RESERVE)
        return at

    def can_draw(self, layout: Layout, seat: int) -> bool:
        return bool(layout.cards(STOCK) or layout.cards(RESERVE, seat))

    def can_play(self, layout: Layout, seat: int) -> bool:
        return bool(layout.cards(UP, seat) or layout.cards(DOWN, seat))

    def openers(self, at: SheddingPosition, layout: Layout) -> tuple[int, ...]:
        return tuple(seat for seat, row in enumerate(at.up) if row and at.stock)

    def traits(self) -> Traits:
        return super().traits() | {"take": Message("trait-take-reserve"), "must_beat": YES}

    def _due(self, at: SheddingPosition) -> tuple[Cards, bool]:
        """The face-up cards among which the player must choose, if any, and whether they match the top rank."""
        top, up = at.to_match(), at.up[at.turn]
        if top is None:
            return (), False
        if same := tuple([card for card in up if card.rank == top.rank]):
            return same, True
        return tuple([card for card in up if self.higher(card, top)]), False

    def moves(self, at: SheddingPosition) -> Moves:
        up = at.up[at.turn]
        if at.openers:
            return (*subsets("swap", up, 1), PASS)
        due, matching = self._due(at)
        if not due:
            return subsets("play", up, 1) + flips(len(at.down[at.turn]))
        wild = [_PLAYS[card] for card in dict.fromkeys(up) if card.rank in WILD and card not in due]
        return subsets("play", due, len(due) if matching else 1) + tuple(wild)

    def words(self, at: SheddingPosition) -> Collection[str]:
        return ("swap", "pass") if at.openers else ("play", "flip")

    def refusal(self, at: SheddingPosition, move: Move) -> Event:
        if at.openers:
            return Event(_SWAP_ONE, own.SWAP, at.turn, number=len(move.cards))
        if move.word == "flip" and move not in flips(len(at.down[at.turn])):
            return Event(events.NO_SUCH_PLACE, own.FLIP, at.turn, number=move.place or 0)
        top = at.to_match()
        if len(move.cards) > 1 and all(card.joker for card in move.cards):
            return Event(events.ONE_JOKER, rules.JOKERS)
        if top is None:
            return Event(_OPEN_ONE, own.OPEN, number=len(move.cards))
        if len(move.cards) > 1:
            return Event(_ONLY_MATCHING, own.FOLLOW, targets=(top,))
        due, matching = self._due(at)
        if matching:
            return Event(_MUST_MATCH, own.FOLLOW, at.turn, due[:1], (top,))
        if self.upside_down(top):
            return Event(_MUST_GO_LOW, rules.SEVENS, at.turn, due[-1:], (top,))
        return Event(_MUST_RISE, own.FOLLOW, at.turn, due[:1], (top,))

    def apply(self, at: SheddingPosition, move: Move, log: Log) -> SheddingPosition:
        if at.openers:
            self._swap(at, move.cards, log)
            self.close_opening_move(at, log)
            return at
        if move.place:
            cards = self.flip(at, move.place, own.FLIP, log)
        else:
            cards = move.cards
            at.set_up(without(at.up[at.turn], cards))
            if log:
                kind, rule = (events.PLAYS, own.FOLLOW) if at.table else (events.OPENS, own.OPEN)
                log(Event(kind, rule, at.turn, cards))
                log(moved(rule, at.turn, cards, UP, TABLE))
        under, burnt = at.table, None
        if not self.lay(at, cards, log):
            if log:
                log(Event(_PICKS_UP, own.FAIL, at.turn, at.table, number=len(at.table)))
            at.reserve = with_row(at.reserve, at.turn, at.reserve[at.turn] + at.table)
            at.table = ()
        elif at.four_on_top():
            burnt = rules.FOUR
            self.burn(at, burnt, log)
        elif cards[0].rank == TEN and under:
            if log:
                log(Event(_SWEEPS, own.TEN, at.turn, under, number=len(under)))
            at.discard += under
            at.table = cards
        self._refill(at, move.place, log)
        self.close_turn(at, burnt, log)
        return at

    def _swap(self, at: SheddingPosition, given: Cards, log: Log) -> None:
        got = at.off_stock(len(given))
        at.stock += given
        at.set_up(without(at.up[at.turn], given) + got)
        if log:
            log(Event(_SWAPS if given else common_events.PASS, own.SWAP, at.turn, given, got))
            log(moved(own.SWAP, at.turn, got, STOCK, UP))

    def _draw(self, at: SheddingPosition, count: int, row: Zone, log: Log) -> Cards:
        """Cards for a row: from the reserve, and then from the stock."""
        if count <= 0:
            return ()
        reserve = at.reserve[at.turn]
        if reserve:
            at.reserve = with_row(at.reserve, at.turn, reserve[count:])
        from_stock = at.off_stock(max(0, count - len(reserve)))
        if log:
            for cards, source in ((reserve[:count], RESERVE), (from_stock, STOCK)):
                if cards:
                    log(moved(own.REFILL, at.turn, cards, source, row))
        return reserve[:count] + from_stock

    def _refill(self, at: SheddingPosition, flipped: int | None, log: Log) -> None:
        up, down = at.up[at.turn], at.down[at.turn]
        if new := self._draw(at, ROW - len(up), UP, log):
            at.set_up(up + new)
            if log:
                log(Event(_FILLS_UP, own.REFILL, at.turn, new))
        if new := self._draw(at, own.HIDDEN - len(down), DOWN, log):
            gap = flipped - 1 if flipped else len(down)
            at.set_down(down[:gap] + new[:1] + down[gap:] + new[1:])
            if log:
                log(Event(_FILLS_DOWN, own.REFILL, at.turn, number=len(new)))


_DEAL = ThreeRows(
    own.DEAL,
    (DOWN, UP, DOWN),
    _DEALT,
    Message("fact-deal-mudak"),
)


def _assemble(players: int) -> Parts:
    return Parts(PACK, _DEAL, Mudak(), pack_rule=rules.PACK)


GAME = Game(
    id="mudak",
    family="shedding",
    order=160,
    aliases=(Message("game-mudak.alias"),),
    naming="attested",
    players=PLAYERS,
    options=house_rules.ALL,
    rules=(*own.OWN, *rules.BASIC, *rules.OPTIONAL, rules.OUT, rules.OVER, *common.MANNERS),
    minute=own.MINUTE,
    hallmark=Message("game-mudak.hallmark"),
    assemble=_assemble,
    kin=Kin("shithead", "alike", Message("game-mudak.kin")),
    experiments=(OptionExperiment(4, "sevens", True),),
)
