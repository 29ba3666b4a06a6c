"""A saved game opens where it was left, from the same seat."""

import json
from pathlib import Path
from random import Random

import pytest

from durak.games import GAMES
from durak.replays import ReplayError, parse, verify
from durak.session.browser import Host
from durak.site.pages.referee import viewer_html

RELEASED = json.loads(Path(__file__).with_name("released_games.json").read_text(encoding="utf-8"))
EXAMPLE = """\
game: durak
seats: [Anna, friends]
position: {trump: ♦, hands: {Anna: 7♣ 9♠, friends: 8♣ 6♥}}
steps:
  - Anna lead 7♣
  - try: [friends beat 8♣]
"""


@pytest.fixture
def ask():
    host = Host(viewer_html, Random(1))

    def answer(do, text="", **request):
        request |= {"do": do, "lang": "en", "pages": {}, "bytes": list(text.encode())}
        return json.loads(host.answer(json.dumps(request)))

    return answer


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_opens_from_its_file_as_it_was_left(ask, game):
    scene = ask(
        "deal", game=game.id, players=game.plain_variants()[:2][-1].players, options={}, friends=False
    )
    for _ in range(3):
        scene = ask("move", **scene["moves"][0]) if scene["waits"] == "player" else ask("computer")
    opened = ask("open", ask("text")["text"], onlySaved=True)
    for part in ("seat", "view", "waits", "moves", "record"):
        assert opened[part] == scene[part]


def test_a_game_of_friends_opens_with_every_hand_hidden(ask):
    ask("deal", game="podkidnoy", players=3, options={}, friends=True)
    ask("reveal")
    opened = ask("open", ask("text")["text"], onlySaved=True)
    assert (opened["friends"], opened["seat"], opened["waits"]) == (True, None, "hand-over")


@pytest.mark.parametrize("kept", RELEASED, ids=lambda kept: parse(kept["record"]["text"]).variant.game.id)
def test_a_file_of_the_first_release_opens_in_the_reader_s_seat(ask, kept):
    opened = ask("open", kept["record"]["text"], onlySaved=True)
    assert opened["seat"] == kept["record"]["seat"]
    for zone, cards in kept["cards"].items():
        assert " ".join(card or "?" for card in opened["view"]["cards"][zone]) == cards
    assert ask("review")["html"].count('class="dv-option"') == len(kept["options"])


@pytest.mark.parametrize(("named", "seat"), [("[Anna]", 0), ("friends", 1), ("[friends, anna]", None)])
def test_played_by_names_one_seat_or_several(ask, named, seat):
    opened = ask("open", f"played_by: {named}\n{EXAMPLE}", onlySaved=True)
    assert (opened["record"]["seat"], opened["view"]["cards"]["table"]) == (seat, ["7♣"])


def test_played_by_names_only_the_file_s_seats():
    with pytest.raises(ReplayError, match="Boris") as raised:
        verify(parse(f"{EXAMPLE}played_by: [Boris]"))
    assert raised.value.line == 7


def test_any_other_replay_is_left_to_the_referee_unless_the_reader_asks_to_play_it(ask):
    false = EXAMPLE.replace("lead 7♣", "lead 8♣")
    assert ask("open", EXAMPLE, onlySaved=True) == ask("open", false, onlySaved=True) == {"notSaved": True}
    assert ask("open", EXAMPLE)["seat"] == 1
    assert ask("open", false)["line"] == 5


def test_the_record_says_whether_the_game_is_over(ask):
    last_card = EXAMPLE.replace("7♣ 9♠", "7♣").replace("try: [friends beat 8♣]", "friends take")
    assert [ask("open", text)["record"]["over"] for text in (EXAMPLE, last_card)] == [False, True]
