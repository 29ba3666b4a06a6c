"""What answers an attack card."""

from collections import Counter
from functools import partial

from durak.cards import CARDS, Card, Suit
from durak.events import Event
from durak.games.bout import acts, rules
from durak.games.bout.position import BoutPosition
from durak.games.core import acts as common_acts
from durak.games.core import rules as common
from durak.games.core.beating import beat_act, beats
from durak.games.core.hand import ONLY_JOKERS, from_the_top, only
from durak.games.core.memo import Memo
from durak.moves import Move, Moves
from durak.rules import Rule

#: The sieve that keeps the cards that beat some card, and the table of their moves.
_Answers = tuple[int, dict[int, tuple[Moves, int]]]


class Defence:
    """One card on one card, by the common rule. Games with more to say override `judge`."""

    def __init__(self, has_twins: bool = False) -> None:
        """`has_twins`: whether the pack has identical cards, whose moves must be listed once."""
        self.has_twins = has_twins
        self._answers: Memo[Suit | None, Memo[Suit | None, Memo[Card, _Answers]]] = Memo(
            lambda trump: Memo(lambda own: Memo(partial(self._answers_to, trump, own)))
        )

    def judge(self, card: Card, target: Card, trump: Suit | None, own: Suit | None) -> tuple[bool, Rule]:
        """Whether `card` beats `target`, and the rule that decides it. `own` is the defender's own trump."""
        return beats(card, target, trump), common.BEAT

    def moves(self, at: BoutPosition, rest: Moves) -> Moves:
        """The beats, put in front of the `rest` of the defender's moves."""
        hand = at.hands[at.turn]
        answers = self._answers[at.trump][at.trumps[at.turn] if at.trumps else None]
        moves = (*self.joker_moves(at), *rest) if hand & ONLY_JOKERS else rest
        for target in at.unbeaten[::-1]:
            winners, beats_with = answers[target]
            winners &= hand
            while winners:
                move, lower = beats_with[winners.bit_length()]
                moves = move + moves
                winners &= lower
        return tuple(dict.fromkeys(moves)) if self.has_twins else moves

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

    def _answers_to(self, trump: Suit | None, own: Suit | None, target: Card) -> _Answers:
        winners = [card for card in CARDS.values() if self.judge(card, target, trump, own)[0]]
        moves: dict[Card, Moves] = {card: (Move("beat", (card,), (target,)),) for card in winners}
        return only(moves.__contains__), from_the_top(moves)


def _own_trump(at: BoutPosition) -> Suit | None:
    return at.trumps[at.turn] if at.trumps else None
