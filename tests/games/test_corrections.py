"""Each correction is a default of format 2. Format 1 keeps the old one, and either may name the other's."""

import pytest

from durak.replays import ReplayError
from situations import holds

#: The game, seats, position and moves; then each format's options, and what follows under them.
CORRECTIONS = {
    "who draws first after a transfer": (
        ("perevodnoy", "A B C", "stock: J♠ A♦, hands: {A: 8♠ 6♥ 7♥ 9♥ J♥ Q♥, B: 8♣ K♣, C: 6♣ 7♣}"),
        "A lead 8♠\nB transfer 8♣\nC take",
        ({"refill": "transferer"}, "expect: {hands: {A: 6♥ 7♥ 9♥ J♥ Q♥, B: K♣ J♠ A♦}}"),
        ({"refill": "leader"}, "expect: {hands: {A: 6♥ 7♥ 9♥ J♥ Q♥ J♠, B: K♣ A♦}}"),
    ),
    "a leader who ends as the defender": (
        ("perevodnoy", "A B", "stock: A♦, hands: {A: 8♠ 9♠ 10♣ 6♥, B: 8♣ K♣}"),
        "A lead 8♠\nB transfer 8♣\nA beat 8♠ with 9♠\nA beat 8♣ with 10♣",
        ({"refill": "transferer"}, "expect: {hands: {A: 6♥, B: K♣ A♦}}"),
        ({"refill": "leader"}, "expect: {hands: {A: 6♥ A♦, B: K♣}}"),
    ),
    "two ranks thrown in at once": (
        ("podkidnoy", "A B C", "trump: ♠, hands: {A: 8♦ 8♣ J♥ A♣, B: J♦ 6♣ 7♣ 9♥, C: J♣}"),
        "refuse: A lead 8♦ J♥\nA lead 8♦\nrefuse: A add 8♣\nB beat J♦\n"
        "expect: {legal: [add 8♣, add J♥, pass]}\nrefuse: C add J♣\nrefuse: A add 8♣ A♣",
        ({"throw_in": "one-rank"}, "refuse: A add 8♣ J♥"),
        ({"throw_in": "in-turn"}, "A add 8♣ J♥\nexpect: {turn: B, table: 8♦ J♦ 8♣ J♥}"),
    ),
    "the trump six in Simple Durak": (
        ("prostoy", "A B", "stock: 7♦ K♠, hands: {A: 6♠ 9♥, B: J♣ Q♣}"),
        "expect: {trump: ♠}",
        ({"trump_card": "turned"}, "expect: {legal: [lead 6♠, lead 9♥]}"),
        ({"trump_card": "swap"}, "A swap 6♠\nexpect: {turn: A, stock: 2, legal: [lead K♠, lead 9♥]}"),
    ),
    "a beat with a last card in Own Trumps": (
        ("svoi-kozyri", "A B C", "trumps: {A: ♣, B: ♦, C: ♥}, hands: {A: 8♠ 6♣, B: J♠, C: K♠ 7♦}"),
        "A lead 8♠\nB beat J♠",
        ({"after_last_beat": "face"}, "expect: {out: [B], legal: [beat K♠, take]}"),
        (
            {"after_last_beat": "lay"},
            "expect: {out: [B], legal: [add K♠, add 7♦]}\nC add 7♦\nexpect: {turn: A, legal: [beat 6♣, take]}",
        ),
    ),
    "the last answer in Own Trumps": (
        ("svoi-kozyri", "A B", "trumps: {A: ♣, B: ♦}, hands: {A: 8♠, B: J♠}"),
        "A lead 8♠",
        ({"last_answer": False}, "expect: {winner: A, losers: [B]}"),
        ({"last_answer": True}, "B beat J♠\nexpect: {winner: null, losers: []}"),
    ),
}


@pytest.mark.parametrize("format", [None, 1, 2])
@pytest.mark.parametrize("name", CORRECTIONS)
def test_a_format_chooses_the_default_and_nothing_else(name, format):
    (game, seats, position), moves, old, new = CORRECTIONS[name]
    (_, own_ending), (other_options, other_ending) = (new, old) if format == 2 else (old, new)
    holds(game, position, f"{moves}\n{own_ending}", seats, format=format)
    holds(game, position, f"{moves}\n{other_ending}", seats, format=format, **other_options)
    with pytest.raises(ReplayError):
        holds(game, position, f"{moves}\n{other_ending}", seats, format=format)


def test_in_own_trumps_nobody_answers_a_beat_that_leaves_one_player():
    steps = "A lead 8♠\nB beat J♠\nexpect: {over: true, winner: B, loser: A}"
    holds("svoi-kozyri", "trumps: {A: ♣, B: ♦}, hands: {A: 8♠ A♠, B: J♠}", steps, format=2)
