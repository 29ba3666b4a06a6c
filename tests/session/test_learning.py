"""The Play page's levels, its hints, its memory aid and “Where did I go wrong?”, asked as the worker asks."""

import json
from random import Random

import pytest

from durak.cli import main
from durak.computer import review
from durak.computer.expert import Choice, Effort
from durak.computer.players import computer_move
from durak.computer.weighing import Weighed
from durak.games import GAMES
from durak.language.notation import parse_move
from durak.replays import load, parse, verify
from durak.session.browser import Host
from durak.session.hints import reason
from durak.session.levels import move_at
from durak.session.session import Session
from durak.site.pages.referee import viewer_html

SMALL = Effort(playing=200, solving=2000)
# Clubs are trumps. After these moves the stock is gone: South holds 9♦ 10♠ A♥ J♣ A♣ and North Q♦ A♦ 9♣.
# Only the 10♠ wins: North must spend the one trump on it, or take it.
DEAL = """\
format: 2
game: podkidnoy
options: {pack: 24}
seats: [S, N]
deck: A♠ J♥ A♥ K♣ A♣ Q♣ 10♣ J♦ J♣ 10♦ 9♠ 10♥ 9♣ K♥ K♠ Q♠ A♦ Q♦ Q♥ 9♥ J♠ 9♦ K♦ 10♠
steps: [S lead 9♠, N beat Q♣, N lead 10♦ 10♥, S beat 10♥ with K♥, S beat 10♣, N add K♠, S beat A♠, N pass,
  S lead 9♥, N beat J♥, S add J♠, N beat Q♠, S add Q♥, N beat K♣, S pass, N lead J♦, S beat K♦%s]
"""
ENDING = DEAL % ""
LOST = DEAL % ", S lead 9♦, N beat Q♦, N lead A♦, S beat J♣, S lead 10♠, N beat 9♣"


@pytest.fixture
def ask():
    host = Host(viewer_html, Random(1), SMALL)

    def answer(do, **request):
        usual = {"lang": "en", "pages": {}, "cards": [], "targets": [], "places": [], "options": {}}
        return json.loads(host.answer(json.dumps({"do": do, **usual, **request})))

    return answer


def sit(ask, text, seat=0, **request):
    return ask("resume", record={"text": text, "seat": seat}, **request)


def table(position, steps=""):
    return f"format: 2\ngame: podkidnoy\nseats: [S, N]\nposition: {{{position}}}\nsteps: [{steps}]"


def session_of(text):
    return Session.from_main_line(verify(parse(text)))


def deal(ask, **request):
    return ask("deal", game="podkidnoy", players=2, friends=False, **request)


def test_a_level_is_kept_with_the_game_and_its_next_deals(ask):
    record = deal(ask, level="expert")["record"]
    assert deal(ask)["level"] == "normal"
    assert ask("resume", record=record, level="easy")["level"] == "expert"
    assert ask("again", level="easy")["record"]["level"] == "expert"
    assert ask("play_on", bytes=list(ENDING.encode()), step="0", level="easy")["level"] == "easy"


def test_a_game_that_was_kept_with_no_level_is_played_by_the_rules_of_thumb(ask):
    assert sit(ask, ENDING, level="expert")["level"] == "normal"
    session = session_of(ENDING)
    for seed in range(5):
        assert move_at("normal", session, Random(seed), SMALL) == computer_move(session.state, Random(seed))


def test_the_expert_level_finds_the_only_winning_lead(ask):
    ask("resume", record={"text": ENDING, "seat": 1, "level": "expert"})
    assert ask("computer")["view"]["cards"]["table"] == ["10♠"]


def test_the_easy_level_wastes_cards_but_does_not_take_on_a_whim():
    session = session_of(table("stock: Q♠ K♦, hands: {S: 7♣ 9♠, N: 8♣ A♣ A♦}", "S lead 7♣"))
    moves = [move_at("easy", session, Random(seed), SMALL) for seed in range(20)]
    assert {(move.word, move.cards[0].name) for move in moves} == {("beat", c) for c in ("8♣", "A♣", "A♦")}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_easy_players_finish_every_game(game):
    rng = Random(0)
    session = Session.deal(game.plain_variants()[0], rng)
    while not session.state.over and len(session.moments) < 1000:
        session.play(move_at("easy", session, rng, SMALL))
    assert session.state.over


def test_a_hint_says_what_is_proved(ask):
    sit(ask, ENDING)
    hint = ask("hint")
    assert hint["move"]["cards"] == ["10♠"]
    assert "This keeps your trumps." in hint["reason"] and "you win it" in hint["reason"]
    sit(ask, DEAL % ", S lead 9♦, N beat Q♦, N lead A♦")
    assert "best play beats you" in ask("hint")["reason"]


