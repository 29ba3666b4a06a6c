"""Sensible play in bouts: attack with weak cards, keep trumps while there is a stock, and beat all or nothing."""

from collections.abc import Iterator, Sequence
from random import Random

from durak.games.core.view import View, unbeaten
from durak.games.core.worth import PRECIOUS, Worth, mover, own_hand
from durak.model.cards import Card, Cards
from durak.model.hands import hand_of
from durak.model.moves import PASS, TAKE, Move

# How often a lead is made at random. Three players can hand the same cards round for ever.
_WHIM = 0.04
_LONGEST_LEAD = 5


def choose(
    view: View, moves: Sequence[Move], worth: Worth, rng: Random, beats_some: bool, duels_circle: bool = False
) -> Move:
    """`beats_some`: a taker keeps only the unbeaten cards, so it pays to beat a part of the attack.

    `duels_circle`: even two players can hand the same cards round, as with transfers and no trumps.
    """
    if moves[-1].word == "swap":
        return moves[-1]
    if not view.table:
        for cards in _leads(view, worth, rng, duels_circle):
            wanted = hand_of(cards)
            for move in moves:
                if move._hand == wanted:
                    return move
        return rng.choice(moves)
    if TAKE in moves:
        return _defend(view, moves, worth, beats_some)
    return _throw_in(view, moves, worth)


def _will_draw(view: View) -> bool:
    return bool(view.stock or (view.stocks and view.stocks[mover(view)]))


def _leads(view: View, worth: Worth, rng: Random, duels_circle: bool) -> Iterator[Sequence[Card]]:
    """Cards worth leading, the best first. Which of them make a lead is for the game to say."""
    hand = sorted(own_hand(view), key=worth.__getitem__)
    if len(hand) <= _LONGEST_LEAD and not _will_draw(view):
        yield hand
    spare = [card for card in hand if worth[card] < PRECIOUS] or hand[:1]
    if (duels_circle or len(view.hands) - len(view.out) > 2) and rng.random() < _WHIM:
        yield [rng.choice(spare if _will_draw(view) else hand)]
    by_rank: dict[int, list[Card]] = {}
    for card in spare:
        by_rank.setdefault(card.rank, []).append(card)
    paired = [card for group in by_rank.values() for card in group[: len(group) & ~1]]
    for size in (4, 2):
        if len(paired) >= size:
            pairs = paired[:size]
            yield pairs + [card for card in spare if card not in pairs][:1]
            if size == 4 or spare[0] in pairs:
                yield pairs
    weakest = by_rank[spare[0].rank]
    for size in range(len(weakest), 0, -1):
        yield weakest[:size]


def _throw_in(view: View, moves: Sequence[Move], worth: Worth) -> Move:
    held = 0 if _will_draw(view) else len(own_hand(view))
    adds = [
        move
        for move in moves
        if move.cards and (len(move.cards) == held or max(map(worth.__getitem__, move.cards)) < PRECIOUS)
    ]
    if adds:
        return min(adds, key=lambda move: (-len(move.cards), worth[move.cards[0]]))
    return PASS if PASS in moves else moves[0]


def _defend(view: View, moves: Sequence[Move], worth: Worth, beats_some: bool) -> Move:
    def price(move: Move) -> float:
        """What a move spends for each card that it deals with. A trump that is only shown is not spent."""
        if move.word == "show":
            return -1
        return sum(map(worth.__getitem__, move.cards)) / (len(move.targets) or 1)

    beats = sorted([move for move in moves if move.targets], key=price)
    transfers = [move for move in moves if move.cards and not move.targets]
    cheap = [
        move
        for move in transfers
        if price(move) < 0 or worth[max(move.cards, key=worth.__getitem__)] < PRECIOUS
    ]
    if cheap:
        return max(cheap, key=lambda move: len(move.cards))
    if plan := _covers(beats, unbeaten(view), own_hand(view)):
        return plan[0]
    if transfers:
        return min(transfers, key=price)
    if beats and beats_some and price(beats[0]) < PRECIOUS:
        return beats[0]
    return TAKE


def _covers(beats: Sequence[Move], attack: Cards, hand: Cards) -> list[Move]:
    """Beats that answer the whole attack, picked from the cheapest up; none if that leaves a card unbeaten."""
    waiting, held, plan = list(attack), list(hand), []
    for beat in beats:
        if _within(beat.cards, held) and _within(beat.targets, waiting):
            plan.append(beat)
            for card in beat.cards:
                held.remove(card)
            for card in beat.targets:
                waiting.remove(card)
            if not waiting:
                return plan
    return []


def _within(cards: Cards, among: list[Card]) -> bool:
    if len(cards) == 1:
        return cards[0] in among
    return all(cards.count(card) <= among.count(card) for card in cards)
