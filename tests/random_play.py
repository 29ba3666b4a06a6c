"""Seeded random play, for the tests that hold of every game."""

from durak import SetupError, State
from durak.state import play_logged


def variants(game, players, rng, mixes=3):
    """The defaults and some random mixes of options, passing over those that cannot be set up."""
    tries = [{}] + [
        {o.name: rng.choice(o.values) for o in game.options} for _ in range(200 if game.options else 0)
    ]
    found = []
    for mix in tries:
        try:
            found.append(game.variant(players, mix))
        except SetupError:
            continue
        if len(found) > mixes:
            break
    return found


def some_variants(game, rng):
    """A few variants for the fewest players, and a few for some more."""
    counts = game.players[0], game.players[min(2, len(game.players) - 1)]
    return [variant for players in dict.fromkeys(counts) for variant in variants(game, players, rng, 2)]


def eager_move(state, rng):
    """Taking as often as chance would have it keeps most games from ever reaching their end."""
    legal = state.legal_moves()
    return rng.choice([m for m in legal if not m.word.startswith("take") or rng.random() < 0.2] or legal)


def played(state, move):
    """The next state, and the events on the way to it."""
    events = []
    return play_logged(state, move, events.append), events


def random_game(variant, rng, moves=120):
    """Each state of one game, with the move made there."""
    state = State(variant, variant.start_at_random(rng))
    for _ in range(moves):
        if state.over:
            return
        move = eager_move(state, rng)
        yield state, move
        state = state.play(move)
