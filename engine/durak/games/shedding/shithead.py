"""Shithead: play out the hand, then the face-up cards, then the face-down ones."""

from collections import Counter
from collections.abc import Collection
from itertools import combinations

from durak.games.core import acts as common_acts
from durak.games.core import rules as common
from durak.games.core import traits
from durak.games.core.game import Game, Parts
from durak.games.core.layout import Layout
from durak.games.core.listing import rank_groups, subsets
from durak.games.core.options import Settings
from durak.games.core.traits import Traits
from durak.games.shedding import acts, rules
from durak.games.shedding import shithead_rules as own
from durak.games.shedding.play import TEN, TWO, Shedding, flips
from durak.games.shedding.position import SheddingPosition
from durak.games.shedding.setup import OPTIONS, PLAYERS, ROW, ThreeRows, agreed, pack_for
from durak.model.cards import ACE, JOKER, Card, without
from durak.model.errors import SetupError
from durak.model.events import Event, EventKind, Log
from durak.model.hands import hand_of
from durak.model.moves import TAKE, Move, Moves
from durak.model.rules import Rule, attributed
from durak.model.text import Text

_DEALT = EventKind(
    "deal",
    Text(
        "{seat} deals each player three cards face down, three face up and three in hand.",
        "{seat} сдаёт каждому три закрытые карты, три открытые и три на руки.",
    ),
)
_EXPOSES = EventKind(
    "expose", Text("{seat} lays {cards} face up.", "{seat} выкладывает в открытую {cards:acc}.")
)
_STARTS = EventKind(
    "start",
    Text(
        "{seat} holds the lowest card, {cards}, and starts.",
        "Начинает {seat}: на руках самая младшая карта, {cards}.",
    ),
    Text("{seat} holds the lowest card and starts.", "Начинает {seat}: на руках самая младшая карта."),
)
_TAKES = EventKind(
    "take", Text("{seat} picks up the pile: {number}.", "{seat} забирает стопку: {number:acc}.")
)
_TAKES_WITH = EventKind(
    "take",
    Text(
        "{seat} picks up the pile, and {cards} from the face-up row with it.",
        "{seat} забирает стопку, а с ней {cards:acc} из открытого ряда.",
    ),
)
_THREE = EventKind(
    "refusal", Text("Exactly three cards must lie face up.", "Открытых карт должно быть ровно три.")
)
_HAND_FIRST = EventKind(
    "refusal",
    Text(
        "The face-up cards must wait until the hand is empty.",
        "Пока есть карты на руках, открытые трогать нельзя.",
    ),
)
_DOWN_LAST = EventKind(
    "refusal",
    Text(
        "The face-down cards must wait until all the others are gone.",
        "Пока есть другие карты, закрытые трогать нельзя.",
    ),
)
_ONE_WITH_PILE = EventKind(
    "refusal",
    Text(
        "Exactly one face-up card must be picked up with the pile.",
        "Вместе со стопкой нужно забрать ровно одну открытую карту.",
    ),
)
_MUST_FLIP = EventKind(
    "refusal",
    Text(
        "With only face-down cards left, a player must flip one.",
        "Когда остались одни закрытые карты, нужно открыть одну из них.",
    ),
)


def _lowness(card: Card) -> int:
    """The order that decides who starts: three up to ace, then two, then joker."""
    return {TWO: ACE + 1, JOKER: ACE + 2}.get(card.rank, card.rank)


