"""The pack and the deal of the shedding games."""

from dataclasses import dataclass

from durak.games.core.dealing import Deal, one_at_a_time
from durak.games.core.layout import Layout
from durak.games.core.zones import STOCK
from durak.model.cards import Cards, pack
from durak.model.events import Event, EventKind, Log
from durak.model.rules import Rule
from durak.model.text import Message, Text
from durak.model.zones import Zone

PLAYERS = range(2, 8)
PACK = pack(52)
ROW = 3
EACH = 3 * ROW


@dataclass(frozen=True)
class ThreeRows(Deal):
    """Three rows of three to each player, into the `zones` of the layout; the rest is the stock."""

    rule: Rule
    zones: tuple[Zone, Zone, Zone]
    kind: EventKind
    fact: Text
    trump_fact = Message("fact-trump-none")

    @property
    def hands_fact(self) -> Text:
        return self.fact

    def lay_out(self, deck: Cards, layout: Layout, log: Log) -> Layout:
        players = len(layout.seats)
        dealt = one_at_a_time(deck[: EACH * players], players)

        def rows(zone: Zone) -> dict[int, Cards]:
            return {
                seat: tuple(card for place, card in enumerate(cards) if self.zones[place // ROW] == zone)
                for seat, cards in dealt.items()
            }

        if log:
            log(Event(self.kind, self.rule, players - 1))
        return layout.with_cards({STOCK: deck[EACH * players :], **{zone: rows(zone) for zone in self.zones}})
