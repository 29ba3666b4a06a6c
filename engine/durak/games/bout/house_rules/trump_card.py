"""What becomes of the card that shows trumps: it may be exchanged, hide another, or not be turned at all."""

from dataclasses import replace

from durak.games.bout import hidden_trump, modern_rules, swap
from durak.games.bout.house_rules import jokers
from durak.games.bout.modern_rules import HAND
from durak.games.bout.play import bout_of
from durak.games.core.conflicts import PLAYERS, Conflict
from durak.games.core.dealing import TrumpsChanged
from durak.games.core.layout import Layout
from durak.games.core.options import HouseRule
from durak.games.core.parts import Parts
from durak.games.core.zones import STOCK
from durak.model.cards import Cards
from durak.model.events import Event, EventKind, Log
from durak.model.text import Message

_NO_TRUMPS = EventKind("modern-played-without-trumps")


class _NoTrumpsDeal(TrumpsChanged):
    trump_fact = Message("fact-trump-none")

    def lay_out(self, deck: Cards, layout: Layout, log: Log) -> Layout:
        layout = super().lay_out(deck, layout, log)
        if log:
            log(Event(_NO_TRUMPS, modern_rules.DEAL))
        stock = layout.cards(STOCK)  # No card is turned, so none goes under the others.
        return layout.with_cards({STOCK: stock[-1:] + stock[:-1]}, trump=None)


def _change(parts: Parts, value: str) -> Parts:
    if value == "swap":
        return swap.allowed(parts)
    if value == "hidden":
        deal = hidden_trump.HiddenTrumpDeal(modern_rules.DEAL, HAND, parts.deal.keys)
        return parts._replace(deal=deal).with_play(
            supply=hidden_trump.HiddenTrumpStock(modern_rules.REFILL, HAND)
        )
    if value == "none":
        supply = replace(bout_of(parts).supply, has_trumps=False)
        return parts._replace(deal=_NoTrumpsDeal(parts.deal)).with_play(supply=supply, first_leader=None)
    return parts


def _too_few_left(size: int, packs: int) -> Conflict:
    most = (size * packs - hidden_trump.CARDS_NEEDED) // HAND
    when = {
        "trump_card": ("hidden",),
        "pack": (size,),
        "packs": (packs,),
        PLAYERS: range(most + 1, modern_rules.MOST_PLAYERS + 1),
    }
    return Conflict(when, Message("conflict-nothing-to-hide", most=most))


_OTHER = ("swap", "hidden", "none")

HOUSE_RULE = HouseRule(
    name="trump_card",
    order=87,
    values=("turned", *_OTHER),
    default="turned",
    rule=modern_rules.DEAL,
    more_rules=(swap.RULE, hidden_trump.RULE),
    change=_change,
    conflicts=(
        Conflict({"trump_card": _OTHER, "spades_apart": (True,)}, Message("conflict-trumps-are-diamonds")),
        Conflict({"trump_card": _OTHER, "endless": (True,)}, Message("conflict-trump-card-endless")),
        Conflict(
            {"trump_card": ("hidden", "none"), "jokers": jokers.WITH_JOKERS},
            Message("conflict-trump-card-jokers"),
        ),
        # Only where the hands alone could use up the packs that the players may have.
        *(
            _too_few_left(size, packs)
            for size, each in modern_rules.PLAYERS_FOR_A_PACK.items()
            for packs in modern_rules.PACK_COUNTS
            if min(each * packs, modern_rules.MOST_PLAYERS) * HAND + hidden_trump.CARDS_NEEDED > size * packs
        ),
    ),
)
