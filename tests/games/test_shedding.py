"""Mudak and Shithead, clause by clause."""

import pytest

import durak
from durak.frames.export import as_json
from durak.frames.timeline import timeline
from durak.model.cards import pack, spell
from durak.replays import ReplayError
from situations import holds

BOTH = pytest.mark.parametrize(("game", "row"), [("mudak", "up"), ("shithead", "hands")])
IN_ORDER = f"deck: {spell(pack(52))}"


@pytest.mark.parametrize("game", ["mudak", "shithead"])
def test_each_player_needs_nine_cards(game):
    assert len(durak.deal(game, 6).view(0).stock) == 54 - 54
    assert len(durak.deal(game, 5).view(0).stock) == 52 - 45
    assert len(durak.deal(game, 6, packs=2).view(0).stock) == 104 - 54
    assert len(durak.deal(game, 7, packs=2, jokers=True).view(0).stock) == 108 - 63
    with pytest.raises(durak.SetupError, match=r"need 63.*packs: 2"):
        durak.deal(game, 7)
    with pytest.raises(durak.SetupError, match=r"need 54.*jokers: true"):
        durak.deal(game, 6, jokers=False)


@BOTH
def test_the_next_player_starts_when_the_burner_is_out(game, row):
    steps = "A play 8♠\nexpect: {turn: C, out: [A], table: ''}"
    holds(game, f"{row}: {{A: 8♠, B: 3♠, C: 4♠}}, pile: 8♣ 8♦ 8♥", steps, "A B C", eights=True)


@BOTH
def test_a_joker_breaks_a_run_and_jokers_never_burn(game, row):
    rows = f"{row}: {{A: 9♠ RJ 3♣, B: 3♠}}"
    holds(game, f"{rows}, pile: 9♣ 9♦ 9♥ BJ", "A play 9♠\nexpect: {discard: ''}", jokers=True)
    holds(game, f"{rows}, pile: BJ BJ RJ", "A play RJ\nexpect: {discard: ''}", jokers=True, packs=2)


@BOTH
def test_identical_cards_give_one_move_and_five_burn(game, row):
    take = ", take" if game == "shithead" else ""
    steps = f"expect: {{legal: [play 9♠, play 9♠ 9♠{take}]}}\nA play 9♠ 9♠\nexpect: {{turn: A, table: ''}}"
    holds(game, f"{row}: {{A: 9♠ 9♠ 3♣, B: 3♠}}, pile: 9♣ 9♦ 9♥", steps, packs=2)


@pytest.mark.parametrize("game", ["mudak", "shithead"])
@pytest.mark.parametrize(("top", "turn"), [("5♣", "C"), ("K♣", "B")])
def test_a_flipped_eight_reverses_only_if_it_stands(game, top, turn):
    start = f"down: {{A: 8♠ 3♣, B: 3♠, C: 4♠}}, pile: {top}"
    holds(game, start, f"A flip 1\nexpect: {{turn: {turn}}}", "A B C", eights=True)


@BOTH
def test_impossible_positions_are_explained(game, row):
    with pytest.raises(ReplayError, match="over already"):
        holds(game, f"{row}: {{A: 3♠, B: 4♠}}", "A play 3♠", "A B C", first_out_wins=True)
    with pytest.raises(ReplayError, match="C has no card to play from"):
        holds(game, f"{row}: {{A: 3♠, B: 4♠}}, stock: 5♠", "A play 3♠", "A B C")


def test_mudak_deals_down_up_down():
    holds("mudak", IN_ORDER, "expect: {up: {A: 3♦ 4♠ 4♦}, down: {A: 2♠ 2♦ 3♠ 5♠ 5♦ 6♠}, stock: 34, turn: A}")


def test_mudak_has_no_hands():
    with pytest.raises(ReplayError, match="hands"):
        holds("mudak", "hands: {A: 3♠, B: 4♠}", "A play 3♠")


def test_mudak_asks_for_a_swap_only_where_there_is_one():
    rows = "opening: true, up: {B: 4♠}, down: {A: 3♠}"
    holds("mudak", rows, "expect: {turn: A, legal: [flip 1]}")
    holds("mudak", f"{rows}, lead: B, stock: 9♠ K♠", "B swap 4♠\nB play 9♠\nexpect: {up: {B: K♠ 4♠}}")


