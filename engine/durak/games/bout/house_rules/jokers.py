"""Two jokers in each pack, with one of four powers."""

from collections.abc import Callable
from typing import NamedTuple

from durak.games.bout.defence import Defence, several_at_once
from durak.games.bout.play import bout_of
from durak.games.bout.position import BoutPosition
from durak.games.core.options import HouseRule
from durak.games.core.parts import Parts
from durak.model.cards import ACE, JOKERS, RED_SUITS, Card, Suit
from durak.model.events import Event, EventKind
from durak.model.hands import ONLY_JOKERS, cards_in
from durak.model.moves import Move, Moves
from durak.model.rules import Rule, only_if
from durak.model.text import Message

_UNBEATABLE = EventKind("modern-joker-unbeatable")
_JOKER_ON_JOKER = EventKind("modern-joker-on-joker")
_OTHER_COLOUR = EventKind("modern-joker-other-colour")
_NOT_ITS_ACE = EventKind("modern-joker-not-its-ace")
_NOT_ALONE = EventKind("modern-joker-not-alone")
_TOO_MANY = EventKind("modern-joker-too-many")


class _Power(NamedTuple):
    """What a joker `beats` among ordinary cards, how many `at_once`, whether they beat it, and why it `fails`."""

    beats: Callable[[Card, Card, Suit | None], bool]
    at_once: int = 1
    beatable: bool = False
    fails: EventKind | None = None


_POWERS = {
    "any": _Power(lambda joker, card, trump: True),
    "trump-colour": _Power(
        lambda joker, card, trump: joker.red in (trump in RED_SUITS, card.red), fails=_OTHER_COLOUR
    ),
    "ace": _Power(
        lambda joker, card, trump: card.rank == ACE and card.red == joker.red,
        beatable=True,
        fails=_NOT_ITS_ACE,
    ),
    "double": _Power(lambda joker, card, trump: True, at_once=2),
}

RULE = only_if(
    Rule("durak.jokers", wording=Message("rule-durak-jokers", jokers="any")),
    jokers=tuple(_POWERS),
)


#: The values of the option that put jokers in the pack.
WITH_JOKERS = tuple(_POWERS)


class _WithJokers(Defence):
    """Leaves ordinary cards to the `ordinary` defence."""

    def __init__(self, ordinary: Defence, power: _Power) -> None:
        super().__init__()
        self._ordinary, self._power = ordinary, power

    def judge(self, card: Card, target: Card, trump: Suit | None) -> tuple[bool, Rule]:
        if target.joker:
            return self._power.beatable and not card.joker, RULE
        if card.joker:
            return self._power.beats(card, target, trump), RULE
        return self._ordinary.judge(card, target, trump)

    def too_weak(self, card: Card, target: Card, trump: Suit | None) -> EventKind:
        if target.joker:
            return _JOKER_ON_JOKER if self._power.beatable else _UNBEATABLE
        if card.joker and self._power.fails:
            return self._power.fails
        return self._ordinary.too_weak(card, target, trump)

    def joker_moves(self, at: BoutPosition) -> Moves:
        jokers = cards_in(at.hands[at.turn] & ONLY_JOKERS)
        return tuple(
            move for joker in jokers for move in several_at_once(joker, at.unbeaten, self._power.at_once)
        )

    def not_one_on_one(self, move: Move) -> Event:
        if not max(move.cards).joker:
            return super().not_one_on_one(move)
        if len(move.cards) > 1:
            return Event(_NOT_ALONE, RULE, cards=move.cards)
        if len(move.targets) > self._power.at_once:
            return Event(_TOO_MANY, RULE, cards=move.targets, number=self._power.at_once)
        return Event(_UNBEATABLE, RULE, targets=(max(move.targets),))


def _change(parts: Parts, power: str) -> Parts:
    if power not in _POWERS:
        return parts
    defence = _WithJokers(bout_of(parts).defence, _POWERS[power])
    return parts._replace(pack=parts.pack + JOKERS).with_play(defence=defence)


HOUSE_RULE = HouseRule(
    name="jokers", order=110, values=("none", *WITH_JOKERS), default="none", rule=RULE, change=_change
)
