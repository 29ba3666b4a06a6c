"""The options of Modern, Throw-in and Transfer Durak, and the set-ups that they rule out."""

import pytest

from durak.model.cards import pack, spell
from durak.replays import ReplayError
from situations import holds


@pytest.mark.parametrize(
    ("game", "options", "asked"),
    [
        ("durak", {}, "A"),
        ("podkidnoy", {}, "ACD"),
        ("perevodnoy", {}, "ACD"),
        ("podkidnoy", {"throwers": "attacker"}, "A"),
        ("durak", {"throwers": "neighbours"}, "AC"),
        ("durak", {"throwers": "all"}, "ACD"),
    ],
)
def test_throwers_says_who_is_asked(game, options, asked):
    passes = "\n".join(f"expect: {{turn: {seat}}}\n{seat} pass" for seat in asked)
    holds(
        game,
        "trump: ♦, hands: {A: 6♣ 6♥, B: 7♣ K♠, C: 6♠, D: 6♦}",
        f"A lead 6♣\nB beat 7♣\n{passes}\nexpect: {{turn: B, table: ''}}",
        "A B C D",
        **options,
    )


def test_a_neighbour_without_cards_gives_way_to_the_next_when_asking_starts_again():
    holds(
        "podkidnoy",
        "trump: ♦, hands: {A: 6♣ K♥, B: 7♣ 8♠ K♠, C: 6♠, D: 6♦}",
        "A lead 6♣\nB beat 7♣\nC add 6♠\nB beat 8♠\nexpect: {turn: D, legal: [add 6♦, pass]}",
        "A B C D",
        throwers="neighbours",
    )


@pytest.mark.parametrize(
    ("game", "options", "legal"),
    [
        ("durak", {}, "lead 6♥, lead 6♠, lead 6♥ 6♠"),
        ("podkidnoy", {}, "add 6♥, add 6♠, pass"),
        ("perevodnoy", {}, "add 6♥, add 6♠, pass"),
        ("durak", {"after_take": "unlimited"}, "add 6♥, add 6♠, add 6♥ 6♠, pass"),
    ],
)
def test_after_take_says_how_much_may_follow_a_take(game, options, legal):
    start = "trump: ♦, hands: {A: 6♣ 6♥ 6♠, B: 7♣ K♠}"
    holds(game, start, f"A lead 6♣\nB take\nexpect: {{legal: [{legal}]}}", **options)


def test_unlimited_throwing_ignores_the_six_cards_too():
    holds(
        "podkidnoy",
        "trump: ♦, hands: {A: 6♣ 6♣ 6♥ 6♥ 6♠ 6♠ 6♦, B: 7♣}",
        "A lead 6♣\nB take\nA add 6♣ 6♥ 6♥ 6♠ 6♠ 6♦\nexpect: {loser: B}",
        after_take="unlimited",
        packs=2,
    )


@pytest.mark.parametrize("game", ["durak", "podkidnoy"])
def test_only_transfer_durak_transfers_by_default(game):
    start = "trump: ♦, hands: {A: 6♣ 8♠ 9♠, B: 6♥}"
    holds(game, start, "A lead 6♣\nrefuse: B transfer 6♥ under durak.transfer")
    holds(game, start, "A lead 6♣\nB transfer 6♥\nexpect: {turn: A}", transfer="true")


def test_add_ranks_defence_allows_only_the_ranks_of_beating_cards():
    holds(
        "durak",
        "trump: ♦, hands: {A: 6♣ 6♥ 7♠, B: 7♣ K♠}",
        "A lead 6♣\nB beat 7♣\nrefuse: A add 6♥ under durak.add-ranks\nexpect: {legal: [add 7♠, pass]}",
        add_ranks="defence",
    )


def test_only_the_very_first_bout_stops_at_five_however_it_ends():
    holds(
        "durak",
        "trump: ♦, opening: true, hands: {A: 6♣ 6♣ 6♥ 6♥ 6♠ 6♠ K♠, B: 7♣ 8♣ 9♣ 7♥ 8♥ 9♥}",
        """
        refuse: A lead 6♣ 6♣ 6♥ 6♥ 6♠ 6♠ under durak.first-bout
        try: [A lead 6♣ 6♣ 6♥ 6♥ 6♠]
        A lead K♠
        B take
        A lead 6♣ 6♣ 6♥ 6♥ 6♠ 6♠
        """,
        first_bout_five="true",
        packs=2,
    )


def test_an_identical_card_does_not_beat():
    holds(
        "durak",
        "trump: ♦, hands: {A: 6♦, B: 6♦}",
        "A lead 6♦\nrefuse: B beat 6♦ under common.beat",
        packs=2,
    )


def test_a_shown_trump_is_kept_and_the_limit_counts_the_table_alone():
    holds(
        "perevodnoy",
        "trump: ♦, hands: {A: 6♣ K♠, B: 6♦ 6♥}",
        """
        A lead 6♣
        refuse: B transfer 6♦ under durak.limit
        refuse: B show 6♥ under durak.show
        B show 6♦
        expect: {turn: A, table: 6♣, hands: {B: 6♦ 6♥}}
        """,
        show_transfer="true",
    )


def test_a_card_of_one_name_is_shown_once_a_deal_whoever_holds_it():
    holds(
        "perevodnoy",
        "trump: ♦, hands: {A: 6♣ 6♦, B: 6♦ K♠}",
        "A lead 6♣\nB show 6♦\nrefuse: A show 6♦ under durak.show",
        show_transfer="true",
        packs=2,
    )


