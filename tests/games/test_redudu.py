"""Redudu, clause by clause."""

import pytest

import durak
from durak.model.cards import pack, spell
from durak.replays import ReplayError
from situations import holds

TRUMPS = "trump: ♦, trumps: {A: ♣, B: ♥}"


def duel(attacker, defender, steps):
    """Diamonds are common trumps; A's own are clubs, and B's are hearts."""
    holds("redudu", f"{TRUMPS}, hands: {{A: {attacker}, B: {defender}}}", steps)


@pytest.mark.parametrize(("players", "packs"), [(2, 1), (3, 1), (4, 2), (6, 2), (7, 3), (10, 4), (12, 4)])
def test_there_is_a_pack_of_55_for_every_three_players_or_part_of_three(players, packs):
    deck = "deck: " + " ".join([f"{spell(pack(52))} BJ BJ RJ"] * packs)
    part, remainder = divmod(55 * packs - 7 * players, players + 1)
    claim = f"expect: {{stocks: {{A: {part}, B: {part}}}, stock: {part + remainder}, turn: A}}"
    holds("redudu", deck, claim, " ".join("ABCDEFGHIJKL"[:players]))


def test_seven_cards_each_then_own_trumps_then_the_common_one():
    holds(
        "redudu",
        f"deck: {spell(pack(52))} BJ BJ RJ",
        "expect: {hands: {A: 2♠ 2♦ 3♠ 3♦ 4♠ 4♦ 5♠}, trumps: {A: ♦, B: ♥}, trump: ♠}",
    )


def test_a_joker_due_to_be_turned_changes_places_with_a_card_that_is_not():
    cards = pack(52)
    deck = f"deck: {spell(cards[:14])} RJ 5♦ 5♥ BJ {spell(cards[16:])} BJ"
    holds("redudu", deck, "expect: {trumps: {A: ♠, B: ♦}, trump: ♥}")


def test_a_hand_is_refilled_from_its_own_stock_then_the_common_one_never_anothers():
    holds(
        "redudu",
        "stock: A♦, stocks: {A: A♣, B: 2♥ 3♥ A♥}, hands: {A: 6♠, B: 7♠ 8♣ 9♣ 10♣ J♣ Q♣ K♣}",
        """
        A lead 6♠
        B beat 7♠
        expect: {hands: {A: A♣ A♦, B: 2♥ 8♣ 9♣ 10♣ J♣ Q♣ K♣}, stock: 0, stocks: {A: 0, B: 2}}
        """,
    )


@pytest.mark.parametrize(
    ("attack", "card", "beats"),
    [
        ("6♥", "7♥", True),
        ("7♥", "6♥", False),
        ("A♥", "2♦", True),
        ("A♠", "2♥", True),
        ("A♣", "2♥", True),
        ("2♦", "A♥", False),
        ("2♠", "A♣", False),
    ],
)
def test_the_defenders_own_trump_beats_all_but_a_common_trump(attack, card, beats):
    answer = f"beat {card}, " if beats else ""
    duel(attack, card, f"A lead {attack}\nexpect: {{legal: [{answer}take]}}")


def test_a_black_joker_beats_up_to_two_ordinary_cards_and_the_red_up_to_three():
    duel(
        "6♠ 6♣ 6♥ 6♦",
        "BJ RJ 2♠ 3♠",
        """
        A lead 6♠ 6♣ 6♥ 6♦
        refuse: B beat 6♠ 6♣ 6♥ with BJ under redudu.jokers
        refuse: B beat 6♠ 6♣ 6♥ 6♦ with RJ under redudu.jokers
        try: [B beat 6♠ 6♦ with BJ, B beat 6♣ 6♥ with RJ]
        B beat 6♠ 6♣ 6♥ with RJ
        B beat BJ
        expect: {discard: 6♠ 6♣ 6♥ 6♦ RJ BJ}
        """,
    )


def test_the_red_joker_beats_a_black_one_alone_or_with_one_ordinary_card():
    duel(
        "6♠ 6♣ RJ 2♠",
        "BJ 3♠",
        """
        A lead 6♠ 6♣
        B transfer BJ
        refuse: A beat BJ 6♠ 6♣ with RJ under redudu.jokers
        try: [A beat BJ with RJ]
        A beat BJ 6♠ with RJ
        expect: {legal: [take]}
        """,
    )


