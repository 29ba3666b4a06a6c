"""The rules that real tables play: partnerships, and the options that came with format 2."""

from functools import partial

import pytest

import durak
import situations

holds = partial(situations.holds, format=2)
FOUR, SIX = "A B C D", "A B C D E F"


def deck(ranks):
    """A pack in suits: spades, clubs, diamonds, hearts, each rising."""
    return "deck: " + " ".join(rank + suit for suit in "♠♣♦♥" for rank in ranks.split())


def test_without_a_stock_the_rest_of_the_pack_is_put_aside():
    steps = """
        expect: {trump: ♦, stock: 0, turn: A, discard: 9♦ 10♦ J♦ Q♦ K♦ A♦ 9♥ 10♥ J♥ Q♥ K♥ A♥}
        A lead 9♠
        B take
        expect: {turn: A, hands: {A: J♠ K♠ 9♣ J♣ K♣}}
    """
    holds("durak", deck("9 10 J Q K A"), steps, pack=24, deal="no-stock")


def test_the_whole_pack_may_be_dealt():
    steps = "expect: {trump: ♥, stock: 0, turn: A, hands: {C: J♠ A♠ J♣ A♣ J♦ A♦ J♥ A♥}}"
    holds("durak", deck("9 10 J Q K A"), steps, "A B C", pack=24, deal="all")


def test_a_pack_of_32_starts_at_the_seven():
    steps = "expect: {trump: ♣, stock: 20, turn: A, hands: {A: 7♠ 9♠ J♠ K♠ 7♣ 9♣}}"
    holds("durak", deck("7 8 9 10 J Q K A"), steps, pack=32)


def test_without_trumps_no_card_is_turned_and_only_the_suit_beats():
    steps = """
        expect: {trump: null, stock: 12, turn: A}
        A lead K♠
        expect: {legal: [beat K♠ with A♠, take]}
        B take
        expect: {hands: {A: 9♠ J♠ 9♣ J♣ K♣ 9♦}}
    """
    holds("durak", deck("9 10 J Q K A"), steps, pack=24, trump_card="none")


def test_a_show_without_trumps_is_refused_in_words():
    state = durak.deal("perevodnoy", seed=1, trump_card="none", show_transfer=True)
    state = state.play(min(state.legal_moves()))
    with pytest.raises(durak.IllegalMove, match="played without trumps") as refusal:
        state.play(f"show {state.view(1).hands[1][0]}")
    assert refusal.value.rule == "durak.show"
    assert "без козырей" in refusal.value.text.ru


def test_the_hidden_card_changes_trumps_only_when_it_is_drawn():
    steps = """
        A lead 7♥
        B take
        expect: {trump: ♠, stock: 1}
        A lead 8♥
        expect: {legal: [beat 8♥ with 6♠, take]}
        B take
        expect: {trump: ♦, stock: 0}
        A lead 9♥
        expect: {legal: [beat 9♥ with 6♦, take]}
    """
    position = "stock: K♠ J♦, hands: {A: 7♥ 8♥ 9♥ 10♣ Q♣ A♣, B: 6♠ 6♦ 6♣ 6♥ 7♣ 8♣}"
    holds("durak", position, steps, trump_card="hidden")


def test_a_defender_may_swap_but_a_thrower_may_not():
    steps = """
        refuse: C swap 6♠
        A lead 8♦
        B beat J♦
        expect: {turn: C, legal: [add 8♣, pass]}
        C pass
        B lead Q♥
        expect: {legal: [swap 6♠, beat Q♥ with 6♠, take]}
        C swap 6♠
        expect: {turn: C, stock: 1, legal: [beat Q♥ with K♠, take]}
    """
    hands = "A: 8♦ 7♦ 7♣ 7♥ 9♦ 9♣, B: J♦ Q♥ 10♦ 10♣ 10♥ A♦, C: 6♠ 8♣ 6♦ 6♣ 6♥ K♦"
    holds("podkidnoy", f"stock: A♣ A♥ K♠, hands: {{{hands}}}", steps, "A B C", trump_card="swap")


def test_a_lowest_trump_that_was_picked_up_is_not_swapped():
    steps = "A lead 6♠\nB take\nA lead 7♦\nrefuse: B swap 6♠"
    holds("durak", "stock: K♠, hands: {A: 6♠ 7♦ 8♦ 9♦ J♦ Q♦ K♦, B: 6♣ 7♣ 8♣ 9♣ J♣}", steps, trump_card="swap")


def test_a_late_transfer_covers_every_unbeaten_rank_and_takes_the_pairs_along():
    steps = """
        A lead 7♦
        B beat 10♦
        A add 7♥ 10♥
        expect: {legal: [transfer 7♣ 10♣, take]}
        refuse: B transfer 7♣
        B transfer 7♣ 10♣
        refuse: C transfer 7♠ 10♠
        C take
        expect: {turn: A, hands: {C: 7♠ 10♠ K♣ A♣ 7♦ 10♦ 7♥ 10♥ 7♣ 10♣}}
    """
    position = "trump: ♠, hands: {A: 7♦ 7♥ 10♥ Q♦, B: 10♦ 7♣ 10♣ 6♣, C: 7♠ 10♠ K♣ A♣}"
    holds("perevodnoy", position, steps, "A B C", late_transfer=True)


