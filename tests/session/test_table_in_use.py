"""The Play page's table in use: any tap, what it is told, the full table, and one deal after another."""

import json
from pathlib import Path
from random import Random

import pytest

from durak.computer.expert import Effort
from durak.games import GAMES
from durak.replays import parse
from durak.session.browser import Host
from durak.site.pages.referee import viewer_html

REPLAYS = Path(__file__).parents[2] / "replays"


@pytest.fixture
def ask():
    host = Host(viewer_html, Random(1), Effort(playing=1, solving=100))

    def answer(do, **request):
        usual = {"lang": "en", "pages": {}, "cards": [], "targets": [], "places": [], "options": {}}
        return json.loads(host.answer(json.dumps({"do": do, **usual, **request})))

    return answer


def sit(ask, position, steps="", seat=0, game="podkidnoy", options="", seats="S, N", lang="en"):
    start = f"format: 2\ngame: {game}\noptions: {{{options}}}\nseats: [{seats}]\nposition: {{{position}}}\n"
    return ask("resume", record={"text": f"{start}steps: [{steps}]", "seat": seat}, lang=lang)


def count_cards(view):
    return sum(map(len, view["cards"].values())) + sum(len(beat["cards"]) for beat in view["beats"])


def any_tap(scene, rng):
    """Any cards in sight, alone or with any button, whether or not the page would offer them now."""
    cards = scene["view"]["cards"]
    own = [card for zone in cards if zone.endswith(f"-{scene['seat']}") for card in cards[zone] if card]
    on_table = cards["table"]
    tap = {"cards": rng.sample(own, min(len(own), rng.choice((0, 1, 1, 1, 2, 3))))}
    if on_table and rng.random() < 0.3:
        tap["targets"] = rng.sample(on_table, min(len(on_table), rng.choice((1, 1, 2))))
    if not tap["cards"] or rng.random() < 0.1:
        tap["places"] = [str(rng.randint(1, 4))]
    return rng.choice([tap, tap, *scene["forbidden"]])


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_any_tap_at_any_moment_gets_a_table_or_a_reason(ask, game):
    """From a deal under some house rules, and from the last moves of an example."""
    rng = Random(game.id)
    options = {}
    for option in game.options:
        more = options | {option.name: rng.choice(option.values)}
        options = more if game.player_counts(more) else options
    example = rng.choice(sorted((REPLAYS / game.id).glob("*.yaml"))).read_bytes()
    starts = [
        ("deal", {"game": game.id, "players": game.player_counts(options)[0], "options": options}),
        ("play_on", {"bytes": list(example), "step": "0"}),
    ]
    refused = 0
    for do, start in starts:
        scene = ask(do, friends=rng.random() < 0.3, lang=rng.choice(("en", "ru")), **start)
        for _ in range(12):
            button = rng.choice(("hint", "undo", "text", "reveal", "computer", "computer"))
            for do, request in (("move", any_tap(scene, rng)), (button, {}), ("move", None)):
                if request is None and not scene["moves"]:
                    do, request = (
                        {"nobody": "again", "hand-over": "reveal"}.get(scene["waits"], "computer"),
                        {},
                    )
                answer = ask(do, **rng.choice(scene["moves"]) if request is None else request)
                assert "error" not in answer
                if "refusal" in answer:
                    assert answer["refusal"]["text"] and answer["refusal"]["rule"]
                    refused += 1
                scene = answer if "view" in answer else scene
                assert bool(scene["prompt"]) == (scene["waits"] == "player")
                assert bool(scene["outcome"]) == (scene["waits"] == "nobody")
                assert not scene["full"] or count_cards(scene["full"]) == count_cards(scene["view"])
    assert refused


@pytest.mark.parametrize(
    ("position", "steps", "options", "tapped", "rule"),
    [
        ("trump: ♥, hands: {S: 7♣ 9♠, N: 7♦ 8♠}", "S lead 7♣", "", "7♦", "durak.limit"),
        ("trump: ♥, hands: {S: 7♣ 9♠, N: 7♦ 8♠}", "S lead 7♣", "", "8♠", "common.beat"),
        ("trump: ♥, hands: {S: 7♣ 9♠, N: 7♦ 8♠}", "S lead 7♣", "transfer: false", "7♦", "common.beat"),
        ("trump: ♥, table: [7♣ 8♣, 7♠], hands: {S: 9♠ 9♦ J♦ Q♦, N: 7♦ 6♠}", "", "", "7♦", "durak.transfer"),
        (
            "trump: ♥, opening: true, hands: {S: 7♣ 6♥ 9♠, N: 7♦ 8♠}",
            "S lead 7♣",
            "first_bout_transfer: false",
            "7♦",
            "durak.first-bout-transfer",
        ),
    ],
)
def test_a_refused_card_is_told_the_rule_of_the_move_that_it_is_made_for(
    ask, position, steps, options, tapped, rule
):
    sit(ask, position, steps, 1, "perevodnoy", options)
    assert ask("move", cards=[tapped])["refusal"]["rule"]["href"] == f"#{rule}"


