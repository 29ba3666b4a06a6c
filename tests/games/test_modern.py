"""Modern, Throw-in and Transfer Durak, clause by clause. Their options are in `test_modern_options.py`."""

import pytest

from durak.model.cards import pack, spell
from durak.replays import ReplayError
from situations import holds

MODERN = ["durak", "podkidnoy", "perevodnoy"]


@pytest.mark.parametrize("game", MODERN)
def test_six_cards_are_dealt_to_each_and_the_next_shows_trumps(game):
    holds(
        game,
        f"deck: {spell(pack(36))}",
        "expect: {hands: {A: 6♠ 6♦ 7♠ 7♦ 8♠ 8♦, B: 6♣ 6♥ 7♣ 7♥ 8♣ 8♥}, trump: ♠, stock: 24}",
    )


def test_with_no_card_left_the_dealers_last_shows_trumps():
    holds("durak", f"deck: {spell(pack(36))}", "expect: {trump: ♥, stock: 0, turn: D}", "A B C D E F")


@pytest.mark.parametrize(
    ("start", "leader"),
    [
        ("hands: {A: 6♣, B: 9♦, C: 7♦}", "C"),
        ("hands: {A: A♣, B: 7♦, C: 7♦}", "B"),
        ("hands: {A: A♣, B: 6♠, C: 7♥}", "A"),
        ("hands: {A: 6♣, B: 9♦, C: 7♦}, lead: B", "B"),
    ],
    ids=["lowest", "earliest among equals", "first seat without trumps", "unless kept quiet"],
)
def test_the_holder_of_the_lowest_trump_leads_first(start, leader):
    holds("durak", f"trump: ♦, opening: true, {start}", f"expect: {{turn: {leader}}}", "A B C", packs=2)


def test_a_lead_is_of_one_rank_and_no_longer_than_the_defenders_hand():
    holds(
        "durak",
        "trump: ♦, hands: {A: 6♣ 6♥ 6♠ 9♠, B: 7♣ 8♠}",
        """
        refuse: A lead 6♣ 9♠ under bout.lead
        refuse: A lead 6♣ 6♥ 6♠ under durak.limit
        expect: {legal: [lead 6♣, lead 6♥, lead 6♠, lead 9♠, lead 6♣ 6♥, lead 6♣ 6♠, lead 6♥ 6♠]}
        """,
    )


def test_attack_cards_are_beaten_one_on_one_in_any_order():
    holds(
        "durak",
        "trump: ♦, hands: {A: 6♣ 6♥ K♠, B: 7♣ 8♦ 9♠}",
        """
        A lead 6♣ 6♥
        refuse: B beat 6♣ 6♥ with 8♦ under bout.defend
        refuse: B beat 6♥ with 7♣ under common.beat
        B beat 6♥ with 8♦
        B beat 7♣
        expect: {discard: 6♣ 6♥ 7♣ 8♦, turn: B}
        """,
    )


def test_a_throw_in_is_of_one_rank_that_lies_on_the_table():
    holds(
        "durak",
        "trump: ♦, hands: {A: 6♣ 6♥ 7♠ K♠, B: 7♣ 8♠ 9♠}",
        """
        A lead 6♣
        refuse: A add 6♥ under common.turn
        B beat 7♣
        refuse: A add K♠ under durak.throw-in
        refuse: A add 6♥ 7♠ under durak.throw-in
        expect: {legal: [add 6♥, add 7♠, pass]}
        """,
    )


def test_a_bout_has_six_attack_cards_at_most():
    holds(
        "podkidnoy",
        "trump: ♦, hands: {A: 6♣ 6♥ 6♠ 6♦ 7♥ 7♠ 7♦, B: 7♣ 8♥ 8♠ 8♦ A♣ A♥ A♠ A♦}",
        """
        A lead 6♣ 6♥ 6♠ 6♦
        B beat 6♣ with 7♣
        B take
        refuse: A add 7♥ 7♠ 7♦ under durak.limit
        A add 7♥ 7♠
        expect: {over: false, table: '', hands: {A: 7♦}}
        """,
    )


