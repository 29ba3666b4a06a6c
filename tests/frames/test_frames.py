"""What a reader is shown and told at each step."""

import json

import pytest

from durak.frames.export import as_json
from durak.frames.position import starting_position
from durak.frames.timeline import timeline
from durak.language.grammar import card_in_words, count_in_words
from durak.language.notation import parse_cards
from durak.model.cards import pack, spell
from durak.replays import parse, verify

REPLAY = """\
game: s-par
title: {en: Kings, ru: Короли}
source: Anon
seats: [S, N]
position:
  stock: J♠ 7♥
  hands: {S: K♣ K♦ A♠, N: A♣ 6♥ 8♠}
steps:
  - try: [S lead A♠, N take]
  - S lead K♣ K♦ A♠
  - refuse: N beat A♠ with 8♠
  - expect: {turn: N}
  - {expect: {turn: N}, note: {en: Think, ru: Подумаем}}
  - N beat K♣ with A♣
  - N beat K♦ with 6♥
  - N take
"""


def shot(lang, text=REPLAY):
    return as_json(timeline(verify(parse(text)), lang))


def test_frames_follow_the_state_that_they_came_from_and_a_silent_claim_has_none():
    assert [(frame["kind"], frame["parent"], frame["depth"]) for frame in shot("en")["frames"]] == [
        ("start", None, 0),
        ("try", 0, 1),
        ("move", 1, 1),
        ("move", 2, 1),
        ("move", 0, 0),
        ("refuse", 4, 0),
        ("note", 4, 0),
        ("move", 4, 0),
        ("move", 7, 0),
        ("move", 8, 0),
    ]


def test_an_exported_timeline_is_plain_data():
    assert json.loads(json.dumps(shot("ru"))) == shot("ru")


def test_a_refused_move_is_shown_on_an_unchanged_table_with_its_rule():
    before, refused = shot("en")["frames"][4:6]
    assert refused["view"] == before["view"]
    assert refused["cards"] == ["8♠"]
    assert {line["rule"] for line in refused["lines"]} == {"common.beat"}


@pytest.mark.parametrize(("lang", "title", "note"), [("en", "Kings", "Think"), ("ru", "Короли", "Подумаем")])
def test_prose_is_in_the_readers_language_and_plain_text_serves_both(lang, title, note):
    shown = shot(lang)
    assert (shown["title"], shown["frames"][6]["note"], shown["source"]) == (title, note, "Anon")


@pytest.mark.parametrize(
    ("index", "english", "russian"),
    [
        (2, "South leads the ace of spades.", "Юг ходит тузом пик."),
        (3, "North picks up the ace of spades.", "Север забирает со стола туза пик."),
        (4, "South leads three cards (K♣, K♦, A♠).", "Юг ходит тремя картами (К♣, К♦, Т♠)."),
        (
            5,
            "The eight of spades is lower than the ace of spades: in the same suit it takes a higher card.",
            "Восьмёрка пик младше туза пик, а в масть бьют только старшей картой.",
        ),
        (7, "North beats the king of clubs with the ace of clubs.", "Север бьёт короля треф тузом треф."),
        (
            9,
            "South draws the jack of spades and the seven of hearts.",
            "Юг добирает валета пик и семёрку червей.",
        ),
    ],
)
def test_steps_are_told_in_both_languages(index, english, russian):
    for lang, sentence in (("en", english), ("ru", russian)):
        assert sentence in [line["text"] for line in shot(lang)["frames"][index]["lines"]]


@pytest.mark.parametrize(
    ("lang", "told"), [("en", "South draws two cards."), ("ru", "Юг добирает две карты.")]
)
def test_other_seats_are_told_only_how_many_cards_were_drawn(lang, told):
    lines = shot(lang)["frames"][9]["lines"]
    assert [(line["seat"], line["masked"]) for line in lines if line["masked"]] == [(0, told)]


