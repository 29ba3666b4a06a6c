"""Cover and Pile On: hands of three, a stock, and a take that grows with the top card."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, cast

from durak.games.bout.supply import shown_trump
from durak.games.core import rules as common
from durak.games.core import swapping, traits
from durak.games.core import verbs as common_verbs
from durak.games.core.dealing import WithStock
from durak.games.core.game import Game, Kin, OptionExperiment, Origin
from durak.games.core.layout import Layout
from durak.games.core.listing import singles
from durak.games.core.options import HouseRule
from durak.games.core.parts import Parts
from durak.games.core.position import Position, position
from durak.games.core.traits import Traits
from durak.games.core.view import View
from durak.games.core.worth import Worth
from durak.games.core.zones import STOCK
from durak.games.pile import rules
from durak.games.pile.play import Pile, PilePosition, graded_portion
from durak.games.pile.stock import Refilled
from durak.model.cards import CARDS, Card, Suit, pack
from durak.model.events import Event, EventKind, Log
from durak.model.hands import holds
from durak.model.moves import Move, Moves
from durak.model.rules import Gist, Rule, only_if
from durak.model.text import Message
from durak.model.verbs import Verb

_HAND = 3
#: How many cards are taken when the top one is plain, and when it is a trump.
_FOR_PLAIN, _FOR_TRUMP = 1, 3
#: What Own Trumps leaves to its options is fixed here, and the shared rules are worded for it.
_FIXED = {"take": "graded", "last_answer": True, "after_last_beat": "lay"}

DEAL = Rule(
    "kryt-navalivat.deal", wording=Message("rule-kryt-navalivat-deal", pack=rules.PACK_SIZE, hand=_HAND)
)

TAKE = Rule("kryt-navalivat.take", wording=Message("rule-kryt-navalivat-take", trump=_FOR_TRUMP))

DRAW = Rule("kryt-navalivat.draw", wording=Message("rule-kryt-navalivat-draw", hand=_HAND))

SWAP = only_if(Rule("kryt-navalivat.swap"), trump_card="swap")

NEXT_DEAL = Rule("kryt-navalivat.next-deal", custom=True)

_TRUMP_CARD = HouseRule(
    name="trump_card",
    wording="option-kryt-navalivat-trump-card",
    values=("swap", "turned"),
    default="swap",
    rule=SWAP,
    change=lambda parts, value: parts.with_play(swaps=value == "swap"),
)

_NOT_ALL = EventKind("kryt-navalivat-not-all")
_NO_SWAPS = EventKind("kryt-navalivat-no-swaps")
_SWAP_TOO_LATE = EventKind("kryt-navalivat-swap-too-late")


@position
class CoverPosition(PilePosition):
    #: The player to move has beaten, so their turn is under way.
    has_beaten: bool = False

    def facts(self) -> dict[str, Any]:
        return {"turned": self.stock[-1] if self.stock else None}


def _six(at: PilePosition) -> Card:
    return CARDS[f"6{at.trump}"]


@dataclass(frozen=True, eq=False, kw_only=True)
class CoverAndPileOn(Refilled):
    verbs: tuple[Verb, ...] = (*Pile.verbs, common_verbs.SWAP)
    position_class = CoverPosition

    swaps: bool = True

    def traits(self) -> Traits:
        return super().traits() | {
            "take": Message("trait-take-one-three-all"),
            "swap": traits.yes_if(self.swaps),
        }

    def common_trump(self, layout: Layout) -> Suit:
        return shown_trump(layout.cards(STOCK), layout.trump, "trump") or layout.named_trump()

    def portion(self, at: PilePosition) -> int:
        return graded_portion(at.table, at.trump, _FOR_PLAIN, _FOR_TRUMP)

    def moves(self, at: PilePosition) -> Moves:
        moves = super().moves(at)
        may_swap = self.swaps and at.stock and not cast(CoverPosition, at).has_beaten
        if may_swap and holds(at.hands[at.turn], six := _six(at)):
            return (*moves, singles("swap")[six])
        return moves

    def words(self, at: PilePosition) -> Collection[str]:
        return (*super().words(at), "swap")

    def refusal(self, at: PilePosition, move: Move) -> Event:
        if move.word != "swap":
            why = super().refusal(at, move)
            return why._replace(kind=_NOT_ALL, targets=at.table[-1:]) if why.rule == TAKE else why
        if not self.swaps:
            return Event(_NO_SWAPS, SWAP)
        if not at.stock:
            return Event(swapping.NOTHING_TURNED, SWAP)
        if move.cards != (_six(at),):
            return Event(swapping.NOT_THE_LOWEST, SWAP, cards=move.cards, targets=(_six(at),))
        return Event(_SWAP_TOO_LATE, SWAP, at.turn)

    def apply(self, at: PilePosition, move: Move, log: Log) -> Position:
        if move.word == "swap":
            swapping.swap_for_turned(at, move.cards, SWAP, log)
            return at
        mover = at.turn
        super().apply(at, move, log)
        cast(CoverPosition, at).has_beaten = at.adding and at.turn == mover
        return at

    def sensible_move(self, view: View, moves: Sequence[Move], worth: Worth, rng: Random) -> Move:
        """Any other trump is better than the six."""
        return moves[-1] if moves[-1].word == "swap" else super().sensible_move(view, moves, worth, rng)


def _assemble(players: int) -> Parts:
    play = CoverAndPileOn(
        hand=_HAND, draw_rule=DRAW, take_rule=TAKE, last_answer=True, lays_after_last_beat=True
    )
    return Parts(pack(rules.PACK_SIZE), WithStock(DEAL, _HAND), play)


GAME = Game(
    id="kryt-navalivat",
    family="pile",
    order=62,
    naming="attested",
    players=range(2, 7),
    options=(_TRUMP_CARD,),
    rules=(
        DEAL,
        common.BEAT,
        TAKE,
        DRAW,
        SWAP,
        *(rule.under(_FIXED) for rule in (*rules.SHARED, common.OVER)),
        *common.MANNERS,
        NEXT_DEAL,
    ),
    minute=(
        Gist(DEAL.id, Message("minute-kryt-navalivat-deal", pack=rules.PACK_SIZE, hand=_HAND)),
        rules.LEAD_GIST,
        rules.BEAT_GIST,
        rules.ADD_GIST,
        Gist(TAKE.id, Message("minute-kryt-navalivat-take", trump=_FOR_TRUMP)),
        Gist(DRAW.id, Message("minute-kryt-navalivat-draw", hand=_HAND)),
        Gist(SWAP.id, Message("minute-kryt-navalivat-swap")),
        replace(rules.OVER_GIST, text=rules.OVER_GIST.text.under(_FIXED)),
    ),
    assemble=_assemble,
    kin=Kin("nakladka", "inferred", Message("game-kryt-navalivat.kin")),
    origin=Origin("russia"),
    experiments=(OptionExperiment(2, "trump_card", "turned"),),
)
