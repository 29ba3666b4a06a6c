"""Redudu's beating and transferring."""

from durak.games.bout.attack import Limit
from durak.games.bout.defence import Defence, several_at_once
from durak.games.bout.position import BoutPosition
from durak.games.bout.redudu import rules
from durak.games.bout.redudu.position import in_redudu
from durak.games.bout.transfer import Transfer
from durak.games.core.beating import beats
from durak.games.core.listing import subsets
from durak.model.cards import BLACK_JOKER, RED_JOKER, SUITS, Card, Cards, Suit
from durak.model.events import Event, EventKind
from durak.model.hands import ONLY_JOKERS, cards_in
from durak.model.moves import Move, Moves
from durak.model.rules import Rule

_UNDER_COMMON_TRUMP = EventKind("redudu-under-common-trump")
_ON_RED_JOKER = EventKind("redudu-on-red-joker")
_ON_BLACK_JOKER = EventKind("redudu-on-black-joker")
_BEYOND_RED_JOKER = EventKind("redudu-beyond-red-joker")
_BEYOND_BLACK_JOKER = EventKind("redudu-beyond-black-joker")
_NOT_ALONE = EventKind("redudu-joker-not-alone")
_ONLY_JOKERS = EventKind("redudu-only-jokers")
_MIXED = EventKind("redudu-mixed-transfer")
_TOO_MANY = EventKind("redudu-too-many")


class ByOwnTrump(Defence):
    """Hands each question to the defence of the defender's own trump."""

    def __init__(self) -> None:
        self._defences: dict[Suit | None, Defence] = {suit: _WithOwnTrump(suit) for suit in (*SUITS, None)}

    def with_own(self, own: Suit | None) -> Defence:
        return self._defences[own]

    def moves(self, at: BoutPosition, rest: Moves) -> Moves:
        return self.of_mover(at).moves(at, rest)

    def event(self, at: BoutPosition, move: Move) -> Event:
        return self.of_mover(at).event(at, move)

    def refusal(self, at: BoutPosition, move: Move) -> Event:
        return self.of_mover(at).refusal(at, move)

    def of_mover(self, at: BoutPosition) -> Defence:
        return self._defences[in_redudu(at).trumps[at.turn]]


class _WithOwnTrump(Defence):
    def __init__(self, own: Suit | None) -> None:
        super().__init__()
        self.own = own

    def judge(self, card: Card, target: Card, trump: Suit | None) -> tuple[bool, Rule]:
        if card.joker or target.joker:
            return not target.joker or (card, target) == (RED_JOKER, BLACK_JOKER), rules.JOKERS
        if card.suit == self.own and self.own not in (trump, target.suit):
            return target.suit != trump, rules.OWN_TRUMP
        return beats(card, target, trump), rules.BEAT

    def too_weak(self, card: Card, target: Card, trump: Suit | None) -> EventKind:
        if target.joker:
            return _why_not_with_jokers((card,), (target,))
        if card.suit == self.own != target.suit:
            return _UNDER_COMMON_TRUMP
        return super().too_weak(card, target, trump)

    def joker_moves(self, at: BoutPosition) -> Moves:
        hand, unbeaten = at.cards(at.turn), at.unbeaten
        moves = []
        if BLACK_JOKER in hand:
            moves += several_at_once(BLACK_JOKER, unbeaten, 2)
            if RED_JOKER in unbeaten:
                moves += [
                    Move("beat", (card, BLACK_JOKER), (RED_JOKER,)) for card in hand if card.suit == at.trump
                ]
        if RED_JOKER in hand:
            moves += several_at_once(RED_JOKER, unbeaten, 3)
            if BLACK_JOKER in unbeaten:
                moves += [
                    Move("beat", (RED_JOKER,), (card, BLACK_JOKER)) for card in unbeaten if not card.joker
                ]
        return tuple(moves)

    def not_one_on_one(self, move: Move) -> Event:
        if max(move.cards + move.targets).joker:
            kind = _why_not_with_jokers(move.cards, move.targets)
            return Event(kind, rules.JOKERS, cards=move.cards, targets=move.targets)
        return super().not_one_on_one(move)


def _why_not_with_jokers(cards: Cards, targets: Cards) -> EventKind:
    """The sentence for a refused beat that has a joker on one side or both."""
    if RED_JOKER in targets:
        return _ON_RED_JOKER
    if cards == (RED_JOKER,):
        return _BEYOND_RED_JOKER
    if BLACK_JOKER in targets:
        return _ON_BLACK_JOKER
    return _NOT_ALONE if len(cards) > 1 else _BEYOND_BLACK_JOKER


class TransferLimit(Limit):
    """Room for ordinary cards only; jokers are not counted."""

    def room(self, at: BoutPosition, defender: int) -> int:
        return at.count(defender) + rules.ALLOWANCE - sum(not card.joker for card in at.unbeaten)

    def exceeded(self, at: BoutPosition, defender: int, cards: Cards) -> Event:
        ordinary = tuple(card for card in at.unbeaten + cards if not card.joker)
        return Event(_TOO_MANY, self.rule, defender, ordinary, number=at.count(defender))


class AnyTransfer(Transfer):
    late = True

    def choices(self, at: BoutPosition, heir: int | None) -> Moves:
        jokers = cards_in(at.hands[at.turn] & ONLY_JOKERS)
        fits = heir is None or self.limit(at).room(at, heir) >= 0
        by_joker = subsets("transfer", jokers, len(jokers)) if fits else ()
        return by_joker if max(at.unbeaten).joker else super().choices(at, heir) + by_joker

    def mismatch(self, at: BoutPosition, cards: Cards) -> Event:
        if max(at.unbeaten).joker:
            return Event(_ONLY_JOKERS, rules.JOKER_TRANSFER, targets=(max(at.unbeaten),))
        if max(cards).joker:
            return Event(_MIXED, rules.JOKER_TRANSFER, cards=tuple(card for card in cards if not card.joker))
        return super().mismatch(at, cards)

    def rule_for(self, at: BoutPosition, move: Move) -> Rule:
        return rules.JOKER_TRANSFER if move.cards[0].joker else self.rule
