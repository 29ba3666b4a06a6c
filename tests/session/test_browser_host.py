"""The engine's side of the Play page, asked as the worker asks it."""

import json
import re
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

from durak.games import GAMES
from durak.replays import parse, verify
from durak.session.browser import Host
from durak.site.pages.referee import viewer_html
from durak.state import open_view

BOUT = """\
game: perevodnoy
seats: [S, N]
position: {trump: ♦, hands: {S: 7♣ 7♥ 9♠ A♠, N: 6♣ 8♣ 7♠ K♥ Q♥}}
steps:
  - try: [S lead 7♣ 7♥]
  - S lead 9♠
"""
FORCED = (
    "game: krugovoy\nseats: [S, N]\nposition: {trump: ♦, hands: {S: 7♣ 9♠, N: 8♣ 6♥}}\nsteps: [S lead 7♣]\n"
)


@pytest.fixture
def ask():
    host = Host(viewer_html, Random(1))

    def answer(do, **request):
        if "text" in request:
            request["bytes"] = list(request.pop("text").encode(request.pop("encoding", "utf-8")))
        usual = {"lang": "en", "pages": {game: f"{game}/" for game in GAMES}}
        usual |= {"cards": [], "targets": [], "places": [], "options": {}}
        return json.loads(host.answer(json.dumps({"do": do, **usual, **request})))

    return answer


def state_of(answer):
    return verify(parse(answer["record"]["text"])).moments[-1].state


def hands(scene):
    return [scene["view"]["cards"][f"hands-{seat}"] for seat in range(len(scene["seats"]))]


def cards_in(answer):
    sent = {key: value for key, value in answer.items() if key != "record"}
    return set(re.findall(r"\w+[♠♣♥♦]", json.dumps(sent, ensure_ascii=False)))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_takes_the_moves_that_it_offers_and_resumes_where_it_was(ask, game):
    rng, players = Random(2), game.plain_variants()[1].players
    scene = ask("deal", game=game.id, players=players, friends=False)
    for _ in range(30):
        if scene["waits"] == "player":
            scene = ask("move", **rng.choice(scene["moves"]))
        else:
            assert scene["moves"] == []
            scene = ask("computer")
        assert set(scene["table"]["areas"]) == {"play", "stack", "heap", *map(str, range(players))}
    assert scene["record"]["text"].count("\n  - ") == 30 or scene["waits"] == "nobody"
    assert ask("resume", record=scene["record"])["view"] == scene["view"]


@pytest.mark.parametrize("friends", [False, True])
def test_the_page_is_sent_no_card_that_the_seat_cannot_see(ask, friends):
    scene = ask("deal", game="podkidnoy", players=3, friends=friends)
    dealt = open_view(state_of(scene))
    own = () if friends else dealt.hands[scene["seat"]]
    assert cards_in(scene) == {card.name for card in (*own, dealt.turned)}
    assert [len(hand) for hand in hands(scene)] == [6, 6, 6]


def test_the_log_tells_no_secret_of_another_hand(ask):
    text = """game: podkidnoy\nseats: [S, N]\nsteps: [S lead 7♣, N take]
position: {trump: ♦, stock: A♠ K♦, hands: {S: 7♣ 9♠ 10♠ J♠ Q♠ K♠, N: 8♣ 6♥}}"""
    seat_of_north = ask("resume", record={"text": text, "seat": 1})["log"]
    seat_of_south = ask("resume", record={"text": text, "seat": 0})["log"]
    assert "ace of spades" in str(seat_of_south)
    assert "ace of spades" not in str(seat_of_north)
    assert "could have beaten" not in str(seat_of_south)


def test_friends_see_a_hand_only_after_asking_for_it_even_after_an_undo(ask):
    ask("resume", record={"text": FORCED.replace("[S lead 7♣]", "[]"), "seat": None})
    assert ask("hint") == {}
    assert hands(ask("reveal")) == [["7♣", "9♠"], [None, None]]
    after = ask("move", cards=["7♣"])
    assert (after["waits"], hands(after), after["moves"]) == ("hand-over", [[None], [None] * 2], [])
    assert hands(ask("undo")) == [[None, None], [None, None]]


def test_play_goes_on_from_a_side_line_in_the_seat_that_is_to_move(ask):
    side, main = ask("play_on", text=BOUT, step="2"), ask("play_on", text=BOUT, step="3")
    assert (side["seat"], side["view"]["cards"]["table"], side["targets"]) == (1, ["7♣", "7♥"], ["7♣", "7♥"])
    assert main["view"]["cards"]["table"] == ["9♠"]


@pytest.mark.parametrize("step", ["4", "-1", "x", ""])
def test_a_step_that_the_replay_lacks_is_named(ask, step):
    assert f"no step “{step}”" in ask("play_on", text=BOUT, step=step)["error"]


