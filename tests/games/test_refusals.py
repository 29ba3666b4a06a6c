"""A refusal says why in terms of the cards, and tells no other seat what the player holds."""

import pytest

import durak
from durak.frames.lines import lines, move_label
from durak.model.moves import PASS
from situations import holds

NAMES = {"en": ("South", "West", "East"), "ru": ("Юг", "Запад", "Восток")}
BOUT = "trump: ♥, hands: {A: 9♠ 9♣ 9♦ Q♥ J♣ 7♦, B: A♠ 7♠ 8♥ K♣ 9♥ J♠}"
SHORT = "trump: ♥, hands: {A: 9♠ 9♣ 9♦, B: A♠ 7♠}"
THREE = "trump: ♥, hands: {A: J♣, B: J♠ 7♠, C: 6♦}"
JOKERS = "trump: ♥, hands: {A: 9♠ 9♦ RJ, B: A♠ 7♠ BJ}"
REDUDU = "trump: ♥, trumps: {A: ♠, B: ♣}, hands: {A: 9♥ 9♠ 9♦ RJ BJ, B: A♣ 7♠ 9♣ BJ}"

# A game, its options, a position, the moves before, the refused move, and what must be said.
CASES = [
    (
        "durak",
        {},
        BOUT,
        "A lead Q♥",
        "B beat A♠",
        "only a higher trump beats a trump. The ace of spades is not a",
    ),
    (
        "durak",
        {},
        BOUT,
        "A lead Q♥",
        "B beat 8♥",
        "only a higher trump beats a trump. The eight of hearts is lower",
    ),
    ("durak", {}, BOUT, "A lead 9♠", "B beat 7♠", "The seven of spades is lower than the nine of spades"),
    ("durak", {}, BOUT, "A lead 9♠", "B beat K♣", "it is of another suit, and is not a trump"),
    ("krugovoy", {}, BOUT, "A lead Q♥", "B beat A♠", "only a higher trump beats a trump"),
    (
        "durak",
        {"packs": 2},
        "trump: ♥, hands: {A: 9♠, B: 9♠}",
        "A lead 9♠",
        "B beat 9♠",
        "does not beat its twin",
    ),
    ("durak", {}, BOUT, "", "A take", "South can only lead"),
    (
        "podkidnoy",
        {},
        BOUT,
        "A lead 9♠",
        "B pass",
        "the nine of spades on the table, West can only beat or take.",
    ),
    ("perevodnoy", {}, BOUT, "A lead 9♠", "B pass", "West can only beat, transfer or take"),
    ("durak", {}, BOUT, "A lead 9♠; B beat J♠", "A lead 7♦", "South can only throw in or pass"),
    ("durak", {}, BOUT, "", "A lead 9♠ J♣", "these are nines and jacks"),
    (
        "durak",
        {},
        BOUT,
        "A lead 9♠; B beat J♠",
        "A add 7♦",
        "no sevens on the table. Only the ranks that lie there may be thrown in: nines and jacks",
    ),
    (
        "durak",
        {"add_ranks": "defence"},
        BOUT,
        "A lead 9♠; B beat J♠",
        "A add 9♣",
        "used to beat may be thrown in: jacks",
    ),
    (
        "durak",
        {},
        SHORT,
        "",
        "A lead 9♠ 9♣ 9♦",
        "West holds only two cards, and would have three cards to beat",
    ),
    ("durak", {}, BOUT, "A lead 9♠ 9♣", "B beat A♠", "which: the nine of spades and the nine of clubs"),
    (
        "durak",
        {},
        BOUT,
        "A lead 9♠",
        "B beat 9♣ with K♣",
        "left to beat is the nine of spades, not the nine of clubs",
    ),
    ("podkidnoy", {}, BOUT, "A lead 9♠", "B transfer 9♥", "has to beat the nine of spades or take"),
    ("perevodnoy", {}, BOUT, "A lead 9♠", "B transfer 7♠", "nines, not sevens"),
    (
        "perevodnoy",
        {},
        BOUT,
        "A lead 9♠ 9♣; B beat 9♣ with K♣",
        "B transfer 9♥",
        "already beaten the nine of clubs with the king",
    ),
    ("forced-throw-in", {"seats": "A B C"}, THREE, "A lead J♣", "B add 7♠", "jacks, not sevens"),
    ("prostoy", {}, BOUT, "", "A lead 9♠ 9♣", "must go with one extra card"),
    ("prostoy", {}, BOUT, "", "A lead 9♠ J♣ 7♦", "No two of these are of one rank"),
    (
        "durak",
        {"spades_apart": True},
        "trump: ♦, hands: {A: 9♠, B: A♦}",
        "A lead 9♠",
        "B beat A♦",
        "only by a higher spade",
    ),
    ("durak", {"jokers": "any"}, JOKERS, "A lead RJ", "B beat A♠", "No card beats the red joker"),
    ("durak", {"jokers": "any"}, JOKERS, "A lead 9♠ 9♦", "B beat 9♠ 9♦ with BJ", "one card at most, not two"),
    ("durak", {"jokers": "ace"}, JOKERS, "A lead RJ", "B beat BJ", "but a joker does not"),
    (
        "durak",
        {"jokers": "ace"},
        JOKERS,
        "A lead 9♠",
        "B beat BJ",
        "only an ace of its own colour, not the nine",
    ),
    ("durak", {"jokers": "trump-colour"}, JOKERS, "A lead 9♦", "B beat BJ", "only cards of its own colour"),
    (
        "redudu",
        {},
        REDUDU,
        "A lead 9♥",
        "B beat A♣",
        "only West's own trump. The nine of hearts is a common trump",
    ),
    ("redudu", {}, REDUDU, "A lead RJ", "B beat BJ", "a black joker and a common trump together"),
    ("redudu", {}, REDUDU, "A lead BJ", "B beat A♣", "Only the red joker, laid alone, beats a black one"),
    ("redudu", {}, REDUDU, "A lead 9♥ 9♠ 9♦", "B beat 9♥ 9♠ 9♦ with BJ", "two ordinary cards at most"),
    ("redudu", {}, REDUDU, "A lead 9♠", "B beat BJ 7♠", "together only on the red joker"),
    ("redudu", {}, REDUDU, "A lead 9♠", "B transfer 9♣ BJ", "the nine of clubs cannot go with a joker"),
    ("redudu", {}, REDUDU, "A lead BJ", "B transfer 9♣", "the black joker among the unbeaten cards"),
]


