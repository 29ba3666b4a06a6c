"""The habits of `player.py` in brief, read straight from a position: an imagined deal has no time to make views."""

from collections.abc import Callable, Sequence
from random import Random

from durak.games.bout.position import BoutPosition
from durak.games.core.worth import PRECIOUS, Worth
from durak.model.cards import Card
from durak.model.hands import COUNT, Hand, cards_in
from durak.model.memo import Memo
from durak.model.moves import TAKE, Move

_WHIM = 0.04
#: Of two sets of equally cheap cards, the larger is preferred.
_FOR_EACH_CARD = 0.01


class QuickPlayer:
    """For one table of what the cards are worth."""

    def __init__(self, worth: Worth) -> None:
        prices: Memo[Hand, float] = Memo(
            lambda cards: max(map(worth.__getitem__, cards_in(cards))) - _FOR_EACH_CARD * (cards & COUNT)
        )
        self._price: Callable[[Move], float] = lambda move: prices[move._hand]

    def choose(self, at: BoutPosition, moves: Sequence[Move], rng: Random) -> Move:
        last = moves[-1]
        if last.word == "swap":
            return last
        if at.table and not at.asking:
            return self._defend(at, moves[:-1])
        laying = moves if last.cards else moves[:-1]
        if not at.stock and laying[-1]._hand == at.hands[at.turn]:
            return laying[-1]
        if not at.table and len(at.others) > 1 and rng.random() < _WHIM:
            return rng.choice(moves)
        cheapest = min(laying, key=self._price)
        return cheapest if last.cards or self._price(cheapest) < PRECIOUS - 1 else last

    def _defend(self, at: BoutPosition, answers: Sequence[Move]) -> Move:
        """A cheap transfer; or else the cheapest beat, if the whole attack can be beaten; or else any transfer."""
        transfer = None
        if not answers[-1].targets:
            transfer = min([move for move in answers if not move.targets], key=self._price)
            if transfer.word == "show" or self._price(transfer) < PRECIOUS - 1:
                return transfer
            answers = [move for move in answers if move.targets]
        if answers and len(at.unbeaten) == 1:
            return min(answers, key=self._price)
        beats = sorted(answers, key=self._price)
        beaten, used = set[Card](), set[Hand]()
        for beat in beats:
            if beat.targets[0] not in beaten and beat._hand not in used:
                beaten.update(beat.targets)
                used.add(beat._hand)
        if beats and (at.play.discards_pairs or beaten.issuperset(at.unbeaten)):
            return beats[0]
        return transfer or TAKE
