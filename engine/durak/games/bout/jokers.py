"""Beating when the pack has jokers, or when spades stand apart."""

from collections.abc import Callable
from itertools import combinations
from typing import NamedTuple

from durak.games.bout.defence import Defence
from durak.games.bout.position import BoutPosition
from durak.games.core import acts
from durak.model.cards import ACE, RED_SUITS, SPADES, Card, Cards, Suit
from durak.model.events import Event
from durak.model.hands import ONLY_JOKERS, cards_in
from durak.model.moves import Move, Moves
from durak.model.rules import Rule


class Jokers(NamedTuple):
    """What a joker `beats` among ordinary cards, how many `at_once`, and whether they beat it."""

    beats: Callable[[Card, Card, Suit | None], bool]
    at_once: int = 1
    beatable: bool = False


KINDS = {
    "any": Jokers(lambda joker, card, trump: True),
    "trump-colour": Jokers(lambda joker, card, trump: joker.red in (trump in RED_SUITS, card.red)),
    "ace": Jokers(lambda joker, card, trump: card.rank == ACE and card.red == joker.red, beatable=True),
    "double": Jokers(lambda joker, card, trump: True, at_once=2),
}


def several_at_once(joker: Card, targets: Cards, most: int) -> list[Move]:
    """The joker's beats of two to `most` ordinary cards among `targets`."""
    ordinary = sorted(card for card in targets if not card.joker)
    return [
        Move("beat", (joker,), some) for size in range(2, most + 1) for some in combinations(ordinary, size)
    ]


class ModernDefence(Defence):
    """With `spades_rule`, only a spade or a joker beats a spade."""

    def __init__(
        self, has_twins: bool, jokers: Jokers | None, jokers_rule: Rule, spades_rule: Rule | None
    ) -> None:
        super().__init__(plain=not (has_twins or jokers))
        self.jokers, self.jokers_rule, self.spades_rule = jokers, jokers_rule, spades_rule

    def judge(self, card: Card, target: Card, trump: Suit | None) -> tuple[bool, Rule]:
        if card.joker or target.joker:
            if not self.jokers or (card.joker and target.joker):
                return False, self.jokers_rule
            return self.jokers.beats(
                card, target, trump
            ) if card.joker else self.jokers.beatable, self.jokers_rule
        if self.spades_rule and target.suit == SPADES != card.suit:
            return False, self.spades_rule
        return super().judge(card, target, trump)

    def joker_moves(self, at: BoutPosition) -> Moves:
        most = self.jokers.at_once if self.jokers else 1
        jokers = cards_in(at.hands[at.turn] & ONLY_JOKERS)
        return tuple([move for joker in jokers for move in several_at_once(joker, at.unbeaten, most)])

    def not_one_on_one(self, move: Move) -> Event:
        if max(move.cards).joker:
            return Event(acts.TOO_WEAK, self.jokers_rule, cards=move.cards, targets=move.targets)
        return super().not_one_on_one(move)