def test_a_hint_does_not_depend_on_a_hidden_card(ask):
    hints = []
    for north, stock in (("A♣ A♠", "6♥ 6♠"), ("6♥ 6♠", "A♣ A♠")):
        sit(ask, table(f"stock: {stock} K♦, hands: {{S: 7♣ 9♠ 8♦, N: {north}}}"))
        hints.append((ask("hint"), ask("memory")))
    assert hints[0] == hints[1]
    assert "trial games" in hints[0][0]["reason"]


@pytest.mark.parametrize(
    ("move", "wins", "purpose", "finding"),
    [
        (
            "lead 7♣",
            18,
            "This keeps your trumps. ",
            "clearly better: your chances were about 90%, against 50%",
        ),
        (
            "lead 7♣ 7♦",
            12,
            "This gets rid of two cards at once. ",
            "may be luck: your chances were about 60%",
        ),
        ("lead 7♦", 10, "", "no real difference showed between this and “Lead the nine of spades”"),
    ],
)
def test_a_hint_s_reason_is_as_sure_as_the_trials_were(move, wins, purpose, finding):
    knowledge = session_of(table("stock: Q♠ K♦, hands: {S: 7♣ 7♦ 9♠, N: 8♣ A♣}")).knowledge(0)
    scores = {move: wins, "lead 9♠": 10}
    weighed = [Weighed(parse_move(each), [1.0] * won + [0.0] * (20 - won)) for each, won in scores.items()]
    words = reason(knowledge, Choice(weighed[0].move, None, weighed), "en")["en"]
    assert words.startswith(f"{purpose}In 20 trial games") and finding in words


def rows(answer):
    return {row["label"]: " ".join(row["cards"]) for row in answer["memory"]}


def test_the_memory_aid_shows_what_was_discarded_and_what_was_taken(ask):
    position = "stock: 6♠ 6♥ 8♥ 9♥ J♥ Q♥ K♥ A♥ 8♠ K♦, hands: {S: 7♣ 9♠ J♠ Q♠ K♠ A♠, N: 8♣ 6♣ 9♣ J♣ Q♣ K♣}"
    text = table(position, "S lead 7♣, N beat 8♣, N lead 6♣, S take, N pass")
    assert "memory" not in sit(ask, text, 1)
    assert rows(ask("memory")) == {"Gone:": "7♣ 8♣", "South holds:": "6♣"}
    assert rows(sit(ask, text, 0, withMemory=True)) == {"Gone:": "7♣ 8♣"}
    assert rows(ask("undo", withMemory=True)) == {"Gone:": "7♣ 8♣"}
    assert rows(ask("undo", withMemory=True)) == {}


def test_the_memory_aid_counts_out_the_last_hand_but_not_while_friends_pass_the_device(ask):
    assert rows(sit(ask, ENDING, withMemory=True))["North holds:"] == "9♣ Q♦ A♦"
    # Everyone saw North draw the turned trump.
    assert rows(sit(ask, ENDING, None, withMemory=True))["North holds:"] == "9♣"
    assert rows(ask("reveal", withMemory=True))["North holds:"] == "9♣ Q♦ A♦"


@pytest.fixture
def look_back(ask, monkeypatch):
    monkeypatch.setattr(review, "_LOOK", 50)
    monkeypatch.setattr(review, "_SECOND_LOOK", 50)

    def found(seat):
        progress = []
        while "done" in (answer := ask("mistakes", seat=seat)):
            progress.append((answer["done"], answer["total"]))
        assert progress == [(done + 1, len(progress)) for done in range(len(progress))]
        return answer

    return found


def test_a_real_game_yields_a_proved_mistake_whose_replay_passes_the_check(ask, look_back, tmp_path):
    sit(ask, LOST)
    found = look_back(0)
    [mistake] = [each for each in found["mistakes"] if each["proved"]]
    assert mistake["title"] == "Move 18: Lead the nine of diamonds"
    assert "this move loses, while “Lead the ten of spades” wins" in mistake["verdict"]
    (file := tmp_path / "review.yaml").write_text(found["text"], encoding="utf-8")
    assert main(["check", str(file)]) == 0
    verified, better = verify(load(file)), mistake["step"] + 1
    assert str(verified.moments[better].move) == "lead 10♠" and better in verified.proved
    assert f'id="mistakes-{better}"' in found["html"]


def test_the_search_begins_anew_for_another_seat_and_after_an_undo(ask, look_back):
    sit(ask, LOST, None)
    assert ask("mistakes", seat=0)["done"] == 1
    assert look_back(1)["mistakes"] == []
    ask("undo")
    assert ask("mistakes", seat=1)["done"] == 1