def test_beaten_cards_do_not_count_against_the_defenders_shrinking_hand():
    holds(
        "podkidnoy",
        "trump: ♥, hands: {A: 6♠ 6♣ 6♦ K♠, B: 8♠ 9♣ K♦}",
        """
        A lead 6♠
        B beat 8♠
        A add 6♣
        B beat 9♣
        A add 6♦
        B beat K♦
        expect: {over: true, winner: B, loser: A}
        """,
    )


def test_asking_starts_again_from_the_attacker_and_a_pass_bars_nothing():
    holds(
        "podkidnoy",
        "trump: ♦, hands: {A: 6♣ 6♥ K♠, B: 7♣ 8♠ 9♥ A♠, C: 6♠ Q♠, D: 7♥ J♠}",
        """
        A lead 6♣
        B beat 7♣
        A pass
        C add 6♠
        B beat 8♠
        A add 6♥
        B beat 9♥
        expect: {turn: D, legal: [add 7♥, pass]}
        D pass
        expect: {turn: B, discard: 6♣ 7♣ 6♠ 8♠ 6♥ 9♥}
        """,
        "A B C D",
    )


def test_after_a_take_the_throwers_are_asked_once_round():
    holds(
        "podkidnoy",
        "trump: ♦, hands: {A: 6♣ 6♥ 6♦ K♠, B: 7♣ 8♠ 9♥ A♠, C: 6♠ Q♠}",
        """
        A lead 6♣
        B take
        A add 6♥
        expect: {turn: A, legal: [add 6♦, pass], table: 6♣ 6♥}
        A pass
        C add 6♠
        expect: {turn: C, legal: [lead Q♠], hands: {B: 7♣ 8♠ 9♥ A♠ 6♣ 6♥ 6♠}}
        """,
        "A B C",
    )


def test_after_a_take_the_limit_counts_the_hand_without_the_table():
    holds(
        "podkidnoy",
        "trump: ♥, hands: {A: 6♠ 6♣ 6♦ K♠, B: 8♣ 9♦}",
        """
        A lead 6♠
        B take
        refuse: A add 6♣ 6♦ under durak.limit
        A add 6♣
        expect: {turn: A, hands: {B: 8♣ 9♦ 6♠ 6♣}}
        """,
    )


def test_the_attacker_who_draws_the_last_card_plays_on():
    holds(
        "durak",
        "stock: 6♥, hands: {A: 7♠, B: 9♠ K♣}",
        """
        A lead 7♠
        B beat 9♠
        expect: {over: false, turn: B, stock: 0, hands: {A: 6♥, B: K♣}}
        """,
    )


def test_both_last_cards_in_one_bout_make_a_draw():
    holds(
        "podkidnoy",
        "trump: ♥, hands: {A: 7♠, B: 9♠}",
        """
        A lead 7♠
        B beat 9♠
        expect: {over: true, winner: null, loser: null, out: [A, B]}
        """,
    )


def test_players_go_out_after_the_bout_in_the_order_of_their_last_cards():
    holds(
        "podkidnoy",
        "trump: ♦, hands: {A: 6♣ 8♥, B: 7♣ 8♠ 9♥, C: 6♠, D: K♠, E: Q♠}",
        """
        A lead 6♣
        B beat 7♣
        C add 6♠
        B beat 8♠
        A add 8♥
        expect: {out: []}
        B beat 9♥
        expect: {out: [C, A, B], turn: D}
        """,
        "A B C D E",
    )


def test_the_trump_of_the_attacks_rank_may_beat_or_transfer():
    holds(
        "perevodnoy",
        "trump: ♥, hands: {A: 7♠ 9♣ J♦, B: 7♥ 8♣}",
        """
        A lead 7♠
        refuse: B transfer 8♣ under durak.transfer
        expect: {legal: [beat 7♠ with 7♥, transfer 7♥, take]}
        """,
    )


def test_there_is_no_transfer_once_a_card_is_beaten():
    holds(
        "perevodnoy",
        "trump: ♦, hands: {A: 6♣ 6♥ 9♠ 10♠ J♠, B: 7♣ 6♠}",
        """
        A lead 6♣ 6♥
        B beat 6♣ with 7♣
        refuse: B transfer 6♠ under durak.transfer
        """,
    )