@pytest.mark.parametrize(
    ("pile", "up", "legal"),
    [
        ("9♣", "10♠ 3♠", "play 10♠"),
        ("J♣", "10♠ 2♠ RJ", "play 10♠, play 2♠, play RJ, flip 1"),
        ("2♣", "2♠ 2♦ 5♠", "play 2♠, play 2♦, play 2♠ 2♦"),
        ("5♣", "5♠ 10♠ 10♦", "play 5♠, play 10♠, play 10♦"),
        ("5♣", "6♠ 6♦ 3♠", "play 6♠, play 6♦"),
        ("BJ", "6♠ 6♦", "play 6♠, play 6♦, flip 1"),
        ("7♣", "2♠ K♠ 10♠", "play 2♠, play 10♠"),
        ("7♣ BJ", "K♠ 10♠", "play K♠, play 10♠, flip 1"),
    ],
)
def test_mudak_matches_then_goes_higher_by_rank_alone(pile, up, legal):
    start = f"up: {{A: {up}, B: A♥}}, down: {{A: A♦}}, pile: {pile}"
    holds("mudak", start, f"expect: {{legal: [{legal}]}}", jokers=True, sevens=True)


def test_mudak_tens_sweep_earlier_tens_unless_they_make_four():
    start = "up: {A: 10♠ 10♦ 10♥, B: 3♠}, down: {A: 4♠}, pile: 10♣"
    holds("mudak", start, "A play 10♠ 10♦\nexpect: {table: 10♠ 10♦, discard: 10♣, turn: B}")
    holds("mudak", start, "A play 10♠ 10♦ 10♥\nexpect: {table: '', turn: A}")


@pytest.mark.parametrize(("stock", "down"), [("", ["4♠", "6♠"]), ("K♠ Q♠", ["4♠", "K♠", "6♠", "Q♠"])])
def test_mudak_refills_the_flipped_place_first_and_closes_a_gap(stock, down):
    start = f"up: {{A: 3♠ 3♣ 3♦, B: 9♠}}, down: {{A: 4♠ 5♠ 6♠}}, stock: '{stock}'"
    assert as_json(timeline(holds("mudak", start, "A flip 2"), "en"))["frames"][-1]["view"]["down"][0] == down


def test_mudak_puts_a_failed_pile_under_the_reserve_and_names_no_hidden_card():
    start = "up: {A: 3♠ 3♣ 3♦, B: 9♠}, down: {A: 4♠ 5♠ 6♠ 7♠ 8♠ 9♦}, reserve: {A: K♥ J♥}, pile: Q♣ A♣"
    last = as_json(timeline(holds("mudak", start, "A flip 1"), "en"))["frames"][-1]
    assert last["view"]["reserve"][0] == ["J♥", "Q♣", "A♣", "4♠"]
    assert not any("hearts" in line["text"] for line in last["lines"])


def test_shithead_deals_down_up_hand():
    holds("shithead", IN_ORDER, "expect: {down: {A: 2♠ 2♦ 3♠}, up: {A: 3♦ 4♠ 4♦}, hands: {A: 5♠ 5♦ 6♠}}")


@pytest.mark.parametrize(
    ("a", "b", "lead", "first"),
    [("2♠", "A♠", "", "B"), ("RJ", "2♠", "", "B"), ("5♥", "5♠", "", "A"), ("3♠", "A♠", ", lead: B", "B")],
)
def test_shithead_starts_with_the_lowest_hand_card(a, b, lead, first):
    start = f"opening: true, hands: {{A: {a}, B: {b}}}, up: {{A: 4♠ 4♣ 4♦, B: 6♠ 6♣ 6♦}}{lead}"
    steps = f"A expose 4♠ 4♣ 4♦\nB expose 6♠ 6♣ 6♦\nexpect: {{turn: {first}}}"
    holds("shithead", start, steps, jokers=True)


def test_shithead_may_take_a_pile_of_jokers_but_not_an_empty_one():
    steps = "expect: {legal: [play 3♠, take]}\nA take\nrefuse: B take under common.word"
    holds("shithead", "hands: {A: 3♠, B: 4♠}, pile: RJ", steps, jokers=True)


def test_shithead_draws_after_a_burn_and_moves_again():
    steps = "A play 10♠\nexpect: {turn: A, hands: {A: 5♠ 6♠ 7♠}, stock: 1}"
    holds("shithead", "hands: {A: 10♠, B: 4♠}, stock: 5♠ 6♠ 7♠ 8♠, pile: A♣", steps)


def test_shithead_needs_a_hand_while_the_stock_lasts():
    with pytest.raises(ReplayError, match="B has no card to play from"):
        holds("shithead", "hands: {A: 3♠}, up: {B: 4♠}, stock: 5♠", "A play 3♠")