def test_with_spades_apart_diamonds_are_trumps_but_do_not_beat_spades():
    holds(
        "durak",
        "stock: 9♥, hands: {A: 6♠ 6♣, B: 7♠ A♦}",
        """
        A lead 6♠ 6♣
        refuse: B beat 6♠ with A♦ under durak.spades-apart
        expect: {trump: ♦, legal: [beat 6♠ with 7♠, beat 6♣ with A♦, take]}
        """,
        spades_apart="true",
    )


def test_the_endless_game_draws_the_discard_earliest_first_the_last_bout_included():
    holds(
        "durak",
        "trump: ♦, discard: A♥, hands: {A: 6♣ 6♥ 9♠ 10♠ J♠, B: 7♣ 8♥ 9♣ 10♣ J♣ Q♣ K♣}",
        """
        A lead 6♣ 6♥
        B beat 6♥ with 8♥
        B beat 7♣
        expect: {hands: {A: 9♠ 10♠ J♠ A♥ 6♣ 7♣, B: 9♣ 10♣ J♣ Q♣ K♣ 6♥}, stock: 1, discard: '', trump: ♦}
        """,
        endless="true",
    )


def test_in_the_endless_game_whoever_finds_stock_and_discard_empty_is_out_for_good():
    holds(
        "durak",
        "trump: ♦, hands: {A: 6♣, B: 9♠, C: 7♠ K♥}",
        """
        A lead 6♣
        B take
        C lead 7♠
        B beat 9♠
        expect: {out: [A], hands: {A: '', C: K♥ 7♠ 9♠}}
        """,
        "A B C",
        endless="true",
    )


@pytest.mark.parametrize(
    ("kind", "attack", "card", "beats"),
    [
        ("any", "A♦", "BJ", True),
        ("any", "RJ", "A♦", False),
        ("any", "BJ", "RJ", False),
        ("trump-colour", "A♠", "RJ", True),
        ("trump-colour", "A♠", "BJ", True),
        ("trump-colour", "6♥", "BJ", False),
        ("trump-colour", "BJ", "RJ", False),
        ("ace", "A♦", "RJ", True),
        ("ace", "A♠", "RJ", False),
        ("ace", "K♥", "RJ", False),
        ("ace", "RJ", "6♣", True),
        ("ace", "RJ", "BJ", False),
        ("double", "A♦", "BJ", True),
        ("double", "BJ", "RJ", False),
    ],
)
def test_each_kind_of_joker_beats_what_it_should(kind, attack, card, beats):
    answer = f"B beat {card}" if beats else f"refuse: B beat {card} under durak.jokers"
    holds("durak", f"trump: ♦, hands: {{A: {attack}, B: {card}}}", f"A lead {attack}\n{answer}", jokers=kind)


def test_a_double_joker_beats_two_cards_at_once_but_not_three():
    holds(
        "durak",
        "trump: ♦, hands: {A: 6♣ 6♥ 6♠, B: RJ 7♠ K♠}",
        """
        A lead 6♣ 6♥ 6♠
        refuse: B beat 6♣ 6♥ 6♠ with RJ under durak.jokers
        B beat 6♣ 6♥ with RJ
        expect: {legal: [beat 6♠ with 7♠, beat 6♠ with K♠, take]}
        """,
        jokers="double",
    )


def test_a_joker_is_never_turned_for_trumps():
    cards = pack(36)
    deck = f"deck: {spell(cards[:12])} RJ BJ {spell(cards[13:])} 9♠"
    holds("durak", deck, "expect: {trump: ♣, stock: 26}", jokers="any")


@pytest.mark.parametrize(
    ("players", "options", "message"),
    [
        (7, {}, "at most 6 players.*packs: 2"),
        (5, {"pack": 24}, "at most 4 players.*packs: 2"),
        (9, {"pack": 24, "packs": 2}, "packs: 3"),
        (13, {"packs": 3}, "2–12 players, not 13"),
        (2, {"packs": 4}, "1, 2 or 3"),
        (2, {"joker": "any"}, "no option “joker”.*jokers"),
        (2, {"jokers": "all"}, "none, any, trump-colour, ace or double"),
    ],
)
def test_an_impossible_table_says_why_and_what_would_work(players, options, message):
    seats = " ".join("ABCDEFGHIJKLM"[:players])
    with pytest.raises(ReplayError, match=message):
        holds("durak", "trump: ♦, hands: {A: A♣, B: K♣}", "A lead A♣", seats, **options)


@pytest.mark.parametrize(
    ("start", "options", "message"),
    [
        ("trump: ♦, hands: {A: 6♣, B: 6♣}", {}, "6♣ is named twice.*only 1.*Replace"),
        ("trump: ♦, hands: {A: 6♣ 6♣, B: 6♣}", {"packs": 2}, "6♣ is named 3 times.*only 2"),
        ("trump: ♦, hands: {A: 6♣, B: RJ}", {}, "RJ is not in this game's pack"),
        ("trump: ♦, stock: 9♠, hands: {A: 6♣, B: 7♣}", {}, "9♠, shows trumps.*End the stock with a trump"),
        ("trump: ♠, hands: {A: 6♣, B: 7♣}", {"spades_apart": "true"}, "always ♦; name that suit"),
        ("stock: RJ, hands: {A: 6♣, B: 7♣}", {"jokers": "any"}, "add “trump”"),
        ("stock: 9♠, hands: {A: 6♣}", {}, "Give B a card"),
    ],
)
def test_an_impossible_position_says_why_and_what_would_work(start, options, message):
    with pytest.raises(ReplayError, match=message):
        holds("durak", start, "A lead 6♣", **options)


def test_a_stock_made_from_the_discard_need_not_end_with_a_trump():
    holds("durak", "trump: ♦, stock: 9♠, hands: {A: 6♣, B: 7♣}", "expect: {trump: ♦}", endless="true")
