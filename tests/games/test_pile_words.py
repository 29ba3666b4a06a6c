"""The pile and shedding games say why a move is refused, and word each rule for the options in force."""

import pytest

from durak.frames.export import as_json
from durak.frames.timeline import timeline
from durak.games import GAMES
from situations import holds

OWN_TRUMPS = "trumps: {A: ♠, B: ♥}, hands: {A: 6♠, B: 7♠}, pile: 6♣ 7♣ 8♣ 9♣ 10♣"
RING = "trump: ♥, hands: {A: 6♠, B: 7♠}, pile: 6♣ 7♣ 8♣ 9♣"
ROWS = "up: {A: 4♠ 9♠ 9♦, B: 3♠}, down: {A: 5♠}"
HAND = "hands: {A: 4♠ 9♠, B: 3♠}, up: {A: K♠}, down: {A: 5♠}"

REFUSALS = [
    (
        "svoi-kozyri",
        "trumps: {A: ♠, B: ♥}, hands: {A: A♥, B: 7♠}, pile: 6♣",
        "refuse: A beat A♥ under svoi-kozyri.beat",
        "trumps are spades",
        "— пики",
    ),
    (
        "navalka",
        "trump: ♥, pile: 6♣, hands: {A: 7♣ 6♠ 7♠, B: 8♠}",
        "A beat 7♣\nrefuse: A add 6♠ 7♠ under pile.add",
        "not add two cards",
        "сразу две карты",
    ),
    (
        "svoi-kozyri",
        f"{OWN_TRUMPS} J♣",
        "refuse: A take all under svoi-kozyri.take",
        "jack of clubs on top costs three",
        "валет треф: брать надо три",
    ),
    (
        "svoi-kozyri",
        f"{OWN_TRUMPS} J♠",
        "refuse: A take all under svoi-kozyri.take",
        "jack of spades on top costs five",
        "валет пик: брать надо пять",
    ),
    ("polsky", RING, "refuse: A take all under polsky.take", "only the top three", "только три карты"),
    (
        "polsky",
        f"{RING}, stock: 6♦ 7♦",
        "refuse: A take under polsky.answer",
        "ring still has two cards",
        "В круге ещё две карты",
    ),
    ("mudak", ROWS, "refuse: A play 9♠ 9♦ under mudak.open", "Two cards cannot start", "сразу две карты"),
    (
        "mudak",
        f"{ROWS}, pile: 4♣",
        "refuse: A play 9♠ under mudak.follow",
        "with the four of spades",
        "равная карта — четвёрка пик",
    ),
    (
        "mudak",
        f"{ROWS}, pile: 8♣",
        "refuse: A flip 1 under mudak.follow",
        "higher than the eight of clubs",
        "старшая карта — девятка",
    ),
    (
        "mudak",
        f"{ROWS}, pile: 8♣",
        "refuse: A play 9♠ 9♦ under mudak.follow",
        "Only eights",
        "только восьмёрки",
    ),
    (
        "mudak",
        f"{ROWS}, pile: 7♣",
        "refuse: A play 9♠ under shedding.sevens",
        "has the four of spades",
        "есть четвёрка пик",
    ),
    (
        "shithead",
        f"{HAND}, pile: 8♣",
        "refuse: A play 4♠ under shedding.ranks",
        "Fours are too low for the eight",
        "четвёрки не проходят",
    ),
    (
        "shithead",
        f"{HAND}, pile: 7♣",
        "refuse: A play 9♠ under shedding.sevens",
        "Nines are too high",
        "семёрка или младше",
    ),
    ("shithead", HAND, "refuse: A play 4♠ 9♠ under shithead.play", "Fours and nines", "Четвёрки и девятки"),
    (
        "shithead",
        HAND,
        "refuse: A play K♠ under shithead.face-up",
        "two cards in hand",
        "на руках ещё две карты",
    ),
    ("shithead", HAND, "refuse: A flip 1 under shithead.face-down", "three cards to play", "ещё три карты"),
    (
        "shithead",
        f"{HAND}, pile: A♣",
        "refuse: A take 4♠ under shithead.take",
        "the pile alone",
        "только стопку",
    ),
]


@pytest.mark.parametrize(("game", "start", "steps", "english", "russian"), REFUSALS)
def test_a_refusal_gives_its_reason_in_cards(game, start, steps, english, russian):
    options = {"sevens": True} if GAMES[game].family == "shedding" else {}
    replay = holds(game, start, steps, **options)
    for lang, words in (("en", english), ("ru", russian)):
        lines = as_json(timeline(replay, lang))["frames"][-1]["lines"]
        assert words in " ".join(line["text"] for line in lines)


@pytest.mark.parametrize("game", ["mudak", "shithead"])
@pytest.mark.parametrize(
    ("option", "words"),
    [
        ("sevens", {"en": "seven", "ru": "семёрк"}),
        ("eights", {"en": "eight", "ru": "восьмёрк"}),
        ("jokers", {"en": "joker", "ru": "джокер"}),
    ],
)
def test_a_special_card_is_mentioned_only_where_it_is_special(game, option, words):
    for chosen in (False, True):
        settings = {**GAMES[game].usual_settings, option: chosen}
        rules = [rule.under(settings) for rule in GAMES[game].rules if rule.in_force(settings)]
        for lang, word in words.items():
            assert any(word in rule.text[lang].lower() for rule in rules) == chosen


def test_six_players_are_not_told_to_add_jokers_to_two_packs():
    game = GAMES["shithead"]
    for name in ("shedding.pack", "shedding.jokers"):
        assert "six" in game.rules_by_id[name].text["en"]
        assert "six" not in game.rules_by_id[name].under({"packs": 2}).text["en"]