def reason(game, options, position, before, move, lang="en"):
    steps = "\n".join([*filter(None, before.split("; ")), f"refuse: {move}"])
    verified = holds(game, position, steps, **options)
    return lines(verified.moments[-1], NAMES[lang][: verified.replay.variant.players], lang)[-1]


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case[0]}: {case[3]}; {case[4]}")
def test_a_refusal_says_what_is_wrong_with_these_cards(case):
    *situation, said = case
    assert said in reason(*situation).text


def test_russian_says_it_in_the_right_cases():
    assert reason("durak", {}, BOUT, "A lead 9♠", "B beat 7♠", "ru").text.startswith(
        "Семёрка пик младше девятки пик"
    )
    assert reason("durak", {}, BOUT, "", "A lead A♦", "ru").text == "У Юга на руках нет туза бубен."


def test_only_the_player_hears_which_moves_are_open_to_them():
    able, unable = (
        reason("perevodnoy", {}, f"trump: ♥, hands: {{A: 9♠ 6♦ 7♦, B: {hand}}}", "A lead 9♠", "B pass")
        for hand in ("A♠ 9♣", "6♠ 8♣")
    )
    assert able.heard_by(1).endswith("beat, transfer or take.")
    assert unable.heard_by(1).endswith("can only take.")
    assert {line.heard_by(seat) for line in (able, unable) for seat in (0, None)} == {able.heard_by(0)}


def test_a_program_is_given_the_reason_too():
    with pytest.raises(durak.IllegalMove, match="can only lead"):
        durak.deal("krugovoy").play("take")


@pytest.mark.parametrize(
    ("third", "steps", "labels"),
    [
        ("9♦", "B beat J♠", ("Pass", "Пас")),
        # The third player has nothing to throw in, but the button must not give that away.
        ("6♦", "B beat J♠", ("Pass", "Пас")),
        ("9♦", "B beat J♠\nA pass", ("Done", "Бито")),
        ("9♦", "B take", ("Pass", "Пас")),
        ("9♦", "B take\nA pass", ("Done", "Пусть берёт")),
    ],
)
def test_the_button_for_a_pass_says_whether_it_ends_the_bout(third, steps, labels):
    position = f"trump: ♥, hands: {{A: 9♠ 9♣, B: J♠ 6♣ 7♣, C: {third}}}"
    state = holds("podkidnoy", position, f"A lead 9♠\n{steps}", seats="A B C").moments[-1].state
    assert PASS in state.legal_moves()
    assert (move_label(state, PASS, "en"), move_label(state, PASS, "ru")) == labels
