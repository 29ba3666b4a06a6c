"""Vändtia: Shithead in which a face-down card is turned up as soon as the card on it is played."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from durak.games.core import events as common_events
from durak.games.core import rules as common
from durak.games.core import verbs as common_verbs
from durak.games.core.game import Game, Origin
from durak.games.core.layout import Layout
from durak.games.core.parts import Parts
from durak.games.core.standing import Standing
from durak.games.core.view import View
from durak.games.core.worth import Worth
from durak.games.core.zones import DISCARD, HANDS, PILE, STOCK
from durak.games.shedding import player, rules, shithead, shithead_rules, verbs
from durak.games.shedding.position import SheddingPosition, with_row
from durak.games.shedding.setup import PACK, ROW
from durak.games.shedding.zones import DOWN, UP
from durak.model.cards import Cards, without
from durak.model.errors import SetupError
from durak.model.events import Event, EventKind, Log
from durak.model.moves import TAKE, Move, Moves, form
from durak.model.rules import Gist, Rule
from durak.model.text import Message

DEAL = Rule("vandtia.deal")
FIRST = Rule("vandtia.first")
FACE_UP = Rule("vandtia.face-up")
TURN_UP = Rule("vandtia.turn-up")

#: The first card lies on the first face-down one, and so on. Those that lie on nothing come last.
_COVERING = replace(UP, ordered=True)

_TURNS_UP = EventKind("vandtia-turns-up", DOWN, UP)
_NOT_BLIND = EventKind("vandtia-not-blind")
_PILE_ALONE = EventKind("vandtia-pile-alone")


def _check_rows(layout: Layout) -> None:
    """Every face-down card needs a face-up one on it, also once the opening has left three face up."""
    for seat, name in enumerate(layout.seats):
        covering = len(layout.cards(UP, seat))
        if len(layout.cards(DOWN, seat)) > (min(covering, ROW) if layout.opening else covering):
            raise SetupError(Message("vandtia-uncovered", name=name), DOWN.name, seat)


class Vandtia(shithead.Shithead):
    zones = (HANDS, _COVERING, DOWN, STOCK, PILE, DISCARD)
    verbs = (verbs.PLAY, verbs.EXPOSE, common_verbs.TAKE)
    face_up_rule = FACE_UP

    def start(self, layout: Layout, log: Log) -> SheddingPosition:
        _check_rows(layout)
        at = super().start(layout, log)
        at.up = layout.each(UP)
        return at

    def as_it_lies(self, layout: Layout, seat: int, move: Move) -> Standing:
        """A row too long to have been dealt is no reason to refuse a choice of cards: there is no such table."""
        if move.word == "expose":
            _check_rows(replace(layout, opening=True))
        return super().as_it_lies(layout, seat, move)

    def first_player(self, at: SheddingPosition, log: Log) -> int:
        if log:
            log(Event(common_events.STARTS, FIRST, at.at_or_after(0)))
        return 0

    def takes(self, hand: Cards, up: Cards) -> Moves:
        return (TAKE,)

    def refusal(self, at: SheddingPosition, move: Move) -> Event:
        if move.word == "flip":
            return Event(_NOT_BLIND, TURN_UP, at.turn)
        if form(move) == "take C":
            return Event(_PILE_ALONE, FACE_UP, at.turn)
        return super().refusal(at, move)

    def lay_row(self, at: SheddingPosition, cards: Cards) -> None:
        at.up = with_row(at.up, at.turn, cards)

    def leave_row(self, at: SheddingPosition, cards: Cards, log: Log) -> None:
        up, down = at.up[at.turn], at.down[at.turn]
        turned = tuple([under for over, under in zip(up, down, strict=False) if over in cards])
        at.set_down(without(down, turned))
        self.lay_row(at, without(up, cards) + turned)
        if log and turned:
            log(Event(_TURNS_UP, TURN_UP, at.turn, turned))

    def sensible_move(self, view: View, moves: Sequence[Move], worth: Worth, rng: Random) -> Move:
        return player.going_out(view, moves) or super().sensible_move(view, moves, worth, rng)


def _assemble(players: int) -> Parts:
    return Parts(PACK, replace(shithead.DEAL, rule=DEAL), Vandtia())


GAME = Game(
    id="vandtia",
    family="shedding",
    order=175,
    origin=Origin("sweden", 1978),
    naming="attested",
    players=range(2, 6),
    rules=(
        DEAL,
        shithead_rules.EXPOSE,
        FIRST,
        shithead_rules.PLAY,
        shithead_rules.DRAW,
        shithead_rules.TAKE,
        shithead_rules.TEN,
        FACE_UP,
        TURN_UP,
        *rules.BASIC,
        rules.OUT,
        rules.OVER,
        *common.MANNERS,
    ),
    minute=(
        Gist(DEAL.id, Message("minute-vandtia-deal")),
        Gist(FIRST.id, Message("minute-vandtia-first")),
        shithead_rules.PLAY_GIST,
        shithead_rules.TAKE_GIST,
        shithead_rules.TEN_GIST,
        Gist(TURN_UP.id, Message("minute-vandtia-turn-up")),
        rules.OVER_GIST,
    ),
    hallmark=Message("game-vandtia.hallmark"),
    assemble=_assemble,
)
