"""Seeded random play on the unchanged engine, recorded so that a mutant can be compared with it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from durak.games.core.game import Game
from durak.games.core.layout import Layout
from durak.games.core.variant import Variant
from durak.model.cards import Cards
from durak.model.errors import SetupError
from durak.model.moves import Move
from durak.state import open_view
from mutation import playing
from mutation.cases import Example, Playout, Stop, Table, Trial

#: A game gets this many tables, and more for each of its options.
TABLES, TABLES_FOR_AN_OPTION = 8, 3
#: At each table, besides one whole deal.
SMALL_STARTS = 8
#: If so many deals cannot be thinned to a start that the game accepts, the last is played whole.
MOST_DEALS = 50
#: From the start of each example.
RESTARTS = 3
#: A playout stops after this many moves. A deal's is longer, to get through the stock now and then.
MOVES, MOVES_OF_A_DEAL = 24, 50


def random_tables(game: Game, rng: Random) -> Iterator[Table]:
    """Every number of players under the default options, and then random options, mostly for few players."""
    for players in game.player_counts({}):
        yield Table(game.id, players, {})
    for _ in range(TABLES + TABLES_FOR_AN_OPTION * len(game.options)):
        options = {option.name: rng.choice(option.values) for option in game.options if rng.random() < 0.7}
        if counts := game.player_counts(options):
            yield Table(game.id, rng.choice(counts if rng.random() < 0.25 else counts[:3]), options)


def from_deals(table: Table, rng: Random) -> Trial:
    variant = playing.variant_at(table)
    deal = _playout(table, vars(variant.shuffle(rng)), rng, MOVES_OF_A_DEAL)
    small = (_playout(table, _small_start(table, rng), rng, MOVES) for _ in range(SMALL_STARTS))
    return Trial(table, (deal, *small))


def from_example(example: Example, rng: Random) -> Trial:
    layout = example.replay.layout
    # Plain tuples: once the engine is loaded afresh, the example's `Laid` cannot be sent between processes.
    start = vars(layout) | {"table": tuple(map(tuple, layout.table))}
    return Trial(example.table, tuple(_playout(example.table, start, rng, MOVES) for _ in range(RESTARTS)))


def _small_start(table: Table, rng: Random) -> Mapping[str, Any]:
    """A deal thinned to a few ranks, so that cards match often and the end is near."""
    variant = playing.variant_at(table)
    for _ in range(MOST_DEALS):
        shuffled = variant.shuffle(rng)
        dealt = variant.deal.lay_out(shuffled.deck or (), replace(shuffled, deck=None), None)
        # Trumps are named, since the stocks that show them may be thinned away.
        view = open_view(playing.begin(table, vars(shuffled)))
        trumps = {seat: suit for seat, suit in enumerate(view.trumps or ()) if suit}
        dealt = replace(dealt, trump=view.trump, trumps=trumps)
        start = vars(_thinned(dealt, variant, rng))
        try:
            playing.begin(table, start)
        except SetupError:
            continue
        return start
    return vars(shuffled)


def _thinned(dealt: Layout, variant: Variant, rng: Random) -> Layout:
    ranks = sorted({card.rank for card in variant.pack})
    kept, most = rng.sample(ranks, rng.randint(3, len(ranks))), rng.randint(2, 8)

    def few(cards: Cards, key: str, seat: int | None) -> Cards:
        if (seat is None or key.startswith("stock")) and rng.random() < 0.6:
            return ()
        if rng.random() < 0.05:
            return ()
        # The last card stays, since that of a stock shows trumps.
        return (*[card for card in cards[:-1] if card.rank in kept][: most - 1], *cards[-1:])

    places = {place: few(cards, *place) for place, cards in dealt.places.items()}
    lead = rng.choice((None, rng.randrange(variant.players)))
    return replace(dealt, places=places, lead=lead, opening=rng.random() < 0.3)


def _playout(table: Table, start: Mapping[str, Any], rng: Random, moves: int) -> Playout:
    state = playing.begin(table, start)
    stops: list[Stop] = []
    while True:
        move = None if state.over or len(stops) == moves else _eager_move(state.legal_moves(), rng)
        stops.append(Stop(playing.digest(playing.observe(state)), move))
        if move is None:
            return Playout(start, tuple(stops))
        state = state.play(move)


def _eager_move(legal: Sequence[Move], rng: Random) -> Move:
    """Taking and passing as often as chance would have it keeps bouts short and games from ending."""
    return rng.choice([move for move in legal if move.cards or rng.random() < 0.3] or legal)