def test_a_transfer_is_not_sent_back_to_too_short_a_hand():
    steps = """
        A lead 8♦
        B transfer 8♠
        expect: {turn: A, legal: [take]}
        A take
        B lead K♣
        A take
        B lead A♠
        A take
        expect: {winner: B, loser: A, losers: [A]}
    """
    holds("perevodnoy", "trump: ♠, hands: {A: 8♦ 8♥ 6♣, B: 8♠ K♣ A♠}", steps)


def test_the_first_bout_may_be_closed_to_transfers():
    steps = "A lead 8♦\nrefuse: B transfer 8♣\nB take\nA lead 9♦\nB transfer 9♣"
    position = "trump: ♠, opening: true, hands: {A: 8♦ 9♦ K♥ A♥, B: 8♣ 9♣}"
    holds("perevodnoy", position, steps, first_bout_transfer=False)


def test_at_any_time_a_thrower_need_not_wait_but_the_limit_holds():
    steps = """
        refuse: C add 8♣
        A lead 8♦
        C add 8♣
        expect: {turn: B, legal: [beat 8♦ with J♦, beat 8♣ with Q♣, take]}
        B beat 8♦ with J♦
        refuse: C add 8♥ J♥
        B beat Q♣
        expect: {turn: A, legal: [add Q♦, pass]}
        C add J♥
        expect: {turn: B}
        refuse: A add Q♦
    """
    position = "trump: ♠, hands: {A: 8♦ Q♦, B: J♦ Q♣ 6♥, C: 8♣ 8♥ J♥}"
    holds("podkidnoy", position, steps, "A B C", implied=True, throw_in="any-time")


@pytest.mark.parametrize("game", ["durak", "s-par"])
def test_without_draws_the_last_defender_loses(game):
    steps = "A lead 9♦\nB beat K♦\nexpect: {out: [A], winner: A, loser: B, losers: [B], epaulettes: null}"
    holds(game, "trump: ♠, hands: {A: 9♦, B: K♦}", steps, draws=False)


def test_in_polish_durak_beating_is_a_duty_only_once_the_ring_is_gone():
    steps = """
        expect: {legal: [beat J♦, draw]}
        A draw
        A add 7♣
        expect: {turn: B, legal: [beat Q♣]}
        B beat Q♣
        B add 6♥
        expect: {winner: B, losers: []}
    """
    holds("polsky", "trump: ♠, pile: 8♦, stock: K♦, hands: {A: J♦ 7♣, B: Q♣ 6♥}", steps, must_beat=True)


def test_only_the_attacking_side_throws_in_and_the_defender_draws_last():
    steps = """
        A lead 8♦
        B beat J♦
        refuse: D add 8♥
        C add 8♣
        B beat Q♣
        expect: {turn: B, discard: 8♦ J♦ 8♣ Q♣, hands: {A: 6♦ 7♦ 9♦ K♦ A♦ 6♠, C: 6♣ 7♠, B: 6♥}}
        B lead 6♥
        expect: {turn: C}
    """
    hands = "A: 8♦ 6♦ 7♦ 9♦ K♦ A♦, B: J♦ Q♣ 6♥, C: 8♣ 6♣, D: 8♥ J♥"
    holds("podkidnoy", f"stock: 6♠ 7♠, hands: {{{hands}}}", steps, FOUR, teams=True)


def test_after_a_take_both_partners_are_asked_and_the_other_one_leads():
    steps = """
        A lead Q♦
        B take
        expect: {turn: A, legal: [add Q♠, pass]}
        A pass
        expect: {turn: C, legal: [add Q♣, pass]}
        C pass
        C lead 6♣
        expect: {turn: D}
    """
    holds("podkidnoy", "trump: ♠, hands: {A: Q♦ Q♠, B: K♦ 7♥, C: Q♣ 6♣, D: Q♥}", steps, FOUR, teams=True)


def test_a_partner_plays_the_turns_of_one_who_is_out_and_they_lose_together():
    steps = """
        A lead 6♦
        B beat 7♦
        expect: {out: [B], turn: D}
        D lead 8♣
        C beat 9♣
        C lead 10♥
        D take
        A lead J♥
        D take
        expect: {out: [B, C, A], losers: [B, D], winner: null, loser: null}
    """
    holds("podkidnoy", "trump: ♠, hands: {A: 6♦ J♥, B: 7♦, C: 9♣ 10♥, D: 8♣ K♣}", steps, FOUR, teams=True)


def test_a_side_of_three_shares_its_turns_among_those_still_in():
    bouts = ["A lead 6♦\nB take", "C lead 7♦\nD take", "E lead 8♦\nF take", "C lead 9♦\nB take"]
    steps = "\n".join([*bouts, "E lead 10♦\nexpect: {turn: D, out: [A]}"])
    position = "trump: ♠, hands: {A: 6♦, B: A♣, C: 7♦ 9♦ J♥, D: A♥, E: 8♦ 10♦ Q♥, F: K♣}"
    holds("podkidnoy", position, steps, SIX, teams=True)


@pytest.mark.parametrize(("throwers", "turn"), [("neighbours", "B"), ("all", "E")])
def test_among_neighbours_the_third_of_a_side_is_not_asked(throwers, turn):
    steps = f"A lead 9♦\nB beat J♦\nC pass\nexpect: {{turn: {turn}}}"
    position = "trump: ♠, hands: {A: 9♦ 6♣, B: J♦ 7♣, C: 9♣, D: J♣, E: 9♥, F: J♥}"
    holds("podkidnoy", position, steps, SIX, teams=True, throwers=throwers)