class Shithead(Shedding):
    keys = ("hands", "up", "down", "stock", "pile")

    def can_play(self, layout: Layout, seat: int) -> bool:
        return bool(
            layout.hands.get(seat) or (not layout.stock and (layout.up.get(seat) or layout.down.get(seat)))
        )

    def openers(self, at: SheddingPosition, layout: Layout) -> tuple[int, ...]:
        seats = tuple(seat for seat in range(len(at.hands)) if seat not in at.out)
        for seat in seats:
            if at.count(seat) + len(at.up[seat]) < ROW + bool(at.stock):
                name = layout.seats[seat]
                raise SetupError(
                    Text(
                        f"""{name} has too few cards to lay three face up and play on. Give {name} three in
                        hand and three face up, or leave out “opening”.""",
                        f"""Игроку {name} не хватает карт, чтобы выложить три в открытую и играть дальше. Дайте
                        ему три карты на руки и три открытые или уберите «opening».""",
                    ),
                    "hands",
                    seat,
                )
        return seats

    def traits(self) -> Traits:
        return super().traits() | {"lead": traits.ONE_RANK}

    def first_player(self, at: SheddingPosition, log: Log) -> int:
        cards = [(_lowness(card), seat, card) for seat in range(len(at.hands)) for card in at.cards(seat)]
        if not cards:
            return 0
        _, seat, card = min(cards)
        if log:
            log(Event(_STARTS, own.FIRST, seat, (card,)))
        return seat

    def moves(self, at: SheddingPosition) -> Moves:
        hand, up = at.cards(at.turn), at.up[at.turn]
        if at.openers:
            return tuple(Move("expose", row) for row in dict.fromkeys(combinations(sorted(hand + up), ROW)))
        if not hand and not up:
            return flips(len(at.down[at.turn]))
        top = at.to_match()
        moves: Moves = ()
        for group in rank_groups(hand or up):
            if self.stands(group[0], top):
                moves += subsets("play", group, 1 if group[0].joker else len(group))
        if at.table:
            moves += (TAKE,) if hand else subsets("take", up, 1)
        return moves

    def words(self, at: SheddingPosition) -> Collection[str]:
        if at.openers:
            return ("expose",)
        return ("play", "flip", "take", "take C") if at.table else ("play", "flip")

    def refusal(self, at: SheddingPosition, move: Move) -> Event:
        hand, up, top = at.cards(at.turn), at.up[at.turn], at.to_match()
        if at.openers:
            return Event(_THREE, own.EXPOSE)
        if move.word == "flip":
            act = _DOWN_LAST if hand or up else acts.NO_SUCH_PLACE
            return Event(act, own.FACE_DOWN, at.turn, number=move.place or 0)
        if not hand and not up:
            return Event(_MUST_FLIP, own.FACE_DOWN)
        if hand and Counter(move.cards) - Counter(hand):
            return Event(_HAND_FIRST, own.FACE_UP)
        if move.word == "take":
            return Event(common_acts.WRONG_WORD, own.TAKE) if hand else Event(_ONE_WITH_PILE, own.FACE_UP)
        if len({card.rank for card in move.cards}) > 1:
            return Event(acts.MIXED, own.PLAY)
        if top and not self.stands(move.cards[0], top):
            return Event(acts.TOO_LOW, self.order_rule(top), at.turn, move.cards, (top,))
        return Event(common_acts.ONE_CARD, rules.JOKERS)

    def apply(self, at: SheddingPosition, move: Move, log: Log) -> SheddingPosition:
        seat, cards = at.turn, move.cards
        if at.openers:
            at.hands[seat] = hand_of(without(self.held(at), cards))
            at.set_up(cards)
            if log:
                log(Event(_EXPOSES, own.EXPOSE, seat, cards))
            self.close_opening_move(at, log)
            return at
        burnt = None
        if move.word != "take":
            burnt = self._play(at, move, log)
        elif cards:
            if log:
                log(Event(_TAKES_WITH, own.FACE_UP, seat, cards))
            at.set_up(without(at.up[seat], cards))
            at.table += cards
            self._pick_up(at, own.FACE_UP, None)
        else:
            self._pick_up(at, own.TAKE, log)
        self.close_turn(at, burnt, log)
        return at

    def _play(self, at: SheddingPosition, move: Move, log: Log) -> Rule | None:
        """Play or flip, and draw. Gives the rule under which the pile burnt, if it did."""
        seat, cards = at.turn, move.cards
        if move.place:
            cards = self.flip(at, move.place, own.FACE_DOWN, log)
        else:
            if log:
                log(
                    Event(
                        acts.PLAYS if at.table else acts.OPENS,
                        own.PLAY if at.hands[seat] else own.FACE_UP,
                        seat,
                        cards,
                    )
                )
            if at.hands[seat]:
                at.spend(seat, cards)
            else:
                at.set_up(without(at.up[seat], cards))
        if not self.lay(at, cards, log):
            self._pick_up(at, own.FACE_DOWN, log)
            return None
        burnt = own.TEN if cards[0].rank == TEN else rules.FOUR if at.four_on_top() else None
        if burnt:
            self.burn(at, burnt, log)
        if at.stock and at.count(seat) < ROW:
            drawn = at.off_stock(ROW - at.count(seat))
            at.receive(seat, drawn)
            if log:
                log(Event(common_acts.DRAWS, own.DRAW, seat, drawn))
        return burnt

    def _pick_up(self, at: SheddingPosition, rule: Rule, log: Log) -> None:
        if log:
            log(Event(_TAKES, rule, at.turn, number=len(at.table)))
        at.receive(at.turn, at.table)
        at.table = ()


_DEAL = ThreeRows(
    own.DEAL,
    ("down", "up", "hands"),
    _DEALT,
    Text("3 cards face down, 3 face up and 3 in hand", "3 закрытые карты, 3 открытые и 3 на руки"),
)


def _assemble(players: int, options: Settings) -> Parts:
    return Parts(pack_for(players, options), _DEAL, Shithead(**agreed(options)))


GAME = Game(
    id="shithead",
    family="shedding",
    order=170,
    name=Text("Shithead", "Шитхед"),
    naming="attested",
    summary=Text(
        "Match or top the pile, or pick it up: first from your hand, then from the table, and at last blind.",
        "Клади равную или старшую либо забирай стопку: сперва с руки, потом со стола, а под конец вслепую.",
    ),
    players=PLAYERS,
    options=OPTIONS,
    rules=(
        *own.OWN,
        *attributed((*rules.BASIC, common.OUT, common.OVER_BY_ANALOGY, *common.MANNERS), "outside"),
        *rules.OPTIONAL,
    ),
    assemble=_assemble,
)
