"""The public Python interface."""

import copy
import pickle
import weakref

import pytest

import durak
from durak.model.cards import CARDS


def test_the_same_seed_gives_the_same_deal():
    hands = [durak.deal("krugovoy", 4, seed).view(0).hands[0] for seed in (1, 1, 2)]
    assert hands[0] == hands[1] != hands[2]


def test_playing_leaves_the_old_state_as_it_was():
    state = durak.deal("s-par", seed=1)
    before, moves = state.view(0), list(state.legal_moves())
    after = state.play(str(moves[0]))
    assert (state.view(0), list(state.legal_moves()), state.turn) == (before, moves, 0)
    assert (after.turn, after.over, after.result) == (1, False, None)


def test_a_state_cannot_be_assigned_to():
    with pytest.raises(AttributeError):
        durak.deal("s-par").turn = 1


@pytest.mark.parametrize(
    "text", ["", "jump", "lead", "lead 1♣", "pass 6♣", "beat 6♣ with", "flip x", None, 3]
)
def test_an_unreadable_move_is_not_an_illegal_one(text):
    with pytest.raises(durak.UnreadableMove):
        durak.deal("krugovoy").play(text)
    assert not issubclass(durak.UnreadableMove, durak.IllegalMove)


def test_an_illegal_move_carries_its_rule_id():
    with pytest.raises(durak.IllegalMove, match="Legal moves: lead") as caught:
        durak.deal("krugovoy").play("take")
    assert caught.value.rule == "common.word"
    assert pickle.loads(pickle.dumps(caught.value)).rule == "common.word"


def test_a_seat_sees_its_own_hand_and_the_turned_card_only():
    view = durak.deal("s-par", players=3, seed=5).view(1)
    assert view.hands[0] == view.hands[2] == (None,) * 5
    assert None not in view.hands[1]
    assert view.stock == (None,) * (36 - 15)
    assert view.turned.suit == view.trump


@pytest.mark.parametrize(("players", "sizes"), [(4, [9, 9, 9, 9]), (5, [7, 7, 7, 7, 8])])
def test_the_last_card_of_a_whole_pack_deal_is_the_dealers(players, sizes):
    assert [len(hand) for hand in durak.deal("krugovoy", players).view(0).hands] == sizes


@pytest.mark.parametrize(("players", "cards"), [(6, 36), (7, 52)])
def test_nakladka_takes_the_full_pack_from_seven_players(players, cards):
    assert sum(map(len, durak.deal("nakladka", players).view(0).hands)) == cards


@pytest.mark.parametrize(
    ("game", "arguments", "message"),
    [
        ("whist", {}, "no game “whist”.*krugovoy"),
        ("krugovoy", {"players": 7}, "2–6 players, not 7"),
        ("krugovoy", {"players": "2"}, "2–6 players, not '2'"),
        ("krugovoy", {"pack": 52}, "no option “pack”.*must_beat, last_answer"),
        ("krugovoy", {"must_beat": 1}, "true or false"),
        ("s-par", {"pack": 40}, "36 or 52"),
    ],
)
def test_an_impossible_deal_says_what_would_work(game, arguments, message):
    with pytest.raises(durak.SetupError, match=message):
        durak.deal(game, **arguments)


@pytest.mark.parametrize("seat", [2, -1, 1.0, "0"])
def test_there_is_no_view_from_a_seat_that_does_not_exist(seat):
    with pytest.raises(durak.DurakError, match="0 to 1"):
        durak.deal("s-par").view(seat)


def test_a_move_is_a_value_however_it_was_made():
    move = durak.deal("podkidnoy", 2, 1).legal_moves()[0]
    twins = [durak.Move("lead", (*move.cards,)), pickle.loads(pickle.dumps(move)), copy.deepcopy(move)]
    assert {move} == set(twins)
    assert move != durak.Move("add", move.cards)
    with pytest.raises(AttributeError):
        move.word = "add"


def test_a_move_that_nobody_holds_any_longer_takes_no_memory():
    forgotten = weakref.ref(durak.Move("flip", place=123456))
    assert forgotten() is None


@pytest.mark.parametrize("fields", [{"cards": (24, 61)}, {"targets": ("6♠",)}, {"place": "1"}])
def test_a_move_is_made_of_cards_and_nothing_else(fields):
    with pytest.raises(TypeError, match="tuples of Card"):
        durak.Move("swap", **fields)


def test_a_state_can_be_deep_copied():
    state = durak.deal("podkidnoy", 2, 1)
    assert copy.deepcopy([state])[0].view(0) == state.view(0)


@pytest.mark.parametrize("game", ["podkidnoy", "s-par"])
def test_equal_states_list_equal_moves(game):
    first, same, other = (durak.deal(game, 2, seed).legal_moves() for seed in (1, 1, 2))
    assert first == same == tuple(first) != other
    assert len({first, same, other}) == 2


def test_a_card_is_formatted_by_its_name():
    assert f"{CARDS['10♦']:>4}|{CARDS['RJ']}" == " 10♦|RJ"


def test_a_move_can_be_read_like_a_named_tuple():
    low, high = (durak.Move("lead", [CARDS[name]]) for name in ("6♠", "7♠"))
    assert sorted([high, low], key=tuple) == [low, high]
    word, cards, targets, place = low
    assert (word, cards, targets, place) == low[:] == ("lead", (CARDS["6♠"],), (), None)
    assert (len(low), low[0]) == (4, "lead")
    assert low._replace(cards=high.cards) == high
    assert low._asdict() == {"word": "lead", "cards": cards, "targets": (), "place": None}
