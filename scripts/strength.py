"""Measure the expert against sensible players.

python scripts/strength.py [GAME ...] [--deals N] [--players N] [--teams] [--seed N] [--effort NAME=N ...]

Each deal is played once for each seat, with the expert there and sensible players elsewhere. Between partnerships
the expert has a sensible partner, and sits once on each side. The figure is the share of decided games that the
expert did not lose (where nobody loses, that it won), beside the share that a player like the others would have.
"""

import argparse
import multiprocessing
from functools import partial
from random import Random
from typing import Any

from durak.cli.arguments import positive
from durak.computer import expert
from durak.computer.estimates import CONFIDENCE, share
from durak.computer.players import play_remembering, player
from durak.computer.playouts import DRAWN, score
from durak.games import GAMES
from durak.games.core.variant import Variant


def table(game: str, args: argparse.Namespace) -> Variant:
    players = args.players or (4 if args.teams else GAMES[game].players[0])
    return GAMES[game].variant(players, {"teams": True} if args.teams else {})


def play_deal(game: str, args: argparse.Namespace, deal: int) -> list[tuple[float, float]]:
    """For each decided game of a deal: the expert's score, and the mean score of all seats."""
    variant, effort = table(game, args), expert.Effort(**dict(args.effort))
    scores = []
    for seat, *_ in variant.sides:
        players = [player("sensible")] * variant.players
        players[seat] = lambda knowledge, rng: expert.choose(knowledge, rng, effort).move
        result = play_remembering(variant, players, Random(f"{args.seed}/{deal}")).result
        if score(result, seat) != DRAWN:
            everyone = sum(score(result, each) for each in range(variant.players))
            scores.append((score(result, seat), everyone / variant.players))
    return scores


def setting(typed: str) -> tuple[str, Any]:
    name, _, value = typed.partition("=")
    if name not in expert.Effort._fields:
        raise argparse.ArgumentTypeError(f"choose from {', '.join(expert.Effort._fields)}")
    return name, type(getattr(expert.USUAL, name))(value)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", metavar="GAME", nargs="*", help="default: all")
    parser.add_argument("--deals", type=positive, default=400, help="for each game; default: 400")
    parser.add_argument("--players", type=positive, help="default: the fewest")
    parser.add_argument("--teams", action="store_true", help="play in partnerships")
    parser.add_argument("--seed", type=int, default=0, help="default: 0")
    parser.add_argument("--cores", type=positive, help="default: all")
    parser.add_argument("--effort", type=setting, nargs="+", default=[], help="for tuning, as playing=6000")
    args = parser.parse_args()
    if unknown := set(args.games) - GAMES.keys():
        parser.error(f"no such game: {', '.join(sorted(unknown))}")
    print(f"{'game':16} players  decided  expert  {CONFIDENCE}% interval  like the others")
    with multiprocessing.Pool(args.cores) as pool:
        for game in args.games or GAMES:
            deals = pool.imap_unordered(partial(play_deal, game, args), range(args.deals))
            scores = [each for deal in deals for each in deal]
            value, low, high = share(round(sum(own for own, _ in scores)), len(scores))
            even = sum(mean for _, mean in scores) / (len(scores) or 1)
            figures = f"{len(scores):>8} {value:>7.1%}  {low:>5.1%}–{high:<7.1%} {even:>14.1%}"
            print(f"{game:16} {table(game, args).players:>7} {figures}", flush=True)


if __name__ == "__main__":
    main()
