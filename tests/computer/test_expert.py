"""The expert plays from its knowledge alone, counts cards, and solves endings."""

from random import Random

import pytest

import durak
from durak import Record, State
from durak.computer.expert import Effort, candidates, choose
from durak.computer.knowledge import Knowledge
from durak.computer.memory import Memory
from durak.computer.playouts import Playout, merit
from durak.computer.weighing import weigh
from durak.games import GAMES
from durak.model.cards import spell
from durak.state import open_view, position_of
from random_play import eager_move, played

SLIGHT = Effort(playing=150, solving=300)


@pytest.mark.parametrize("game", GAMES)
def test_with_other_hidden_cards_it_knows_the_same_and_makes_the_same_move(game):
    rng, variant = Random(game), GAMES[game].plain_variants()[0]
    differed = 0
    for _ in range(3):
        events = []
        state = State(variant, variant.start(variant.shuffle(rng), events.append))
        memories = [Memory(variant, seat, state.view(seat), events) for seat in range(variant.players)]
        for step in range(24):
            if state.over:
                break
            if step % 8 == 3:
                memory = memories[state.turn]
                ours = Knowledge(state, memory)
                twin = ours.sample(rng)
                theirs = Knowledge(twin, memory)
                differed += open_view(twin) != open_view(state)
                move = choose(ours, Random(step), SLIGHT).move
                assert theirs == ours
                assert choose(theirs, Random(step), SLIGHT).move == move
                assert move in state.legal_moves()
            state, events = played(state, eager_move(state, rng))
            for memory in memories:
                memory.hear(events)
    # Where two share the whole pack and nothing is left over, nothing is hidden to begin with.
    assert differed or not any(state.view(0).zones.get(name) for name in ("stock", "down"))


def test_a_seat_remembers_what_was_taken_and_what_has_gone():
    record = Record.from_position(
        "podkidnoy", {"hands": ["7♣ 8♦ K♠", "9♣ 6♦ 6♠", "A♠ Q♠ J♠"], "stock": "10♠ 9♠ 7♠ 6♥"}
    )
    for move in ("lead 7♣", "beat 9♣"):
        record.play(move)
    knowledge = record.knowledge(2)
    assert spell(knowledge.gone) == "7♣ 9♣"
    assert spell(knowledge.held_by(0)) == "6♥"  # The turned card was the fourth that the attacker drew.
    assert knowledge.held_by(1) == ()
    assert len(knowledge.unseen) == 36 - 3 - 2 - 1


def ending(mine, theirs):
    """Two hands and no stock, with the rest of the pack seen to go."""
    variant = GAMES["podkidnoy"].variant(2, {})
    held = f"{mine} {theirs}".split()
    gone = [card for card in variant.pack if str(card) not in held]
    record = Record.from_position("podkidnoy", {"trump": "♥", "hands": [mine, theirs], "discard": gone})
    memory = Memory(variant, 0, record.state.view(0), ())
    memory._places["discard", None] = gone
    return Knowledge(record.state, memory)


def test_it_solves_an_ending_that_the_rule_of_thumb_loses():
    # Led first, the six is beaten by the other's last card. The ace cannot be beaten, and then the six goes out.
    knowledge = ending("6♣ A♥", "7♣")
    assert str(durak.player("sensible")(knowledge, Random(0))) == "lead 6♣"
    choice = choose(knowledge, Random(0))
    assert (str(choice.move), choice.proved) == ("lead A♥", 1)


@pytest.mark.parametrize("game", ["krugovoy", "nakladka", "s-par-whole"])
def test_with_nothing_hidden_its_trials_are_not_one_game_over_and_over(game):
    record = Record.deal(game, players=2, seed=1)
    knowledge = record.knowledge(record.state.turn)
    tried, _ = weigh(knowledge, list(knowledge.legal_moves())[:2], Random(0), 1500, dropping=False)
    assert len(set(tried.merits)) > 1


def test_it_weighs_the_cheapest_move_of_each_kind_before_a_second_of_any():
    hands = ["6♣ 7♣ 8♣ 9♣ 10♣ J♦ Q♦ A♥", "6♠ 7♠ 8♠"]
    record = Record.from_position("krugovoy", {"trump": "♥", "hands": hands})
    moves = candidates(record.knowledge(0), Random(0), 5)
    assert [spell(move.cards) for move in moves] == ["6♣", "7♣", "J♦", "A♥", "8♣"]


def test_a_wide_or_quick_win_is_preferred_and_a_narrow_or_slow_loss():
    def end(left):
        record = Record.from_position("krugovoy", {"trump": "♥", "hands": ["A♥", left]})
        record.play("lead A♥")
        return position_of(record.state)

    narrow, wide = end("6♣"), end("6♣ 7♣ 8♣ 9♣ 10♣ J♣")
    for_winner = [Playout(wide, 10), Playout(narrow, 10), Playout(narrow, 300)]
    best_first = [merit(each, 0) for each in for_winner] + [merit(each, 1) for each in reversed(for_winner)]
    assert best_first == sorted(set(best_first), reverse=True)


def test_a_seed_gives_the_same_game():
    def game():
        record, rng = Record.deal("podkidnoy", seed=3), Random(1)
        while not record.state.over:
            record.play(choose(record.knowledge(record.state.turn), rng, SLIGHT).move)
        return record.moves

    assert game() == game()
