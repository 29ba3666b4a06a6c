"""Computer partners spend a trump for their side where a lone player would keep it."""

from random import Random

import pytest

from durak.computer.players import computer_move
from situations import holds

LONG_STOCK = ", stock: 6♣ 7♣ 8♣ 9♣ 10♣ J♣ 8♥"


@pytest.mark.parametrize(
    ("others", "more", "teams", "expected"),
    [
        ("C: 9♦, D: 10♦", "", True, "add 7♥"),
        ("C: 9♦, D: 10♦", "", False, "pass"),
        ("C: 9♦, D: 10♦", LONG_STOCK, True, "pass"),
        ("C: [], D: 10♦", "", True, "pass"),
        ("C: [], D: []", "", True, "add 7♥"),
    ],
)
def test_a_trump_is_thrown_in_late_for_a_partner_or_against_the_last_opponent(others, more, teams, expected):
    position = f"trump: ♥, hands: {{A: 6♠ 7♥ K♦, B: 7♠ Q♦ A♦, {others}}}{more}"
    state = holds("podkidnoy", position, "A lead 6♠\nB beat 7♠", "A B C D", teams=teams).moments[-1].state
    assert str(computer_move(state, Random(0))) == expected


def test_a_taker_is_given_no_trump():
    position = "trump: ♥, hands: {A: 7♠ 7♥ K♦, B: 6♠ Q♦ A♦, C: 9♦, D: 10♦}"
    state = holds("podkidnoy", position, "A lead 7♠\nB take", "A B C D", teams=True).moments[-1].state
    assert str(computer_move(state, Random(0))) == "pass"
