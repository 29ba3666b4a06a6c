"""How long the solver takes over random six-against-six endings of Throw-in Durak."""

import argparse
import random
import statistics
import time

from durak import State
from durak.computer.solver import OverBudget, Solver
from durak.games import GAMES
from durak.games.core.layout import Layout
from durak.games.core.zones import HANDS

HAND = 6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--endings", type=int, default=101)
    endings = parser.parse_args().endings
    variant, rng = GAMES["podkidnoy"].variant(2, {}), random.Random(0)
    seconds, tried, unknown = [], [], 0
    for _ in range(endings):
        cards = tuple(rng.sample(variant.pack, 2 * HAND))
        layout = Layout(("A", "B"), trump="♥").with_cards({HANDS: {0: cards[:HAND], 1: cards[HAND:]}})
        solver, start = Solver(), time.process_time()
        try:
            solver.winner(State(variant, variant.start(layout)))
        except OverBudget:
            unknown += 1
        seconds.append(time.process_time() - start)
        tried.append(solver.tried)
    print(f"{endings} endings, {unknown} of them unknown within the budget")
    print(f"median: {statistics.median(seconds):.2f} s, {statistics.median(tried):,.0f} moves tried")
    print(f"worst:  {max(seconds):.2f} s, {max(tried):,} moves tried")


if __name__ == "__main__":
    main()
