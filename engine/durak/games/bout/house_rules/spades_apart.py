"""The "Japanese" game: diamonds are trumps, but only a spade beats a spade."""

from dataclasses import replace

from durak.games.bout.defence import Defence
from durak.games.bout.play import bout_of
from durak.games.core.dealing import TrumpsChanged
from durak.games.core.layout import Layout
from durak.games.core.options import HouseRule
from durak.games.core.parts import Parts
from durak.model.cards import DIAMONDS, SPADES, Card, Cards, Suit
from durak.model.events import Event, EventKind, Log
from durak.model.rules import Rule, only_if
from durak.model.text import Message

RULE = only_if(Rule("durak.spades-apart"), spades_apart=True)
_ALWAYS_DIAMONDS = EventKind("modern-always-diamonds")
_NOT_A_SPADE = EventKind("modern-not-a-spade")


class _DiamondsDeal(TrumpsChanged):
    trump_fact = Message("fact-trump-diamonds")

    def lay_out(self, deck: Cards, layout: Layout, log: Log) -> Layout:
        layout = super().lay_out(deck, layout, log)
        if log:
            log(Event(_ALWAYS_DIAMONDS, RULE, suit=DIAMONDS))
        return replace(layout, trump=DIAMONDS)


class _SpadesApart(Defence):
    def judge(self, card: Card, target: Card, trump: Suit | None) -> tuple[bool, Rule]:
        if target.suit == SPADES != card.suit:
            return False, RULE
        return super().judge(card, target, trump)

    def too_weak(self, card: Card, target: Card, trump: Suit | None) -> EventKind:
        return _NOT_A_SPADE if target.suit == SPADES != card.suit else super().too_weak(card, target, trump)


def _change(parts: Parts, agreed: bool) -> Parts:
    if not agreed:
        return parts
    supply = replace(bout_of(parts).supply, fixed_trump=DIAMONDS)
    return parts._replace(deal=_DiamondsDeal(parts.deal)).with_play(supply=supply, defence=_SpadesApart())


HOUSE_RULE = HouseRule(name="spades_apart", order=90, rule=RULE, change=_change)
