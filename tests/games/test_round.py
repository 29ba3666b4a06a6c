"""The round games, clause by clause."""

from situations import holds


def test_a_pile_taken_away_gives_the_lead_to_the_player_after_the_last_taker():
    holds(
        "krugovoy",
        "trump: ♦, hands: {A: K♣ 6♥, B: A♣ 8♠, C: 7♠, D: 6♠}",
        """
        A lead K♣
        B beat A♣
        C take
        expect: {table: A♣, hands: {C: 7♠ K♣}, turn: D}
        D take
        expect: {table: '', turn: A, legal: [lead 6♥]}
        """,
        "A B C D",
    )


def test_the_players_are_counted_after_the_beat():
    holds(
        "krugovoy",
        "trump: ♦, hands: {A: 6♣ 6♥, B: 7♣, C: 8♣}",
        """
        A lead 6♣
        B beat 7♣
        expect: {discard: 6♣ 7♣, out: [B], turn: C, legal: [lead 8♣]}
        """,
        "A B C",
    )


def test_beating_is_a_duty_unless_agreed_otherwise():
    start = "trump: ♦, hands: {A: 7♣ 6♥, B: 6♦ 6♣}"
    holds("krugovoy", start, "A lead 7♣\nrefuse: B take under round.must-beat\nexpect: {legal: [beat 6♦]}")
    holds("krugovoy", start, "A lead 7♣\nexpect: {legal: [beat 6♦, take]}", must_beat=False)


def test_the_game_ends_at_once_and_the_pile_stays():
    holds(
        "krugovoy",
        "trump: ♦, hands: {A: 6♣, B: 7♣}",
        """
        A lead 6♣
        expect: {over: true, winner: A, loser: B, table: 6♣, turn: null, legal: []}
        refuse: B beat 7♣ under common.over
        """,
    )


def test_a_last_answer_with_the_last_card_draws_and_any_other_loses():
    for hand, answer, claims in [
        ("7♣", "beat 7♣", "winner: null, loser: null, out: [A, B], discard: 6♣ 7♣"),
        ("7♣ 7♥", "beat 7♣", "winner: A, loser: B, out: [A], table: ''"),
        ("7♥", "take", "winner: A, loser: B, hands: {B: 6♣ 7♥}"),
    ]:
        steps = f"A lead 6♣\nexpect: {{over: false}}\nB {answer}\nexpect: {{{claims}}}"
        holds("krugovoy", f"trump: ♦, hands: {{A: 6♣, B: {hand}}}", steps, last_answer=True)


def test_nakladka_finishes_a_begun_round_before_two_play_with_pairs():
    holds(
        "nakladka",
        "trump: ♦, hands: {A: 6♣, B: 7♥ 8♥, C: 9♠ 9♥}, discard: A♠",
        """
        A lead 6♣
        B take
        C lead 9♠ 9♥
        expect: {out: [A], legal: [take], discard: A♠}
        B take
        expect: {out: [A, C], winner: A, loser: B}
        """,
        "A B C",
    )


def test_nakladka_for_two_is_played_with_pairs_and_no_duty_to_beat():
    holds(
        "nakladka",
        "trump: ♦, hands: {A: 6♣ 6♥, B: 7♣ 8♠}",
        "A lead 6♣ 6♥\nexpect: {legal: [beat 6♣ with 7♣, take]}",
    )


def test_whoever_cannot_beat_takes_the_bottom_card_and_the_next_faces_the_same_top():
    holds(
        "krugovoy",
        "trump: ♦, hands: {W: 6♣ A♣ 7♥, N: 8♣ Q♦ 9♠, E: K♣ 10♥ J♠, S: 7♣ 8♥ 6♠}",
        """
        W lead 6♣
        N beat 8♣
        E beat K♣
        expect: {turn: S, legal: [take]}
        S take
        refuse: W take
        W beat A♣
        N beat Q♦
        expect: {turn: N, table: '', discard: 8♣ K♣ A♣ Q♦, hands: {S: 7♣ 8♥ 6♠ 6♣}}
        """,
        "W N E S",
    )
