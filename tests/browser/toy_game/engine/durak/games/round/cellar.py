"""Cellar, a toy: Round Durak with a widow that nobody sees, where each player may bury one card."""

from collections.abc import Collection
from dataclasses import fields

from durak.games.core import gists
from durak.games.core import rules as common
from durak.games.core.dealing import WholePack
from durak.games.core.game import Game
from durak.games.core.layout import Layout
from durak.games.core.parts import Parts
from durak.games.core.position import Position, position
from durak.games.core.zones import HANDS
from durak.games.round import rules
from durak.games.round.play import Round
from durak.model.cards import Cards, pack
from durak.model.events import Event, EventKind, Log
from durak.model.moves import Move, Moves
from durak.model.rules import Rule
from durak.model.text import Message
from durak.model.verbs import Verb
from durak.model.zones import Audience, Zone

CELLAR = Zone("cellar", "heap", per_seat=True, seen_by=Audience.OWNER)
WIDOW = Zone("widow", "heap")
BURY = Verb("bury", "cards", listed=Message("verb-bury.listed"))
BURIES = EventKind("cellar-buries", HANDS, CELLAR)
MAY_NOT_BURY = EventKind("cellar-may-not-bury")
BURYING = Rule("cellar.bury")
TAKING = Rule("cellar.take")
DEALING = Rule("cellar.deal")


class WithWidow(WholePack):
    def lay_out(self, deck: Cards, layout: Layout, log: Log) -> Layout:
        return super().lay_out(deck[2:], layout, log).with_cards({WIDOW: deck[:2]})


@position
class CellarPosition(Position):
    cellar: tuple[Cards, ...]
    widow: Cards


class Burying(Round):
    zones = (*Round.zones, CELLAR, WIDOW)
    verbs = (*Round.verbs, BURY)

    def start(self, layout: Layout, log: Log) -> Position:
        plain = super().start(layout, log)
        usual = {field.name: getattr(plain, field.name) for field in fields(plain)}
        return CellarPosition(**usual, cellar=layout.each(CELLAR), widow=layout.cards(WIDOW))

    def moves(self, at: CellarPosition) -> Moves:
        if at.table or at.cellar[at.turn] or at.count(at.turn) < 2:
            return super().moves(at)
        return (*super().moves(at), *(Move(BURY.word, (card,)) for card in at.cards(at.turn)))

    def words(self, at: CellarPosition) -> Collection[str]:
        return super().words(at) if at.table else (*super().words(at), BURY.word)

    def refusal(self, at: CellarPosition, move: Move) -> Event:
        return Event(MAY_NOT_BURY, BURYING) if move.word == BURY.word else super().refusal(at, move)

    def apply(self, at: CellarPosition, move: Move, log: Log) -> Position:
        if move.word != BURY.word:
            return super().apply(at, move, log)
        if log:
            log(Event(BURIES, BURYING, at.turn, move.cards))
        at.spend(at.turn, move.cards)
        at.cellar = tuple(move.cards if seat == at.turn else own for seat, own in enumerate(at.cellar))
        return at


GAME = Game(
    id="cellar",
    family="round",
    order=99,
    naming="descriptive",
    players=range(2, 5),
    rules=(
        DEALING,
        BURYING,
        rules.LEAD,
        common.BEAT,
        rules.ANSWER,
        rules.DISCARD,
        TAKING,
        common.OUT,
        common.OVER,
        common.TURN,
        common.WORD,
        common.HELD,
        rules.DUTY,
    ),
    minute=(gists.AIM, rules.ANSWER_GIST, gists.BEAT, rules.DUTY_GIST, rules.DISCARD_GIST),
    assemble=lambda players: Parts(
        pack(36), WithWidow(DEALING), Burying(take_rule=TAKING, takes=None, must_beat=True)
    ),
)
