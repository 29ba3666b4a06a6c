"""Moves a second in uniform random two-player games, over python-chess's in random chess in the same run.

Every engine is driven the same way through its public interface: put all the legal moves in a list, pick one,
play it. Setting up each new game is timed too. The engines take turns in short rounds, so that a busy machine
slows them alike.
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable

import chess

import durak
from durak.games import GAMES

#: Random play rarely ends some games, so each is cut off here.
LONGEST_GAME = 400
#: Seconds that each engine plays untimed first, to fill its tables.
WARM_UP = 2


def play_chess(rng: random.Random) -> int:
    board = chess.Board()
    for moves in range(LONGEST_GAME):
        legal = list(board.legal_moves)
        if not legal:
            return moves
        board.push(rng.choice(legal))
    return LONGEST_GAME


def durak_player(game: str) -> Callable[[random.Random], int]:
    players = min(GAMES[game].players)

    def play(rng: random.Random) -> int:
        state = durak.deal(game, players, rng.getrandbits(32))
        for moves in range(LONGEST_GAME):
            legal = list(state.legal_moves())
            if not legal:
                return moves
            state = state.play(rng.choice(legal))
        return LONGEST_GAME

    return play


def rate(play: Callable[[random.Random], int], rng: random.Random, seconds: float) -> float:
    moves, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        moves += play(rng)
    return moves / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="default: all")
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--seconds", type=float, default=0.2, help="for each engine in each round")
    parser.add_argument("--as-list", action="store_true", help="changes nothing: moves are always listed")
    args = parser.parse_args()
    if unknown := set(args.games) - set(GAMES):
        parser.error(f"no such game: {', '.join(sorted(unknown))}")
    rng = random.Random(0)
    print(f"Every legal move listed; medians of {args.rounds} rounds.")
    print(f"{'game':<18}{'moves/s':>10}{'python-chess':>14}{'ratio':>8}")
    ratios = {}
    for game in args.games or GAMES:
        play = durak_player(game)
        for engine in (play, play_chess):
            rate(engine, rng, WARM_UP)
        rounds = [
            (rate(play, rng, args.seconds), rate(play_chess, rng, args.seconds)) for _ in range(args.rounds)
        ]
        ours, theirs = (statistics.median(column) for column in zip(*rounds, strict=True))
        ratios[game] = statistics.median(mine / peer for mine, peer in rounds)
        print(f"{game:<18}{ours:>10,.0f}{theirs:>14,.0f}{ratios[game]:>8.1f}")
    slowest = min(ratios, key=ratios.__getitem__)
    print(f"Slowest: {slowest}, at {ratios[slowest]:.1f} times python-chess.")


if __name__ == "__main__":
    main()
