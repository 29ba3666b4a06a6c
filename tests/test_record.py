"""The public record of a game."""

import pytest

import durak
from durak import Record


def test_a_record_is_dealt_as_a_state_is_and_comes_back_from_its_file(tmp_path):
    record = Record.deal("perevodnoy", 3, seed=5, pack=24)
    assert record.state == durak.deal("perevodnoy", 3, seed=5, pack=24)
    for _ in range(6):
        record.play(record.state.legal_moves()[0])
    record.save(tmp_path / "game.yaml")
    again = Record.load(str(tmp_path / "game.yaml"))
    assert (again.state, again.moves, again.knowledge(1)) == (record.state, record.moves, record.knowledge(1))


def test_a_position_takes_lists_for_seats_and_may_be_in_the_middle_of_a_bout():
    position = {"trump": "♥", "hands": ["6♣", "9♠ K♦", "J♠"], "lead": 1, "table": ["7♣ 9♣"]}
    state = Record.from_position("podkidnoy", position).state
    assert (state.turn, {str(move) for move in state.legal_moves()}) == (1, {"add 9♠", "pass"})


@pytest.mark.parametrize(
    "position", [{}, {"hands": ["6♣", "6♣"], "trump": "♥"}, {"hands": ["6♣", "7♣"]}, {"hands": 3}]
)
def test_a_position_that_cannot_be_played_is_a_setup_error(position):
    with pytest.raises(durak.SetupError):
        Record.from_position("podkidnoy", position)


def test_a_refused_move_leaves_the_record_as_it_was():
    record = Record.deal("podkidnoy", seed=1)
    with pytest.raises(durak.IllegalMove):
        record.play("take")
    assert record.moves == []


def test_the_solver_says_when_it_gives_up():
    with pytest.raises(durak.OverBudget):
        durak.solve(durak.deal("podkidnoy", seed=1), budget=10)
