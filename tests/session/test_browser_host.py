"""The engine's side of the Play page, asked as the worker asks it."""

import json
import re
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

from durak.computer.expert import Effort
from durak.games import GAMES
from durak.replays import parse, verify
from durak.session.browser import Host
from durak.site.pages.referee import viewer_html
from durak.state import open_view

BOUT = """\
format: 2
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
    host = Host(viewer_html, Random(1), Effort(playing=1))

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
    rng, players = Random(2), game.plain_variants()[:2][-1].players
    scene = ask("deal", game=game.id, players=players, friends=False)
    for _ in range(30):
        if scene["waits"] == "player":
            scene = ask("move", **rng.choice(scene["moves"]))
        else:
            assert scene["moves"] == []
            scene = ask("computer")
        usual = {"play", "stack", "heap"}
        shelves = {zone["area"] for zone in scene["table"]["setup"]["commonZones"]}
        assert set(scene["table"]["areas"]) - (shelves - usual) == usual | {*map(str, range(players))}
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
    assert wrong["line"] == 7
    assert wrong["error"].startswith("Ход «N lead 6♣» невозможен.")


def test_the_referee_warns_of_a_slip_in_an_old_replay(ask):
    assert ask("referee", text=BOUT)["warnings"] == []
    (warning,) = ask("referee", text="source: Game #3\n" + BOUT.replace("format: 2\n", ""), lang="ru")[
        "warnings"
    ]
    assert warning["line"] == 1 and warning["text"].startswith("Предупреждение: «#3»")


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


@pytest.mark.parametrize(("players", "options", "packs"), [(6, {}, 1), (8, {}, 2), (9, {"pack": "24"}, 3)])
def test_a_table_gets_as_many_packs_as_it_needs(ask, players, options, packs):
    scene = ask("deal", game="podkidnoy", players=players, options=options, friends=False)
    assert parse(scene["record"]["text"]).variant.settings["packs"] == packs
    assert len(scene["options"]) == len(options) + (packs > 1)


def test_too_many_players_for_the_packs_chosen_are_told_why_with_no_option_s_key(ask):
    error = ask("deal", game="podkidnoy", players=8, options={"packs": "1"}, friends=False)["error"]
    assert error.endswith("at most 6 players: 7 or more need 2 packs.")


RELEASED = json.loads(Path(__file__).with_name("released_games.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("kept", RELEASED, ids=lambda kept: parse(kept["record"]["text"]).variant.game.id)
def test_a_game_that_the_first_release_kept_or_shared_opens_as_it_did(ask, kept):
    """The records, and what was shown of them, were made by the release 13adbed. A link holds the same text."""
    scene = ask("resume", record=kept["record"])
    for opened in (scene, ask("resume", record=scene["record"])):
        cards = {
            zone: " ".join(card or "?" for card in opened["view"]["cards"][zone]) for zone in kept["cards"]
        }
        assert (cards, opened["view"]["turn"], opened["options"]) == (
            kept["cards"],
            kept["turn"],
            kept["options"],
        )
        assert re.search("refill=transferer|trump_card=turned|after_last_beat=face", opened["rules"])
    assert not re.search("transferer|turned|face", ask("again")["rules"])
    html = ask("referee", text=kept["record"]["text"])["html"]
    assert html.count('class="dv-option"') == len(kept["options"])
    assert scene["rules"].replace("&", "&amp;") + "#" in html


def table(position, options="", seats="S, N"):
    return f"format: 2\ngame: podkidnoy\noptions: {{{options}}}\nseats: [{seats}]\nposition: {{{position}}}\nsteps: []"


def sit(ask, text, seat=0):
    return ask("resume", record={"text": text, "seat": seat})


def test_a_refusal_names_the_house_rule_for_any_reading_of_the_cards(ask):
    text = table("stock: A♠ K♦, table: [7♣], hands: {S: 9♠ 10♠ J♠, N: 7♥ 8♥ 9♥}")
    sit(ask, text, 1)
    transfer = next(option for option in GAMES["podkidnoy"].options if option.name == "transfer")
    assert transfer.describe(True, "en") in ask("move", cards=["7♥"])["refusal"]["otherwise"]
    assert ask("move", cards=["8♥"])["refusal"]["otherwise"] == ""
    sit(ask, table("stock: A♠ K♦, table: [7♦], hands: {S: 9♠ 10♠ J♠, N: 6♦ 8♥}"), 1)
    swap = next(option for option in GAMES["podkidnoy"].options if option.name == "trump_card")
    assert swap.describe("swap", "en") in ask("move", cards=["6♦"])["refusal"]["otherwise"]


def test_the_house_rule_named_does_not_depend_on_a_hidden_card(ask):
    answers = []
    for east, stock in (("9♥", "Q♥"), ("Q♥", "9♥")):
        held = f"S: 7♣ 7♥ 9♠, W: 9♣ 8♠ 10♠, E: {east} K♠"
        text = table(f"stock: {stock} K♦, hands: {{{held}}}", "add_ranks: defence", "S, W, E")
        sit(ask, text.replace("[]", "[S lead 7♣, W beat 9♣]"))
        answers.append(ask("move", cards=["7♥"])["refusal"])
    assert answers[0] == answers[1]
    assert answers[0]["otherwise"]


def test_the_trump_is_swapped_only_on_purpose(ask):
    scene = sit(ask, table("stock: A♠ K♦, table: [7♦], hands: {S: 9♠, N: 6♦ 8♥}", "trump_card: swap"), 1)
    [swap] = [move for move in scene["moves"] if move["word"] == "swap"]
    assert swap["confirm"]
    assert hands(ask("move", **swap))[1] == ["8♥", "K♦"]


THROWING = "trump: ♦, table: [7♣ 9♣], hands: {S: 7♥ 7♠ 9♥ A♠, N: 8♥ 10♥}"


def test_several_ranks_are_thrown_in_at_once_up_to_the_limit(ask):
    [mixed] = [move for move in sit(ask, table(THROWING))["moves"] if "most" in move]
    assert (set(mixed["cards"]), mixed["most"]) == ({"7♥", "7♠", "9♥"}, 2)
    assert ask("move", word="add", cards=["7♥", "9♥"])["view"]["cards"]["table"] == ["7♣", "7♥", "9♥"]
    assert not [move for move in sit(ask, table(THROWING, "throw_in: one-rank"))["moves"] if "most" in move]


def test_a_late_transfer_may_mix_ranks(ask):
    position = "trump: ♦, table: [7♣ 9♣, 7♥, 9♥], hands: {S: 6♠ 8♠ J♠ Q♠ K♠, N: 7♠ 9♠ A♥}"
    sit(ask, table(position, "transfer: true, late_transfer: true"), 1)
    assert ask("move", cards=["9♠", "7♠"])["view"]["defender"] == 0


def test_the_computer_waits_while_the_reader_could_throw_in_unasked(ask):
    text = table("trump: ♦, table: [7♣], hands: {S: 7♥ A♠, N: 8♣ 10♥}", "throw_in: any-time")
    scene = sit(ask, text)
    assert (scene["waits"], [move["word"] for move in scene["moves"]]) == ("player", ["add", "wait"])
    assert ask("computer")["view"] == scene["view"]
    assert "no aces on the table" in ask("move", cards=["A♠"])["refusal"]["text"]
    assert ask("move", **ask("hint")["move"])["waits"] == "computer"
    sit(ask, text)
    after = ask("move", cards=["7♥"])
    assert (after["view"]["cards"]["table"], after["waits"]) == (["7♣", "7♥"], "computer")
    assert sit(ask, text.replace("any-time", "in-turn"))["waits"] == "computer"


@pytest.mark.parametrize(
    ("south", "north", "waits", "ending"),
    [
        ("7♥", "8♥", "player", "It is South's turn."),
        ("A♠", "8♥", "player", "North leads next."),
        ("''", "8♥", "nobody", ""),
    ],
)
def test_play_goes_on_from_the_middle_of_a_bout_though_it_end_at_once(ask, south, north, waits, ending):
    text = table(f"trump: ♦, table: [7♣ 9♣], hands: {{S: {south}, N: {north}}}")
    scene = ask("play_on", text=text, step="0")
    told = scene["log"]["entries"][0]["text"]
    assert told.startswith("South is attacking, and North is defending. Already beaten: the seven of clubs")
    assert told.endswith(ending) and scene["waits"] == waits
    assert ask("resume", record=scene["record"])["view"] == scene["view"]


def test_the_table_shows_the_sides_and_the_end_names_the_one_that_lost(ask):
    text = table("trump: ♦, hands: {S: 7♣, W: 6♠, N: '', E: 8♠}", "teams: true", "S, W, N, E")
    scene = sit(ask, text.replace("[]", "[S lead 7♣, W take]"))
    assert [side["seats"] for side in scene["table"]["setup"]["sides"]] == [[0, 2], [1, 3]]
    assert scene["options"][0] == "Partners: South and North"
    assert scene["log"]["entries"][-1]["text"].endswith("West and East are the fools.")


@pytest.mark.parametrize(
    ("options", "marks"),
    [
        ({}, {}),
        ({"trump_card": "hidden"}, {"underTurned": 1}),
        ({"trump_card": "none"}, {"noTrumps": "No trumps"}),
    ],
)
def test_the_table_is_told_how_the_trumps_lie(ask, options, marks):
    setup = ask("deal", game="podkidnoy", players=2, friends=False, options=options)["table"]["setup"]
    assert {key: setup[key] for key in ("underTurned", "noTrumps", "sides") if key in setup} == marks