def test_a_wrong_choice_of_cards_gets_the_reason_and_the_rule(ask):
    ask("play_on", text=BOUT, step="2")
    refusal = ask("move", cards=["6♣"])["refusal"]
    assert refusal["text"].startswith("The six of clubs is lower than the seven of clubs")
    assert refusal["rule"]["href"] == "perevodnoy/#common.beat"
    assert "seven of hearts" in ask("move", cards=["8♣"], targets=["7♥"])["refusal"]["text"]


def test_a_forbidden_take_is_offered_so_that_its_rule_can_be_learnt(ask):
    scene = ask("resume", record={"text": FORCED + "options: {must_beat: true}", "seat": 1})
    assert [move["word"] for move in scene["forbidden"]] == ["take"]
    assert "can beat" in ask("move", word="take")["refusal"]["text"]


def test_undo_takes_back_the_computer_s_answer_too(ask):
    start = ask("play_on", text=BOUT, step="0")
    assert not start["canUndo"]
    ask("move", cards=["A♠"])
    assert ask("computer")["log"]["from"] == 2
    undone = ask("undo")
    assert (undone["view"], undone["log"]) == (start["view"], {"from": 1, "entries": []})


def test_options_that_cannot_be_dealt_get_the_engine_s_reason(ask):
    answer = ask("deal", game="durak", players=12, options={"pack": "24", "packs": "1"}, friends=False)
    assert "24" in answer["error"]


def test_the_referee_reads_the_encodings_that_the_command_reads_and_names_the_line(ask):
    assert 'class="dv"' in ask("referee", text=BOUT, encoding="utf-16")["html"]
    wrong = ask("referee", text=BOUT.replace("S lead 9♠", "N lead 6♣"), lang="ru")
    assert wrong["line"] == 6
    assert wrong["error"].startswith("Ход «N lead 6♣» невозможен.")


@pytest.mark.parametrize(
    ("source", "addresses"),
    [
        ("See https://example.org/a?b=1&c=2#d.", ["https://example.org/a?b=1&c=2#d"]),
        (
            "(HTTP://example.org/Игра_(книга)), «http://пример.рф»;",
            ["HTTP://example.org/Игра_(книга)", "http://пример.рф"],
        ),
        (
            'http://example.org/"title="a <b>7♣</b> http://example.org/7♣',
            ["http://example.org/", "http://example.org/7♣"],
        ),
        (
            "javascript:void(0) data:,a ftp://example.org www.example.org a@example.org http:// xhttp://a.b",
            [],
        ),
    ],
)
def test_a_web_address_in_the_source_is_a_link_and_the_rest_stays_text(ask, source, addresses):
    html = ask("referee", text=f"source: {json.dumps(source)}\n{FORCED}")["html"]
    shown = ElementTree.fromstring(re.search(r'<p class="dv-source">.*?</p>', html)[0])
    assert [(link.get("href"), link.text) for link in shown.iter("a")] == [(each, each) for each in addresses]
    assert "".join(shown.itertext()).replace("\ufe0e", "") == f"Source: {source}"


@pytest.mark.parametrize(("hands", "durak"), [("W: Q♠, N: K♥", [1]), ("W: Q♠, N: K♥, E: 4♦", [])])
def test_the_table_names_a_durak_only_where_one_side_has_lost(ask, hands, durak):
    seats = re.findall(r"(\w):", hands)
    start = f"game: shithead\noptions: {{first_out_wins: true}}\nseats: [{', '.join(seats)}]\n"
    text = f"{start}position: {{hands: {{{hands}}}}}\nsteps: [W play Q♠]"
    result = ask("resume", record={"text": text, "seat": 1})["view"]["result"]
    assert (result["winners"], result["losers"]) == ([0], durak)


def test_a_card_tapped_when_no_move_takes_one_is_refused(ask):
    text = (Path(__file__).parents[2] / "replays/navalka/declining.yaml").read_text(encoding="utf-8")
    scene = ask("play_on", text=text, step="0")
    answer = ask("move", cards=hands(scene)[scene["seat"]][:1])
    assert answer["refusal"]["rule"]["href"] == "navalka/#common.word"


def test_links_to_the_rules_carry_the_game_s_options(ask):
    scene = ask("deal", game="podkidnoy", players=2, friends=False, options={"pack": "24", "packs": "1"})
    links = [entry["rule"]["href"] for entry in scene["log"]["entries"] if entry["rule"]]
    assert scene["rules"] == "podkidnoy/?pack=24"
    assert links and all(link.startswith("podkidnoy/?pack=24#") for link in links)
    assert (
        'href="perevodnoy/?pack=52#bout.lead"'
        in ask("referee", text=f"options: {{pack: 52}}\n{BOUT}")["html"]
    )


def test_too_many_players_for_the_pack_are_told_why_with_no_option_s_key(ask):
    error = ask("deal", game="podkidnoy", players=8, friends=False)["error"]
    assert error.endswith("at most 6 players: 7 or more need 2 packs.")
