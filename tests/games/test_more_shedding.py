"""Vändtia, Paskahousu and Pan: situations worked out from their rules."""

from random import Random

import pytest

from durak.computer.players import play_out
from durak.games import GAMES
from durak.model.cards import pack, spell
from durak.model.errors import DurakError
from durak.model.moves import TAKE
from durak.replays import parse
from durak.state import State
from situations import holds


def started(game, position):
    replay = parse(f"format: 2\ngame: {game}\nseats: [A, B]\nposition: {{{position}}}\nsteps: []")
    variant = GAMES[game].variant(2, {})
    return State(variant, variant.start(replay.layout))


def test_pan_is_drawn_when_the_last_turn_empties_the_last_hand():
    steps = """
        A play K♠
        expect: {over: false, turn: B}
        B play K♥
        expect: {over: true, loser: null, winner: null, out: [A, B]}
    """
    holds("pan", "pile: 9♥ J♣, hands: {A: K♠, B: K♥}", steps)


def test_pan_allows_three_on_their_own_rank_and_four_on_a_lower_and_never_takes_the_nine():
    steps = """
        expect: {turn: C, legal: [play 9♥]}
        C play 9♥
        expect: {legal: [play 10♠, play J♠, play J♦, play J♥]}
        A play 10♠
        B take
        expect: {table: 9♥, hands: {B: 10♠ Q♣ A♠ A♣ A♦ A♥}}
        refuse: C take under pan.nine
        C play J♣
        refuse: A play J♠ J♦ under pan.sets
        A play J♠ J♦ J♥
        refuse: B play A♠ A♣ A♦ under pan.sets
        B play A♠ A♣ A♦ A♥
        expect: {turn: C, discard: '', out: [A]}
    """
    holds("pan", "hands: {A: 10♠ J♠ J♦ J♥, B: Q♣ A♠ A♣ A♦ A♥, C: 9♥ 9♣ 9♦ J♣}", steps, seats="A B C")


def test_pan_lays_the_nine_of_hearts_first_however_four_nines_are_written():
    state = started("pan", "hands: {A: 9♥ 9♠ 9♣ 9♦ K♠, B: A♠}").play("play 9♦ 9♠ 9♥ 9♣")
    assert spell(state.view(0).table) == "9♥ 9♦ 9♠ 9♣"


def test_pan_leaves_the_dealer_of_five_a_card_short():
    steps = "expect: {turn: D, hands: {A: 9♠ 10♣ J♦ Q♥ A♠, E: 10♠ J♣ Q♦ K♥}}"
    holds("pan", f"deck: {spell(pack(24))}", steps, seats="A B C D E")


RANKS = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"]
LADDER = {
    "3": "3 4 5 6 7 8 9 10 2",
    "6": "6 7 8 9 10 2",
    "7": "7 8 9 10 J Q K 2",
    "9": "9 10 J Q K 2",
    "10": "10",
    "J": "J Q K A 2",
    "K": "K A 2",
    "A": "A",
    "2": "2",
}


@pytest.mark.parametrize(("top", "ranks"), LADDER.items())
def test_what_goes_on_a_card_in_paskahousu(top, ranks):
    hand, legal = " ".join(f"{rank}♠" for rank in RANKS), ", ".join(f"play {rank}♠" for rank in ranks.split())
    holds("paskahousu", f"pile: {top}♥, hands: {{A: {hand}, B: 5♦}}", f"expect: {{legal: [{legal}, take]}}")


def test_paskahousu_opens_with_most_of_the_lowest_rank_and_an_ace_clears_a_court_card():
    steps = """
        expect: {turn: C, legal: [play 4♦ 4♥]}
        C play 4♦ 4♥
        A play 8♣
        B play K♠
        C play A♦
        expect: {turn: C, table: '', discard: 4♦ 4♥ 8♣ K♠ A♦}
    """
    start = "opening: true, hands: {A: 4♣ 8♣, B: 2♠ 2♣ 2♦ K♠, C: 4♦ 4♥ A♦ 9♦}"
    holds("paskahousu", start, steps, seats="A B C")


def test_vandtia_turns_up_the_card_underneath_and_a_take_leaves_the_row_alone():
    steps = """
        refuse: A flip 2 under vandtia.turn-up
        A play 7♥
        expect: {up: {A: J♥ 4♦}, down: {A: K♦}}
        B play A♠
        expect: {legal: [take]}
        A take
        expect: {hands: {A: 5♣ 7♥ A♠}, up: {A: J♥ 4♦}}
        B play 3♠
        expect: {legal: [play 5♣, play 7♥, play A♠, take]}
    """
    holds("vandtia", "pile: 5♣, hands: {B: A♠ 3♠ 6♠}, up: {A: 7♥ J♥}, down: {A: 4♦ K♦}", steps)


def test_vandtia_keeps_each_face_up_card_in_line_with_the_one_under_it():
    state = started("vandtia", "hands: {B: 3♠}, up: {A: K♥ 5♥ 9♥}, down: {A: 4♦ 6♦ 8♦}").play("play 5♥")
    view = state._at.view()
    assert (spell(view.up[0]), spell(view.down[0])) == ("K♥ 9♥ 6♦", "4♦ 8♦")


def test_a_referee_who_is_told_only_the_top_of_a_pile_in_pan_puts_the_nine_under_it():
    text = "game: pan\nseats: [A, B]\nposition: {pile: K♦, hands: {A: J♠, B: 9♥ A♠}}\nsteps: []"
    layout = parse(text, unfinished=True).layout
    at = GAMES["pan"].variant(2, {}).play.as_it_lies(layout, 0, TAKE).at
    assert (spell(at.table), spell(at.cards(1))) == ("9♥ K♦", "A♠")


@pytest.mark.parametrize(
    ("game", "position", "cause"),
    [
        ("pan", "pile: 9♣ 9♥, hands: {A: K♠, B: A♠}", "first card of the pile"),
        ("pan", "hands: {A: K♠, B: A♠}", "Give 9♥ to a player"),
        ("pan", "lead: A, hands: {A: 9♥, B: A♠}", "Leave out “lead”"),
        ("paskahousu", "opening: true, lead: A, hands: {A: 3♠, B: A♠}", "Leave out “lead”"),
        ("paskahousu", "opening: true, pile: 4♠, hands: {A: 3♠, B: A♠}", "no pile before"),
        ("vandtia", "hands: {B: A♠}, up: {A: 3♠}, down: {A: 4♠ 5♠}", "no face-up card to lie on it"),
    ],
)
def test_a_position_that_cannot_arise_is_refused(game, position, cause):
    with pytest.raises(DurakError, match=cause):
        holds(game, position, "expect: {over: false}")


@pytest.mark.parametrize("game", ["pan", "vandtia"])
def test_the_computer_ends_the_games_that_random_play_seldom_does(game):
    variant = GAMES[game].variant(3, {})
    assert all(play_out(variant, ["sensible"] * 3, Random(seed)).result for seed in range(15))
