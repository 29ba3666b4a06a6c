"""A lower limit in a deal's first bout."""

from dataclasses import dataclass

from durak.games.bout.attack import Capped, Limit
from durak.games.bout.modern_rules import CAP, FIRST_CAP
from durak.games.bout.play import bout_of
from durak.games.bout.position import BoutPosition
from durak.games.core.options import HouseRule
from durak.games.core.parts import Parts
from durak.model.cards import Cards
from durak.model.events import Event
from durak.model.rules import Rule, only_if
from durak.model.text import Message

RULE = only_if(
    Rule(
        "durak.first-bout", wording=Message("rule-durak-first-bout", first_cap=FIRST_CAP, after_take="limit")
    ),
    first_bout_five=True,
)


@dataclass(frozen=True, eq=False)
class FirstBoutApart(Limit):
    """One limit for a deal's first bout, and another for the rest."""

    first: Limit
    later: Limit

    def room(self, at: BoutPosition, defender: int) -> int:
        return (self.first if at.first_bout else self.later).room(at, defender)

    def exceeded(self, at: BoutPosition, defender: int, cards: Cards) -> Event:
        return (self.first if at.first_bout else self.later).exceeded(at, defender, cards)


def _change(parts: Parts, agreed: bool) -> Parts:
    usual = bout_of(parts).limit
    return (
        parts.with_play(limit=FirstBoutApart(usual.rule, Capped(RULE, FIRST_CAP), usual)) if agreed else parts
    )


HOUSE_RULE = HouseRule(
    name="first_bout_five",
    order=70,
    common=True,
    rule=RULE,
    change=_change,
    numbers={"cap": CAP, "first_cap": FIRST_CAP},
)