@pytest.mark.parametrize(
    ("seats", "names"),
    [("W N E S", "З С В Ю"), ("S N", "Ю С"), ("W S E", "W S E"), ("Ann N", "Ann N")],
)
def test_only_compass_points_that_run_clockwise_are_translated(seats, names):
    first, second, *_ = seats.split()
    position = f"{{trump: ♦, hands: {{{first}: 6♣, {second}: 7♣}}}}"
    text = f"game: krugovoy\nseats: {seats}\nposition: {position}\nsteps: []"
    assert [seat["short"] for seat in shot("ru", text)["seats"]] == names.split()


@pytest.mark.parametrize(
    ("number", "english", "russian"),
    [
        (1, "one card", ["одна карта", "одну карту", "одной картой"]),
        (2, "two cards", ["две карты", "две карты", "двумя картами"]),
        (5, "five cards", ["пять карт", "пять карт", "пятью картами"]),
        (11, "11 cards", ["11 карт", "11 карт", "11 картами"]),
        (12, "12 cards", ["12 карт", "12 карт", "12 картами"]),
        (21, "21 cards", ["21 карта", "21 карту", "21 картой"]),
        (22, "22 cards", ["22 карты", "22 карты", "22 картами"]),
    ],
)
def test_counts_agree_with_their_number_and_case(number, english, russian):
    assert count_in_words(number, "en") == english
    assert [count_in_words(number, "ru", case) for case in ("nom", "acc", "ins")] == russian


@pytest.mark.parametrize(
    ("name", "forms"),
    [
        ("6♣", ["шестёрка треф", "шестёрку треф", "шестёркой треф"]),
        ("Q♦", ["дама бубен", "даму бубен", "дамой бубен"]),
        ("K♥", ["король червей", "короля червей", "королём червей"]),
        ("BJ", ["чёрный джокер", "чёрного джокера", "чёрным джокером"]),
    ],
)
def test_cards_are_declined_as_players_decline_them(name, forms):
    (card,) = parse_cards(name)
    assert [card_in_words(card, "ru", case) for case in ("nom", "acc", "ins")] == forms


def told_in_russian(text):
    return [line["text"] for frame in shot("ru", text)["frames"] for line in frame["lines"]]


@pytest.mark.parametrize(
    ("game", "verb"), [("navalka", "положить сверху"), ("podkidnoy", "подкинуть"), ("prostoy", "подкинуть")]
)
def test_cards_are_said_to_be_thrown_in_only_in_a_bout(game, verb):
    start = "position: {trump: ♥, hands: {S: 6♠ 7♠, N: 8♠}}"
    told = told_in_russian(f"game: {game}\nseats: [S, N]\n{start}\nsteps:\n  - refuse: S add 7♠")
    assert f"Юг пробует {verb} семёрку пик." in told


@pytest.mark.parametrize("game", ["shithead", "mudak"])
def test_nobody_is_said_to_start_before_the_face_up_cards_are_settled(game):
    told = told_in_russian(f"game: {game}\nseats: [S, N]\ndeck: {spell(pack(52))}\nsteps: []")
    assert told[-1] == "Открытые карты первым выбирает Юг."


@pytest.mark.parametrize(
    ("head", "options"),
    [
        ("", {}),
        ("options: {refill: leader}", {"refill": "leader"}),
        ("format: 2\noptions: {refill: transferer}", {"refill": "transferer"}),
    ],
)
def test_a_replay_s_options_are_those_that_differ_from_the_defaults_of_its_format(head, options):
    text = "game: perevodnoy\nseats: [S, N]\nposition: {trump: ♦, hands: {S: 7♣, N: 8♣}}\nsteps: []"
    assert as_json(timeline(verify(parse(f"{head}\n{text}")), "en"))["options"] == options


def test_a_partnership_s_last_bout_is_set_out_in_pairs_and_both_partners_lose():
    text = """format: 2\ngame: podkidnoy\noptions: {teams: true}\nseats: [S, W, N, E]\nsteps: [W take]
position: {trump: ♦, table: [7♣ 9♣, 7♥], hands: {S: '', W: 6♠, N: '', E: 8♠}}"""
    shown = timeline(verify(parse(text)), "en")
    assert dict(starting_position(shown))["On the table"] == "7♣/9♣ 7♥"
    assert as_json(shown)["frames"][-1]["view"]["result"]["losers"] == [1, 3]