def test_a_card_that_beats_nothing_is_set_against_the_one_of_its_suit(ask):
    sit(ask, "trump: ♦, table: [7♣, 7♥], hands: {S: 9♠, N: 6♥ 8♠}", seat=1)
    assert "lower than the seven of hearts" in ask("move", cards=["6♥"])["refusal"]["text"]


@pytest.mark.parametrize(("lang", "word"), [("en", "trump"), ("ru", "козыр")])
def test_a_refusal_speaks_of_trumps_only_where_there_are_some(ask, lang, word):
    for trump, options in (("trump: ♦, ", ""), ("", "trump_card: none")):
        sit(ask, trump + "table: [7♣], hands: {S: 9♠, N: 8♠}", seat=1, options=options, lang=lang)
        assert (word in ask("move", cards=["8♠"])["refusal"]["text"]) == bool(trump)


def test_the_card_that_ends_a_bout_lies_on_the_full_table_once(ask):
    sit(ask, "stock: A♠ K♦, table: [7♣ 8♣, 7♥], hands: {S: 6♠, N: 9♥ J♠}", seat=1)
    scene = ask("move", cards=["9♥"])
    full = scene["full"]
    assert full["beats"] == [{"on": [0], "cards": ["8♣"]}, {"on": [1], "cards": ["9♥"]}]
    assert [full["cards"][zone] for zone in ("table", "hands-0", "hands-1")] == [["7♣", "7♥"], [None], ["J♠"]]
    assert (full["cards"]["stock"], scene["view"]["cards"]["table"]) == ([None, None], [])
    assert [ask("reveal")["full"], ask("resume", record=scene["record"])["full"], ask("undo")["full"]] == [
        None
    ] * 3
    assert ask("move", word="take")["full"] is None


@pytest.mark.parametrize(
    ("game", "position", "steps", "move", "table"),
    [
        ("podkidnoy", "trump: ♦, hands: {S: 7♣ 7♥ A♠, N: 6♠ 8♠}", "S lead 7♣, N take", "7♥", "7♣ 7♥"),
        ("krugovoy", "trump: ♦, lead: N, hands: {S: 8♣ A♠, N: 7♣ 8♠}", "N lead 7♣", "8♣", "7♣ 8♣"),
        ("shithead", "pile: 5♣, hands: {S: 10♥ 4♠, N: 8♠}", "", "10♥", "5♣ 10♥"),
        ("shithead", "pile: K♣, hands: {N: 8♠}, down: {S: 4♥}", "", None, "K♣ 4♥"),
    ],
)
def test_any_card_that_is_swept_away_at_once_is_seen_first(ask, game, position, steps, move, table):
    sit(ask, position, steps, game=game)
    scene = ask("move", cards=[move]) if move else ask("move", places=["1"])
    assert (scene["full"]["cards"]["table"], scene["view"]["cards"]["table"]) == (table.split(), [])


@pytest.mark.parametrize(
    ("game", "position", "steps", "prompt"),
    [
        ("navalka", "trump: ♦, pile: 7♣, hands: {S: 8♣ A♠, N: 8♠}", "S beat 8♣", "Lay any one card on top"),
        ("navalka", "trump: ♦, opening: true, hands: {S: 8♣, N: 8♦}", "", "you may decline this deal"),
        ("mudak", "opening: true, stock: 4♣, up: {S: 8♣, N: 8♦}", "", "Press a face-up card to swap it"),
        (
            "podkidnoy",
            "trump: ♦, hands: {S: 7♣ 7♥, N: 6♠ 8♠}",
            "S lead 7♣, N take",
            "North is taking. You may throw in.",
        ),
        (
            "perevodnoy",
            "trump: ♦, lead: N, hands: {S: 7♦, N: 7♣ 6♠ 8♠}",
            "N lead 7♣",
            "You may beat, transfer or take.",
        ),
        ("podkidnoy", "trump: ♦, lead: N, hands: {S: 7♥, N: 7♣ 8♠}", "N lead 7♣", "You must take."),
    ],
)
def test_the_prompt_says_what_is_wanted(ask, game, position, steps, prompt):
    assert prompt in sit(ask, position, steps, game=game)["prompt"]


