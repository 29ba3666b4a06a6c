"""Panjpar. The situations follow Pagat's examples, with other cards."""

from situations import holds


def test_an_attacker_who_draws_the_whole_stock_still_leads_no_more_than_the_defender_holds():
    holds(
        "panjpar",
        "hands: {A: 5♥ 5♦ 6♣ 6♦ A♦, B: 7♥ 7♦ 9♣ 10♦ J♠}, stock: 3♥ 3♦ 8♣ 4♠",
        """
        A lead 5♥ 5♦ 6♣ 6♦ A♦
        B beat 5♥ with 7♥
        B beat 5♦ with 7♦
        B beat 6♣ with 9♣
        B beat 6♦ with 10♦
        B take
        expect: {stock: 0, hands: {B: J♠ A♦}, legal: [lead 3♥, lead 3♦, lead 8♣, lead 4♠]}
        A lead 4♠
        B beat J♠
        B lead A♦
        A take
        expect: {winner: B, loser: A}
        """,
    )


def test_the_lead_stays_after_a_take_and_passes_after_a_full_defence():
    holds(
        "panjpar",
        "hands: {A: 4♠ 4♥ Q♥ 8♦ 3♦, B: 6♥ 5♣ 7♣ 7♦ 2♥}, stock: 8♥ 2♣ 10♦ 9♦ 3♥ 6♠ J♥ K♥ K♦ A♣ 9♠",
        """
        A lead 4♠ 4♥ Q♥
        B beat 4♥ with 6♥
        B take
        expect: {turn: A, trump: ♠, stock: 8, discard: 4♥ 6♥, hands: {A: 8♦ 3♦ 8♥ 2♣ 10♦}}
        A lead 8♦ 8♥ 2♣
        B beat 2♣ with 5♣
        B beat 8♥ with Q♥
        B beat 8♦ with 4♠
        expect: {turn: B, hands: {A: 3♦ 10♦ 9♦ 3♥ 6♠, B: 7♣ 7♦ 2♥ J♥ K♥}}
        B lead 7♣
        expect: {legal: [beat 7♣ with 6♠, take]}
        A take
        expect: {turn: B}
        """,
    )
