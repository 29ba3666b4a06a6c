"""Measure the computer players: how seldom they lose to random play, and how surely they finish.

python scripts/players.py [--deals N] [--only strength|finishing] [GAME ...]
"""

import argparse
import time
from random import Random

from durak.computer.players import MOVE_CAP, play_out
from durak.games import GAMES
from durak.games.core.variant import Variant


def losses(variant: Variant, seat: int, deals: int) -> tuple[int, int]:
    """Games lost and games decided, for a sensible player among random ones."""
    policies = ["sensible" if other == seat else "random" for other in range(variant.players)]
    results = (play_out(variant, policies, Random(seed)).result for seed in range(deals))
    decided = [result for result in results if result and result.winners]
    # Where a game names no loser, whoever has not won has lost.
    return sum(seat in r.losers if r.losers else seat not in r.winners for r in decided), len(decided)


def strength(variant: Variant, deals: int) -> str:
    seats = (losses(variant, seat, deals) for seat in range(variant.players))
    return "  ".join(f"{lost / max(decided, 1):6.1%} of {decided}" for lost, decided in seats)


def finishing(variant: Variant, deals: int) -> str:
    began = time.process_time()
    games = [play_out(variant, ["sensible"] * variant.players, Random(seed)) for seed in range(deals)]
    lengths = sorted(game.moves for game in games)
    each = (time.process_time() - began) / sum(lengths) * 1e6
    finished = sum(game.result is not None for game in games)
    return f"{finished:>5}/{deals} {lengths[deals // 2]:>7} {lengths[-1]:>8} {each:>10.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the computer players, under default options.")
    parser.add_argument("games", metavar="GAME", nargs="*", help="default: all")
    parser.add_argument("--deals", type=int, default=200, help="for each figure; default: 200")
    parser.add_argument("--only", choices=("strength", "finishing"))
    args = parser.parse_args()
    if args.deals < 1 or not set(args.games) <= set(GAMES):
        parser.error(f"give at least one deal, and games from: {', '.join(GAMES)}")
    games = [GAMES[name] for name in args.games or GAMES]
    if args.only != "finishing":
        print(f"{'game':16} players  decided games lost to random play, from each seat")
        for game in games:
            variant = game.plain_variants()[0]
            print(f"{game.id:16} {variant.players:>7} {strength(variant, args.deals)}", flush=True)
    if args.only != "strength":
        print(f"{'game':16} players  finished  median  longest  µs a move  (cap: {MOVE_CAP} moves)")
        for game in games:
            for variant in game.plain_variants():
                print(f"{game.id:16} {variant.players:>7} {finishing(variant, args.deals)}", flush=True)


if __name__ == "__main__":
    main()