THREE = "S, W, E"
WEST_GETS_EPAULETTES = ("trump: ♦, hands: {S: 6♣ 6♥, W: 7♠ 8♠, E: ''}", "S lead 6♣ 6♥, W take")


def seats_of(scene):
    return "".join(parse(scene["record"]["text"]).layout.seats)


@pytest.mark.parametrize(("way", "leader"), [("from-under", "East"), ("to-the-fool", "South")])
def test_the_fool_deals_next_and_the_lead_is_as_chosen(ask, way, leader):
    over = sit(ask, *WEST_GETS_EPAULETTES, seats=THREE)
    assert next(each for each in over["firstLeads"] if each["value"] == way)["label"].endswith(
        f"{leader} leads"
    )
    dealt = ask("again", firstLead=way)
    for scene in (dealt, ask("resume", record=dealt["record"])):
        told = scene["log"]["entries"][0]["text"]
        assert (seats_of(scene), scene["seats"][scene["seat"]]["long"]) == ("ESW", "South")
        assert "West deals" in told and told.endswith(f"{leader} starts.") and "lowest" not in told
        assert scene["score"] == "Deal 2. Losses: West 1 (1 with epaulettes)."


def test_an_undo_after_the_end_takes_the_loss_back(ask):
    position, steps = WEST_GETS_EPAULETTES
    over = sit(ask, position, steps, 1, seats=THREE)
    assert over["score"] == "Deal 1. Losses: West 1 (1 with epaulettes)."
    assert ask("undo")["score"] == ""
    again = ask("move", word="take")
    assert again["score"] == ask("resume", record=again["record"])["score"] == over["score"]


def test_a_draw_is_told_and_keeps_the_dealer(ask):
    over = sit(ask, "trump: ♦, hands: {S: 6♣, W: 7♣, E: ''}", "S lead 6♣, W beat 7♣", seats=THREE)
    assert over["outcome"] == "Nobody has cards left: it is a draw."
    scene = ask("again")
    assert (seats_of(scene), scene["score"]) == ("SWE", "Deal 2. No losses so far.")


def test_partners_share_a_loss_and_one_of_them_deals(ask):
    position = "trump: ♦, hands: {S: 7♣, W: 6♠, N: '', E: 8♠}"
    over = sit(ask, position, "S lead 7♣, W take", options="teams: true", seats="S, W, N, E")
    assert over["outcome"].endswith("West and East are the fools.")
    scene = ask("again", firstLead="to-the-fool")
    assert (seats_of(scene), scene["seat"], scene["view"]["turn"]) == ("NESW", 2, 2)
    assert scene["score"] == "Deal 2. Losses: East and West 1."


def test_a_game_whose_replay_cannot_name_a_leader_offers_no_choice(ask):
    position = "trump: ♦, hands: {S: 6♣, W: 7♠ 8♠, E: ''}"
    assert sit(ask, position, "S lead 6♣", game="krugovoy", seats=THREE)["firstLeads"] == []
    scene = ask("again", firstLead="to-the-fool")
    assert parse(scene["record"]["text"]).layout.lead is None


def test_losses_follow_their_players_from_deal_to_deal(ask):
    """Every deal is the same ending, with the loser a different player."""
    series = {}
    for seats in ("S, W, E", "E, S, W", "W, E, S", "S, W, E"):
        first, second, third = seats.split(", ")
        text = (
            f"format: 2\ngame: podkidnoy\nseats: [{seats}]\nsteps: [{first} lead 6♣, {second} take]\n"
            f"position: {{trump: ♦, hands: {{{first}: 6♣, {second}: 7♠, {third}: ''}}}}"
        )
        ask("resume", record={"text": text, "seat": None, **series})
        scene = ask("again")
        series = {"series": scene["record"]["series"]}
        assert seats_of(scene) == third + first + second
    assert scene["score"] == "Deal 5. Losses: West 2; East 1; South 1."
