"""What answers an attack card."""

from collections import Counter
from functools import cache

from durak.cards import BLACK_JOKER, CARDS, Card, Suit
from durak.events import Event
from durak.games.bout import acts, rules
from durak.games.bout.position import BoutPosition
from durak.games.core import acts as common_acts
from durak.games.core import rules as common
from durak.games.core.beating import beat_act, beats
from durak.games.core.hand import Hand, all_but
from durak.moves import Move
from durak.rules import Rule

_LOWEST_JOKER = int(BLACK_JOKER)


class Defence:
    """One card on one card, by the common rule. Games with more to say override `judge`."""

    def __init__(self, has_twins: bool = False) -> None:
        """`has_twins`: whether the pack has identical cards, whose moves must be listed once."""
        self.has_twins = has_twins
        self._answers = cache(self._answers_to)

    def judge(self, card: Card, target: Card, trump: Suit | None, own: Suit | None) -> tuple[bool, Rule]:
        """Whether `card` beats `target`, and the rule that decides it. `own` is the defender's own trump."""
        return beats(card, target, trump), common.BEAT

    def moves(self, at: BoutPosition) -> list[Move]:
        hand, trump, own = at.hands[at.turn], at.trump, at.trumps[at.turn] if at.trumps else None
        moves: list[Move] = []
        for target in at.unbeaten:
            too_weak, beats_with = self._answers(target, trump, own)
            for card in hand.translate(None, too_weak):
                moves.append(beats_with[card])
        if hand and hand[-1] >= _LOWEST_JOKER:
            moves += self.joker_moves(at)
        return list(dict.fromkeys(moves)) if self.has_twins else moves

    def joker_moves(self, at: BoutPosition) -> list[Move]:
        """Beats that are not one card on one card, for a defender who holds a joker."""
        return []

    def not_one_on_one(self, move: Move) -> Event:
        """The refusal of a beat with or of several cards."""
        return Event(acts.ONE_ON_ONE, rules.DEFEND)

    def event(self, at: BoutPosition, move: Move) -> Event:
        """A legal beat, told."""
        card, target = max(move.cards), max(move.targets)
        _, rule = self.judge(card, target, at.trump, _own_trump(at))
        return Event(beat_act(card, target, at.trump), rule, at.turn, move.cards, move.targets)

    def refusal(self, at: BoutPosition, move: Move) -> Event:
        if not move.targets:
            return Event(acts.WHICH_CARD, rules.DEFEND)
        if absent := Counter(move.targets) - Counter(at.unbeaten):
            return Event(acts.NOT_ATTACKING, rules.DEFEND, cards=tuple(absent.elements()))
        if len(move.cards) > 1 or len(move.targets) > 1:
            return self.not_one_on_one(move)
        _, rule = self.judge(move.cards[0], move.targets[0], at.trump, _own_trump(at))
        return Event(common_acts.TOO_WEAK, rule, at.turn, move.cards, move.targets)

    def _answers_to(self, target: Card, trump: Suit | None, own: Suit | None) -> tuple[Hand, dict[int, Move]]:
        """The cards that do not beat `target`, and the move of each that does."""
        winners = [card for card in CARDS.values() if self.judge(card, target, trump, own)[0]]
        return all_but(winners.__contains__), {
            int(card): Move("beat", (card,), (target,)) for card in winners
        }


def _own_trump(at: BoutPosition) -> Suit | None:
    return at.trumps[at.turn] if at.trumps else None