def test_whoever_transfers_is_asked_first_and_draws_first():
    holds(
        "perevodnoy",
        "stock: A♦, hands: {A: 6♣ 7♠, B: 6♥ 7♥, C: 7♣ 8♥ K♠}",
        """
        A lead 6♣
        B transfer 6♥
        C beat 6♣ with 7♣
        C beat 8♥
        B pass
        A pass
        expect: {turn: C, hands: {A: 7♠, B: 7♥ A♦, C: K♠}}
        """,
        "A B C",
    )


def test_the_limit_must_hold_for_the_new_defender():
    holds(
        "perevodnoy",
        "trump: ♦, hands: {A: 6♥ K♠, B: 6♠ 7♣, C: 9♣}",
        """
        A lead 6♥
        refuse: B transfer 6♠ under durak.limit
        expect: {legal: [take]}
        """,
        "A B C",
    )


@pytest.mark.parametrize(
    ("stock", "ending"),
    [("''", "C transfer 6♠\nexpect: {turn: B}"), ("A♦", "refuse: C transfer 6♠ under durak.transfer")],
)
def test_a_transfer_skips_an_empty_hand_only_if_it_cannot_be_refilled(stock, ending):
    holds(
        "perevodnoy",
        f"trump: ♦, stock: {stock}, hands: {{A: 6♣, B: 6♥ 7♠ 8♠ 9♠, C: 6♠ K♠}}",
        f"A lead 6♣\nB transfer 6♥\n{ending}",
        "A B C",
    )


@pytest.mark.parametrize(
    ("hand", "steps", "rank"),
    [
        ("6♣ 6♥", "A lead 6♣ 6♥; B take", "6"),
        ("6♣ 6♥", "A lead 6♣; B take; A add 6♥", "6"),
        ("6♣ 7♥ 7♠", "A lead 6♣; B beat 7♣; A add 7♥ 7♠; B take", "7"),
        ("RJ BJ", "A lead RJ BJ; B take", "joker"),
        ("6♣", "A lead 6♣; B take", "null"),
        ("6♣ 6♥ 7♠", "A lead 6♣; B beat 7♣; A add 6♥; B take; A add 7♠", "null"),
    ],
)
def test_epaulettes_are_two_or_more_unbeaten_cards_all_of_one_rank(hand, steps, rank):
    holds(
        "podkidnoy",
        f"trump: ♦, hands: {{A: {hand}, B: 7♣ 9♠ 10♠}}",
        steps.replace("; ", "\n") + f"\nexpect: {{loser: B, epaulettes: {rank}}}",
        jokers="any",
    )


NOTHING_TO_ADD = "trump: ♦, hands: {A: 6♣ K♠, B: 7♣ 8♠ 9♥, C: Q♠, D: 6♠ J♠}"


def test_a_skipped_player_may_pass_once_to_no_effect():
    holds(
        "podkidnoy",
        NOTHING_TO_ADD,
        """
        A lead 6♣
        B beat 7♣
        A pass
        refuse: A pass under common.turn
        refuse: B pass under common.turn
        C pass
        expect: {turn: D, legal: [add 6♠, pass], table: 6♣ 7♣}
        """,
        "A B C D",
    )


def test_a_skipped_players_pass_lapses_with_the_next_real_move():
    holds(
        "podkidnoy",
        NOTHING_TO_ADD,
        "A lead 6♣\nB beat 7♣\nD add 6♠\nrefuse: C pass under common.turn",
        "A B C D",
    )


ALL_CAN_ADD = "trump: ♦, hands: {A: 6♣ 6♥ K♠, B: 7♣ 8♠ 9♥, C: 6♠ Q♠}"


@pytest.mark.parametrize(("move", "table"), [("C add 6♠", "6♣ 7♣ 6♠"), ("B lead 9♥", "9♥")])
def test_passes_may_be_left_out_only_where_the_file_says_so(move, table):
    steps = f"A lead 6♣\nB beat 7♣\n{move}\nexpect: {{table: {table}}}"
    holds("podkidnoy", ALL_CAN_ADD, steps, "A B C", implied=True)
    with pytest.raises(ReplayError, match=move):
        holds("podkidnoy", ALL_CAN_ADD, steps, "A B C")


def test_nothing_but_a_pass_is_ever_implied():
    with pytest.raises(ReplayError, match="C lead Q♠"):
        holds("durak", ALL_CAN_ADD, "A lead K♠\nC lead Q♠", "A B C", implied=True)
