"""Measure what cooperation is worth: a side of computer partners against a side who play each for themselves.

python scripts/partners.py [--deals N] [--seed N]

Each deal is played twice, with the sides exchanged. A win scores 1, a draw or an unfinished game a half.
The interval is over deals, since the two games of one deal are not independent.
"""

import argparse
from random import Random

from durak.cli.arguments import positive
from durak.computer.estimates import CONFIDENCE, Estimate, mean
from durak.computer.players import MOVE_CAP, computer_move
from durak.games import GAMES
from durak.games.bout import player
from durak.games.core.variant import Variant
from durak.games.core.view import Side
from durak.model.moves import Move
from durak.state import State

TABLES = (("podkidnoy", 4), ("podkidnoy", 6), ("perevodnoy", 4), ("perevodnoy", 6))
WIN, DRAW, LOSS = 2, 1, 0


def move_alone(variant: Variant, state: State, seat: int, rng: Random) -> Move:
    """What the sensible player would do without a partner."""
    view, moves = state.view(seat), state.legal_moves()
    if len(moves) == 1:
        return moves[0]
    return player.choose(view, moves, variant.play.worth(variant.pack, view), rng, beats_some=False)


def points(variant: Variant, partners: Side, rng: Random) -> int:
    """What the cooperating side scores in one game."""
    state = State(variant, variant.start_at_random(rng))
    for _ in range(MOVE_CAP):
        if (seat := state.turn) is None:
            break
        move = computer_move(state, rng) if seat in partners else move_alone(variant, state, seat, rng)
        state = state.play(move)
    if not (state.result and state.result.losers):
        return DRAW
    return LOSS if state.result.losers == partners else WIN


def score(variant: Variant, deals: int, seed: int) -> Estimate:
    """The cooperating side's share of the points."""
    scores = [
        sum(points(variant, side, Random(f"{seed}/{deal}")) for side in variant.sides)
        for deal in range(deals)
    ]
    total = mean(deals, sum(scores), sum(each * each for each in scores))
    return Estimate(*(each / (2 * WIN) for each in total))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--deals", type=positive, default=1000, help="for each table; default: 1000")
    parser.add_argument("--seed", type=int, default=0, help="default: 0")
    args = parser.parse_args()
    if args.deals < 2:
        parser.error("an interval needs at least two deals")
    print(f"{'game':12} players  partners' score  {CONFIDENCE}% interval")
    for game, players in TABLES:
        value, low, high = score(GAMES[game].variant(players, {"teams": True}), args.deals, args.seed)
        print(f"{game:12} {players:>7} {value:>16.1%}  {low:.1%}–{high:.1%}", flush=True)


if __name__ == "__main__":
    main()
