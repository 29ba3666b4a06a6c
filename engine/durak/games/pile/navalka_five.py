"""Five-card Navalka: a cut for trumps, hands of five, and a stock to draw from."""

import random
from dataclasses import replace

from durak.games.core import events
from durak.games.core import rules as common
from durak.games.core.dealing import Deal, cards_and_a_stock
from durak.games.core.game import Game, Kin, Origin
from durak.games.core.layout import Layout
from durak.games.core.parts import Parts
from durak.games.core.zones import HANDS, STOCK
from durak.games.pile import house_rules, rules
from durak.games.pile.stock import Refilled
from durak.model.cards import SUITS, Cards, pack
from durak.model.events import Event, EventKind, Log
from durak.model.rules import Gist, Rule
from durak.model.text import Message, Text

_PACKETS = (3, 2)
_HAND = sum(_PACKETS)

DEAL = Rule(
    "navalka-five.deal",
    wording=Message("rule-navalka-five-deal", pack=rules.PACK_SIZE, first=_PACKETS[0], second=_PACKETS[1]),
)

DRAW = Rule("navalka-five.draw", wording=Message("rule-navalka-five-draw", hand=_HAND))

_CUT = EventKind("navalka-five-cut")


class CutAndPackets(Deal):
    keys: tuple[str, ...] = ("trump",)
    trump_fact = Message("fact-trump-cut")

    @property
    def hands_fact(self) -> Text:
        return cards_and_a_stock(_HAND)

    def draw_lots(self, layout: Layout, rng: random.Random) -> Layout:
        return replace(layout, trump=rng.choice(SUITS))

    def lay_out(self, deck: Cards, layout: Layout, log: Log) -> Layout:
        trump = layout.named_trump()
        hands: dict[int, Cards] = dict.fromkeys(range(len(layout.seats)), ())
        for size in _PACKETS:
            for seat in hands:
                hands[seat] += deck[:size]
                deck = deck[size:]
        if log:
            log(Event(_CUT, DEAL, suit=trump))
            log(Event(events.DEALT, DEAL, len(hands) - 1, number=_HAND))
        return layout.with_cards({HANDS: hands, STOCK: deck})


def _assemble(players: int) -> Parts:
    return Parts(
        pack(rules.PACK_SIZE), CutAndPackets(), Refilled(hand=_HAND, draw_rule=DRAW, take_rule=rules.TAKE)
    )


GAME = Game(
    id="navalka-five",
    family="pile",
    order=40,
    origin=Origin("russia"),
    naming="probable",
    players=range(2, 7),
    options=(house_rules.TAKE, *house_rules.SHARED),
    rules=(
        DEAL,
        DRAW,
        common.BEAT,
        rules.TAKE,
        *rules.SHARED,
        common.OVER,
        *common.MANNERS,
    ),
    minute=(
        Gist(DEAL.id, Message("minute-navalka-five-deal", pack=rules.PACK_SIZE, hand=_HAND)),
        rules.LEAD_GIST,
        rules.BEAT_GIST,
        rules.ADD_GIST,
        rules.TAKE_GIST,
        Gist(DRAW.id, Message("minute-navalka-five-draw", hand=_HAND)),
        rules.OVER_GIST,
    ),
    assemble=_assemble,
    kin=Kin("navalka", "inferred", Message("game-navalka-five.kin")),
    experiments=house_rules.experiments("top"),
)
