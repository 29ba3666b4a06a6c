"""Mudak: no hands, a duty to match or go higher, and a reserve for the piles that one picks up."""

from collections.abc import Collection

from durak.games.core import acts as common_acts
from durak.games.core import rules as common
from durak.games.core.game import Game, Parts
from durak.games.core.layout import Layout
from durak.games.core.listing import singles, subsets
from durak.games.core.options import Settings
from durak.games.core.traits import Traits
from durak.games.shedding import acts, rules
from durak.games.shedding import mudak_rules as own
from durak.games.shedding.play import TEN, WILD, Shedding, flips
from durak.games.shedding.position import SheddingPosition, with_row
from durak.games.shedding.setup import OPTIONS, PLAYERS, ROW, ThreeRows, agreed, pack_for
from durak.model.cards import Cards, without
from durak.model.events import Event, EventKind, Log
from durak.model.moves import PASS, Move, Moves
from durak.model.text import Text

_PLAYS = singles("play")

_DEALT = EventKind(
    "deal",
    Text(
        "{seat} deals each player three rows: face down, face up, face down.",
        "{seat} сдаёт каждому три ряда: закрытый, открытый и ещё один закрытый.",
    ),
)
_SWAPS = EventKind(
    "swap",
    Text(
        "{seat} puts {cards} under the stock and gets {targets}.",
        "{seat} кладёт под колоду {cards:acc} и получает {targets:acc}.",
    ),
)
_PICKS_UP = EventKind(
    "take",
    Text("{seat} puts the pile, {number}, into reserve.", "{seat} забирает стопку в запас: {number:acc}."),
)
_SWEEPS = EventKind(
    "discard",
    Text("Everything underneath is discarded: {number}.", "Всё, что лежало ниже, уходит в сброс: {number}."),
)
_FILLS_UP = EventKind(
    "draw", Text("{seat} adds {cards} to the face-up row.", "{seat} добирает в открытый ряд {cards:acc}.")
)
_FILLS_DOWN = EventKind(
    "draw",
    Text("{seat} adds {number} face down, unseen.", "{seat} не глядя добирает {number:acc} к закрытым."),
)
_MUST_MATCH = EventKind(
    "refusal",
    Text(
        "{seat} can match the rank with {cards}, and so must.",
        "Нужно класть карту того же достоинства, раз она есть: {cards}.",
    ),
)
_MUST_RISE = EventKind(
    "refusal",
    Text(
        "{seat} has a card that will do, {cards}, and so may not play a failing or a blind one.",
        "Есть подходящая карта — {cards}, поэтому класть непроходную или закрытую нельзя.",
    ),
)
_ONLY_MATCHING = EventKind(
    "refusal",
    Text(
        "Several cards may be played only if all match the top card's rank.",
        "Несколько карт кладут, только если все они того же достоинства, что и верхняя.",
    ),
)


class Mudak(Shedding):
    keys = ("up", "down", "reserve", "stock", "pile")

    def can_play(self, layout: Layout, seat: int) -> bool:
        return bool(layout.up.get(seat) or layout.down.get(seat))

    def openers(self, at: SheddingPosition, layout: Layout) -> tuple[int, ...]:
        return tuple(seat for seat, row in enumerate(at.up) if row and at.stock)

    def traits(self) -> Traits:
        return super().traits() | {
            "take": Text("everything, into a face-down reserve", "всё, в закрытый запас")
        }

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
            return Event(common_acts.ONE_CARD, own.SWAP)
        if move.word == "flip" and move not in flips(len(at.down[at.turn])):
            return Event(acts.NO_SUCH_PLACE, own.FLIP, at.turn, number=move.place or 0)
        top = at.to_match()
        if len(move.cards) > 1 and all(card.joker for card in move.cards):
            return Event(common_acts.ONE_CARD, rules.JOKERS)
        if top is None:
            return Event(common_acts.ONE_CARD, own.OPEN)
        if len(move.cards) > 1:
            return Event(_ONLY_MATCHING, own.FOLLOW)
        due, matching = self._due(at)
        if matching:
            return Event(_MUST_MATCH, own.FOLLOW, at.turn, due[:1])
        return Event(_MUST_RISE, rules.SEVENS if self.upside_down(top) else own.FOLLOW, at.turn, due[:1])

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
                act, rule = (acts.PLAYS, own.FOLLOW) if at.table else (acts.OPENS, own.OPEN)
                log(Event(act, rule, at.turn, cards))
        under, burnt = at.table, None
        if not self.lay(at, cards, log):
            if log:
                log(Event(_PICKS_UP, own.FAIL, at.turn, number=len(at.table)))
            at.reserve = with_row(at.reserve, at.turn, at.reserve[at.turn] + at.table)
            at.table = ()
        elif at.four_on_top():
            burnt = rules.FOUR
            self.burn(at, burnt, log)
        elif cards[0].rank == TEN and under:
            if log:
                log(Event(_SWEEPS, own.TEN, at.turn, number=len(under)))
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
            log(Event(_SWAPS if given else common_acts.PASS, own.SWAP, at.turn, given, got))

    def _draw(self, at: SheddingPosition, count: int) -> Cards:
        if count <= 0:
            return ()
        reserve = at.reserve[at.turn]
        if reserve:
            at.reserve = with_row(at.reserve, at.turn, reserve[count:])
        return reserve[:count] + at.off_stock(max(0, count - len(reserve)))

    def _refill(self, at: SheddingPosition, flipped: int | None, log: Log) -> None:
        up, down = at.up[at.turn], at.down[at.turn]
        if new := self._draw(at, ROW - len(up)):
            at.set_up(up + new)
            if log:
                log(Event(_FILLS_UP, own.REFILL, at.turn, new))
        if new := self._draw(at, 2 * ROW - len(down)):
            gap = flipped - 1 if flipped else len(down)
            at.set_down(down[:gap] + new[:1] + down[gap:] + new[1:])
            if log:
                log(Event(_FILLS_DOWN, own.REFILL, at.turn, number=len(new)))


_DEAL = ThreeRows(
    own.DEAL,
    ("down", "up", "down"),
    _DEALT,
    Text("3 cards face up and 6 face down, no hand", "3 открытые карты и 6 закрытых, на руках ничего"),
)


def _assemble(players: int, options: Settings) -> Parts:
    return Parts(pack_for(players, options), _DEAL, Mudak(**agreed(options)))


GAME = Game(
    id="mudak",
    family="shedding",
    order=160,
    name=Text("Mudak", "Мудак"),
    aliases=(Text("Govnyuk", "Говнюк"),),
    naming="attested",
    summary=Text(
        "Match or top the pile from three face-up cards; when you cannot, gamble on a face-down one.",
        "Из трёх открытых карт кладут равную или старшую, а если такой нет — рискуют закрытой.",
    ),
    players=PLAYERS,
    options=OPTIONS,
    rules=(*own.OWN, *rules.BASIC, *rules.OPTIONAL, common.OUT, common.OVER_BY_ANALOGY, *common.MANNERS),
    assemble=_assemble,
)
