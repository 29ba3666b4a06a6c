"""A seat's knowledge is true, comes from its share of the events, and can be dealt into a whole state."""

import random
from collections import Counter

import pytest

from durak import State
from durak.computer.knowledge import Knowledge, nothing_hidden
from durak.computer.memory import Memory
from durak.games import GAMES
from durak.state import open_view
from random_play import eager_move, played, some_variants


def remembered_game(variant, rng, seat, moves=100):
    """Each state of a random game, with the seat's memory at that point."""
    events = []
    state = State(variant, variant.start(variant.shuffle(rng), events.append))
    memory = Memory(variant, seat, state.view(seat), events)
    for _ in range(moves):
        if state.over:
            return
        yield state, memory
        state, events = played(state, eager_move(state, rng))
        memory.hear(events)


@pytest.mark.parametrize("game", GAMES)
def test_whatever_is_remembered_is_true_and_a_sample_looks_the_same(game):
    rng = random.Random(game)
    for variant in some_variants(GAMES[game], rng):
        zones, seat = {zone.name: zone for zone in variant.zones}, rng.randrange(variant.players)
        for state, memory in remembered_game(variant, rng, seat):
            whole = open_view(state)
            for (name, owner), known in memory.places.items():
                lying = whole.cards(zones[name], owner)
                assert len(known) == len(lying), name
                assert Counter(filter(None, known)) <= Counter(lying), name
                if zones[name].look == "stack":
                    assert all(ours in (None, true) for ours, true in zip(known, lying, strict=True)), name
            if rng.random() < 0.2:
                knowledge = Knowledge(state, memory)
                sample = knowledge.sample(rng)
                assert sample.view(seat) == state.view(seat)
                assert Knowledge(sample, memory) == knowledge
                if state.turn == seat:
                    assert set(sample.legal_moves()) == set(state.legal_moves())
                if nothing_hidden(knowledge):
                    assert sample == state
