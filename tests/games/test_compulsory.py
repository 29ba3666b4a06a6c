"""Compulsory Throw-in and Fofany, clause by clause."""

import pytest

from durak.games.bout import fofany
from durak.model.cards import pack, spell
from durak.replays import ReplayError
from situations import holds

GAMES = ["forced-throw-in", "fofany"]


@pytest.mark.parametrize("game", GAMES)
def test_everyone_but_the_attacker_throws_in_beginning_with_the_defender(game):
    holds(
        game,
        "trump: ♦, hands: {A: 6♣ 6♦ K♠, B: 6♥ 7♣, C: 6♠ Q♠}",
        """
        refuse: A lead 6♣ K♠ under bout.lead
        A lead 6♣
        refuse: B add 7♣ under forced-throw-in.add
        expect: {turn: B, legal: [add 6♥]}
        B add 6♥
        refuse: C pass under forced-throw-in.add
        C add 6♠
        expect: {turn: B, legal: [beat 6♣ with 7♣, take]}
        """,
        "A B C",
    )


def test_a_player_is_asked_until_only_the_trump_is_left_and_may_keep_that():
    holds(
        "forced-throw-in",
        "trump: ♦, hands: {A: 6♣ K♠, B: 7♣, C: 6♠ 6♦}",
        """
        A lead 6♣
        expect: {turn: C, legal: [add 6♠, add 6♦, add 6♠ 6♦]}
        try: [C add 6♦, {expect: {turn: C, legal: [add 6♠]}}]
        C add 6♠
        expect: {turn: C, legal: [add 6♦, pass]}
        C pass
        expect: {turn: B, table: 6♣ 6♠}
        """,
        "A B C",
    )


@pytest.mark.parametrize(("answer", "leader"), [("B beat 7♣", "B"), ("B take", "C")])
def test_nothing_is_added_once_the_defender_has_answered(answer, leader):
    holds(
        "forced-throw-in",
        "trump: ♦, hands: {A: 6♣ 6♥, B: 7♣ K♠, C: 7♠}",
        f"A lead 6♣\n{answer}\nexpect: {{turn: {leader}, table: ''}}",
        "A B C",
    )


def test_there_is_no_limit_so_a_defender_short_of_cards_ends_by_taking():
    holds(
        "forced-throw-in",
        "trump: ♦, hands: {A: 6♣ 6♥ K♠, B: 7♣, C: Q♠}",
        "A lead 6♣ 6♥\nB beat 6♣ with 7♣\nexpect: {turn: B, legal: [take]}",
        "A B C",
    )


def test_a_defender_who_throws_in_their_last_card_takes_and_is_not_out():
    holds(
        "forced-throw-in",
        "trump: ♦, hands: {A: 6♣, B: 6♥, C: 6♠}",
        """
        A lead 6♣
        B add 6♥
        C add 6♠
        expect: {legal: [take]}
        B take
        expect: {out: [A, C], winner: A, loser: B, epaulettes: null}
        """,
        "A B C",
    )


def test_a_player_without_the_rank_is_skipped_and_may_pass_once():
    holds(
        "forced-throw-in",
        "trump: ♦, hands: {A: 6♣ K♠, B: 7♣, C: Q♠}",
        """
        A lead 6♣
        refuse: A pass under common.turn
        C pass
        refuse: C pass under common.turn
        expect: {turn: B, legal: [beat 7♣, take]}
        """,
        "A B C",
    )


def test_keeping_the_trump_may_be_implied_but_a_compulsory_add_may_not():
    start, steps = "trump: ♦, hands: {{A: 6♣ K♠, B: 7♣ 8♣, C: {}}}", "A lead 6♣\nB beat 7♣"
    holds("forced-throw-in", start.format("6♦"), steps, "A B C", implied=True)
    with pytest.raises(ReplayError, match="B beat 7♣"):
        holds("forced-throw-in", start.format("6♠"), steps, "A B C", implied=True)


def test_the_whole_pack_is_dealt_and_the_dealers_last_card_shows_trumps():
    holds(
        "forced-throw-in",
        f"deck: {spell(pack(36))}",
        "expect: {trump: ♥, stock: 0, turn: A, hands: {E: 7♠ 8♣ 9♦ 10♥ Q♠ K♣ A♦ A♥}}",
        "A B C D E",
    )


@pytest.mark.parametrize("play", ["forced-throw-in", "podkidnoy"])
@pytest.mark.parametrize(("size", "stock"), [(36, 18), (52, 34)])
def test_fofany_deals_six_each_and_the_first_seat_leads(play, size, stock):
    deck = f"deck: {spell(pack(size))}"
    holds("fofany", deck, f"expect: {{trump: ♦, stock: {stock}, turn: A}}", "A B C", play=play, pack=size)


def test_fofany_refills_to_six():
    holds(
        "fofany",
        "stock: A♠ A♣ A♦, hands: {A: 6♣ 8♠ 9♠ 10♠ J♠ Q♠, B: 7♣ K♠, C: 8♥ 9♥ 10♥ J♥ Q♥}",
        """
        A lead 6♣
        B beat 7♣
        expect: {hands: {A: A♠ 8♠ 9♠ 10♠ J♠ Q♠, B: K♠ A♦, C: A♣ 8♥ 9♥ 10♥ J♥ Q♥}}
        """,
        "A B C",
    )


def test_fofany_played_as_throw_in_durak_has_no_epaulettes():
    holds(
        "fofany",
        "trump: ♦, hands: {A: 6♣, B: 6♥ 7♣, C: 6♠}",
        """
        A lead 6♣
        expect: {legal: [beat 7♣, take]}
        B take
        expect: {turn: C, legal: [add 6♠, pass]}
        C add 6♠
        expect: {loser: B, epaulettes: null}
        """,
        "A B C",
        play="podkidnoy",
    )


@pytest.mark.parametrize(("game", "message"), [("forced-throw-in", "3–5"), ("fofany", "3–6")])
def test_two_players_are_too_few(game, message):
    with pytest.raises(ReplayError, match=f"{message} players, not 2"):
        holds(game, "trump: ♦, hands: {A: 6♣, B: 7♣}", "A lead 6♣")


@pytest.mark.parametrize(
    ("play", "left_out"),
    [
        ("forced-throw-in", {"durak.throw-in", "durak.throwers", "durak.limit", "durak.after-take"}),
        ("podkidnoy", {"forced-throw-in.add", "forced-throw-in.trump"}),
    ],
)
def test_fofany_states_only_the_rules_of_the_chosen_play(play, left_out):
    assert {rule.id for rule in fofany.GAME.rules if not rule.in_force({"play": play})} == left_out