def test_only_a_black_joker_with_a_common_trump_beats_the_red_one():
    duel("RJ", "BJ 2♦ A♥", "A lead RJ\nexpect: {legal: [beat RJ with BJ 2♦, take]}")


def test_jokers_are_one_rank_for_leading_and_adding():
    duel(
        "6♠ BJ RJ",
        "BJ 2♠ 3♠",
        "try: [A lead BJ RJ]\nA lead 6♠\nB beat BJ\nexpect: {legal: [add BJ, add RJ, add BJ RJ, pass]}",
    )


def test_a_throw_in_may_be_transferred_and_the_beaten_cards_go_with_the_table():
    duel(
        "6♠ 7♣ K♠",
        "7♠ 7♥ 6♣",
        """
        A lead 6♠
        B beat 7♠
        A add 7♣
        refuse: B transfer 6♣ under redudu.transfer
        B transfer 7♥
        A take
        B pass
        expect: {turn: B, hands: {A: K♠ 6♠ 7♠ 7♣ 7♥}}
        """,
    )


def test_there_is_no_transfer_after_a_beat_until_the_next_attack():
    duel(
        "6♠ 6♣ K♠ Q♠",
        "7♠ 6♥",
        "A lead 6♠ 6♣\nB beat 6♠ with 7♠\nrefuse: B transfer 6♥ under redudu.transfer",
    )


def test_a_transfer_is_of_the_rank_or_of_jokers_and_only_jokers_follow_a_joker():
    duel(
        "6♠ 6♣ BJ",
        "6♥ BJ 2♠",
        """
        A lead 6♠
        refuse: B transfer 6♥ BJ under redudu.joker-transfer
        B transfer BJ
        refuse: A transfer 6♣ under redudu.joker-transfer
        A transfer BJ
        expect: {turn: B, table: 6♠ BJ BJ}
        """,
    )


def test_a_transfer_may_leave_two_more_ordinary_cards_than_the_new_defender_holds():
    duel(
        "6♠ 6♣ K♠",
        "6♥ 6♦ BJ BJ",
        """
        A lead 6♠ 6♣
        refuse: B transfer 6♥ 6♦ under redudu.transfer-limit
        try: [B transfer BJ BJ]
        B transfer 6♥
        """,
    )


def test_a_transfer_is_never_to_an_empty_hand():
    holds(
        "redudu",
        f"{TRUMPS}, stock: A♦, hands: {{A: 6♠, B: 6♣}}",
        "A lead 6♠\nexpect: {legal: [take]}",
    )


def test_a_bout_has_seven_attack_cards_at_most_but_a_transfer_may_take_it_further():
    holds(
        "redudu",
        """trump: ♦, trumps: {A: ♣, B: ♥, C: ♠, D: ♠},
          hands: {A: 6♠ 6♠ 6♣ 6♣ 6♥ 6♥ 6♦ 6♦, B: BJ 2♠ 3♠ 4♠ 5♠ 7♠ 8♠ 9♠, C: 2♣ 3♣ 4♣ 5♣ 7♣}""",
        """
        refuse: A lead 6♠ 6♠ 6♣ 6♣ 6♥ 6♥ 6♦ 6♦ under durak.limit
        A lead 6♠ 6♠ 6♣ 6♣ 6♥ 6♥ 6♦
        B transfer BJ
        expect: {turn: C}
        """,
        "A B C D",
    )


def test_the_redudak_may_get_epaulettes():
    duel("6♠ 6♣", "2♠ 3♠", "A lead 6♠ 6♣\nB take\nexpect: {loser: B, epaulettes: 6}")


def test_redudu_chooses_its_own_packs():
    with pytest.raises(durak.SetupError, match="has no option “packs”"):
        durak.deal("redudu", packs=2)


@pytest.mark.parametrize(
    ("start", "message"),
    [("trump: ♦", "A has no own trump.*“trumps”"), (f"{TRUMPS}, stocks: {{A: 2♠}}", "2♠, shows trumps")],
)
def test_an_own_trump_must_be_known_and_agree_with_its_stock(start, message):
    with pytest.raises(ReplayError, match=message):
        holds("redudu", f"{start}, hands: {{A: 6♠, B: 7♠}}", "A lead 6♠")
