"""What answers an attack card."""

from collections import Counter
from functools import lru_cache, partial
from itertools import combinations

from durak.games.bout import events, rules
from durak.games.bout.position import BoutPosition
from durak.games.core import rules as common
from durak.games.core.beating import beat_kind, beats, why_too_weak
from durak.model.cards import Card, Cards, Suit
from durak.model.events import Event, EventKind
from durak.model.hands import ONLY_JOKERS, ByRank, only
from durak.model.memo import Memo
from durak.model.moves import Move, Moves
from durak.model.rules import Rule

#: The mask that keeps the cards that beat some card, and the table of their moves.
_Answers = tuple[int, ByRank[Move]]


class Defence:
    """One card on one card, by the common rule. Games with more to say override `judge` and `too_weak`."""

    def __init__(self) -> None:
        self._answers: Memo[Suit | None, Memo[Card, _Answers]] = Memo(
            lambda trump: Memo(partial(self._answers_to, trump))
        )

    def judge(self, card: Card, target: Card, trump: Suit | None) -> tuple[bool, Rule]:
        """Whether `card` beats `target`, and the rule that decides it."""
        return beats(card, target, trump), common.BEAT

    def too_weak(self, card: Card, target: Card, trump: Suit | None) -> EventKind:
        """The sentence for a card that `judge` finds not to beat `target`."""
        return why_too_weak(card, target, trump)

    def with_own(self, own: Suit | None) -> "Defence":
        """The defence of a player with this trump of their own, in a game that has such."""
        return self

    def of_mover(self, at: BoutPosition) -> "Defence":
        """The defence of the player to move."""
        return self

    def moves(self, at: BoutPosition, rest: Moves) -> Moves:
        """The beats, and then the `rest` of the defender's moves."""
        hand = at.hands[at.turn]
        answers = self._answers[at.trump]
        moves: Moves = ()
        for target in dict.fromkeys(at.unbeaten) if len(at.unbeaten) > 1 else at.unbeaten:
            winners, beats_with = answers[target]
            if part := hand & winners:
                moves += beats_with.few[part] if part.bit_count() < 3 else beats_with.all(part)
        if hand & ONLY_JOKERS:
            moves += tuple(dict.fromkeys(self.joker_moves(at)))
        return moves + rest

    def joker_moves(self, at: BoutPosition) -> Moves:
        """Beats that are not one card on one card, for a defender who holds a joker."""
        return ()

    def not_one_on_one(self, move: Move) -> Event:
        """The refusal of a beat with or of several cards."""
        return Event(events.ONE_ON_ONE, rules.DEFEND, cards=move.cards, targets=move.targets)

    def event(self, at: BoutPosition, move: Move) -> Event:
        """A legal beat, told."""
        card, target = max(move.cards), max(move.targets)
        _, rule = self.judge(card, target, at.trump)
        return Event(beat_kind(card, target, at.trump), rule, at.turn, move.cards, move.targets)

    def refusal(self, at: BoutPosition, move: Move) -> Event:
        if not move.targets:
            return Event(events.WHICH_CARD, rules.DEFEND, targets=at.unbeaten)
        if absent := Counter(move.targets) - Counter(at.unbeaten):
            return Event(
                events.NOT_ATTACKING, rules.DEFEND, cards=tuple(absent.elements()), targets=at.unbeaten
            )
        if len(move.cards) > 1 or len(move.targets) > 1:
            return self.not_one_on_one(move)
        card, target = move.cards[0], move.targets[0]
        _, rule = self.judge(card, target, at.trump)
        return Event(self.too_weak(card, target, at.trump), rule, at.turn, move.cards, move.targets)

    def _answers_to(self, trump: Suit | None, target: Card) -> _Answers:
        return only(lambda card: self.judge(card, target, trump)[0]), _beats_of(target)


@lru_cache(maxsize=512)
def _beats_of(target: Card) -> ByRank[Move]:
    return ByRank(lambda run: tuple([Move("beat", (card,), (target,)) for card in dict.fromkeys(run)]))


def several_at_once(joker: Card, targets: Cards, most: int) -> list[Move]:
    """The joker's beats of two to `most` ordinary cards among `targets`."""
    ordinary = sorted(card for card in targets if not card.joker)
    return [
        Move("beat", (joker,), some) for size in range(2, most + 1) for some in combinations(ordinary, size)
    ]
