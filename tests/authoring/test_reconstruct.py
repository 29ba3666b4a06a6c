"""`durak reconstruct` finds a start for the moves, keeps what is written, and is honest when it finds none."""

import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

from durak.authoring.completion import complete
from durak.authoring.impossibility import Impossible
from durak.authoring.reconstruct import NotFound, reconstruct
from durak.cli import main
from durak.computer.solver import Solver
from durak.games import GAMES
from durak.games.core.layout import Layout
from durak.games.core.zones import HANDS, STOCK
from durak.replays import find_replays, load, parse, verify
from durak.replays.model import Played
from durak.state import State, open_view
from random_play import variants

REPLAYS = Path(__file__).parents[2] / "replays"
HEAD = "game: krugovoy\nseats: [W, N, E, S]\n"
FIRST = "steps: [W lead 6♣, N beat 8♣, E beat K♣, S take, W beat A♣, N beat Q♦]\n"
SECOND = "steps: [W lead K♣, N beat A♣, E take, S take, W lead 6♥]\n"


def names(cards):
    return {card.name for card in cards}


def completed(text):
    verified = verify(parse(complete(text)))
    assert verified.replay.origin == "reconstructed"
    return verified


@pytest.mark.parametrize("seed", range(3))
def test_the_first_example_of_the_source_is_recovered_from_its_moves(seed):
    moments = verify(parse(complete(HEAD + FIRST, seed=seed))).moments
    start, end = open_view(moments[0].state), open_view(moments[-1].state)
    assert start.trump == "♦"
    assert not [card for card in start.hands[3] if card.suit == "♦" or card.name == "A♣"]
    assert (names(end.discard), end.turn, end.out) == ({"8♣", "K♣", "A♣", "Q♦"}, 1, ())
    assert sum(map(len, start.hands)) == 9  # five played, and one more each


def test_the_second_example_of_the_source_is_recovered_from_its_moves():
    end = open_view(completed(HEAD + SECOND).moments[-1].state)
    assert "K♣" in names(end.hands[2]) and "A♣" in names(end.hands[3])
    assert not [card for card in end.hands[2] + end.hands[3] if card.suit == end.trump != "♣"]


def test_a_thrower_who_is_skipped_has_nothing_to_add():
    text = "game: podkidnoy\nseats: A B C\nsteps: [A lead 6♣, B beat 8♣, B lead 9♦]\n"
    hands = completed(text).replay.layout.each(HANDS)
    assert not [card for card in hands[0] + hands[2] if card.rank in (6, 8) and card.name != "6♣"]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_the_examples_of_the_site_are_recovered_from_their_steps_and_from_half_their_cards(game):
    # A puzzle is the one position in thousands that bears out its claims, which no repair leads to.
    examples = [load(path) for path in find_replays(REPLAYS / game) if not path.name.startswith("puzzle-")]
    for replay in [r for r in examples if r.layout.deck is None][::6]:
        old = replay.layout
        halves = {(key, seat): cards[::2] for (key, seat), cards in old.places.items() if seat is not None}
        for given in (Layout(old.seats), Layout(old.seats, places=halves, trump=old.trump)):
            new = reconstruct(replace(replay, layout=given))
            verify(replace(replay, layout=new))
            assert given.trump in (None, new.trump)
            assert all(set(cards) <= set(new.places[place]) for place, cards in given.places.items())


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_random_opening_is_recovered(game):
    rng = random.Random(game.id)
    variant = variants(game, min(3, max(game.players)), rng, mixes=1)[-1]
    layout = variant.shuffle(rng)
    state, steps = State(variant, variant.start(layout)), []
    while len(steps) < 10 and not state.over:
        steps.append(Played(len(steps), None, state.turn, rng.choice(state.legal_moves())))
        state = state.play(steps[-1].move)
    bare = parse(HEAD + "steps: []", unfinished=True)
    replay = replace(bare, variant=variant, layout=Layout(layout.seats), steps=tuple(steps))
    assert len(verify(replace(replay, layout=reconstruct(replay))).moments) == len(steps) + 1


@pytest.mark.parametrize(
    "start",
    [
        "",
        "position:\n",
        "position: {}\n",
        "origin: invented # so far\n",
        "position: {trump: бубны}\n",
        "Position:\n  # from the book\n  Hands:\n    N: дама бубен  # surely\n    S: ['7c', 8h]\n",
        "position:\n  hands: {W: 'Ac'}\n  lead: W\n",
        "position:\n  hands:\n    W:\n      - Ac\n      - 9s\n",
        "deck: 6c 8c Kc\n",
        "deck: []\n",
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("last", [False, True])
def test_the_authors_own_text_is_only_added_to(start, newline, last):
    steps = "# the moves\nsteps:\n  - W lead 6c  # low\n  - {move: N beat 8c, note: 'a: b'}\n  - E beat Kc\n"
    text = (HEAD + steps + start.rstrip() if last else HEAD + start + steps).replace("\n", newline)
    new = complete(text)
    assert verify(parse(new)).replay.origin == "reconstructed"
    rest = iter(new)
    assert all(character in rest for character in text.replace("invented", ""))
    assert steps.replace("\n", newline) in new
    assert not {"\r", "\n"} & set(new.replace(newline, ""))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "stock",
    [
        "\n    - Ah # one\n    - Qs 9d # two\n    - Kh",
        " [Ah, # one\n    Kh] # two",
        " | # one # two\n    Ah\n    Kh",
    ],
)
def test_comments_stay_when_cards_go_between_those_written(stock, seed):
    text = f"game: durak\nseats: A B\nposition:\n  stock:{stock}\nsteps: [{{expect: {{stock: 12}}}}]\n"
    new = complete(text, seed=seed)
    cards = [card.name for card in verify(parse(new)).replay.layout.cards(STOCK)]
    assert "# one" in new and "# two" in new
    assert len(cards) == 12 and "A♥" in cards and cards[-1] == "K♥"


def test_the_search_ends_although_it_tries_a_face_up_card_while_the_hand_has_cards():
    text = """game: shithead
seats: [S, N]
steps:
  - {refuse: S play 9♠ 9♦, rule: shithead.face-up}
  - S play 9♠
  - N play K♦
  - {refuse: S flip 1, rule: shithead.face-down}
  - expect: {legal: [take 6♣, take 9♦]}
  - S take 9♦
  - expect: {hands: {S: 7♣ 9♠ 9♦ K♦}, up: {S: 6♣}, turn: N}
"""
    assert names(completed(text).replay.layout.cards(HANDS, 0)) == {"9♠"}


def test_json_stays_json():
    text = json.dumps(
        {"game": "durak", "seats": ["A", "B"], "position": {"stock": "6♦"}, "steps": ["A lead 7♣"]}
    )
    position = json.loads(complete(text))["position"]
    assert (position["trump"], position["stock"]) == ("♦", "6♦")


def test_a_stock_written_as_empty_stays_empty(monkeypatch):
    monkeypatch.setattr("durak.authoring.reconstruct.STEPS_PER_EFFORT", 500)
    text = "game: durak\nseats: A B\nposition: {stock: ''}\nsteps: [{expect: {stock: 2}}]\n"
    with pytest.raises(NotFound):
        complete(text)
    assert len(completed(text.replace("stock: ''", "")).replay.layout.cards(STOCK)) == 2


@pytest.mark.parametrize(
    ("moves", "line", "words"),
    [
        ("W lead K♣; N beat 6♣", 5, "6♣ does not beat K♣"),
        ("W lead 2♣", 4, "has no 2♣"),
        ("W lead 6♣; N beat 6♦; E beat 7♦; S beat 7♥", 7, "see line 5"),
    ],
)
def test_what_no_start_allows_is_called_impossible_at_its_line(moves, line, words):
    with pytest.raises(Impossible, match=words) as caught:
        complete(HEAD + "steps:\n" + "".join(f"  - {move}\n" for move in moves.split("; ")))
    assert caught.value.line == line


def test_a_failed_search_names_the_first_step_it_could_not_pass_and_claims_no_proof(monkeypatch):
    monkeypatch.setattr("durak.authoring.reconstruct.STEPS_PER_EFFORT", 500)
    with pytest.raises(NotFound, match="does not prove") as caught:
        complete(HEAD + "steps:\n  - W lead 6♣\n  - N beat 8♣\n  - N lead 9♠\n  - N take\n")
    assert caught.value.line == 7


def test_the_command_replaces_a_file_only_when_told(tmp_path, capsys):
    source, other = tmp_path / "a.yaml", tmp_path / "b.yaml"
    source.write_text(HEAD + FIRST, encoding="utf-8")
    other.write_text("mine")
    assert main(["reconstruct", str(source)]) == 0
    printed = capsys.readouterr().out
    assert main(["reconstruct", str(source), "-o", str(other)]) == 1
    assert (source.read_text("utf-8"), other.read_text()) == (HEAD + FIRST, "mine")
    assert main(["reconstruct", str(source), "-o", str(other), "--force"]) == 0
    for _ in range(2):
        assert main(["reconstruct", str(source), "--in-place"]) == 0
        assert source.read_text("utf-8") == other.read_text("utf-8") == printed
    assert main(["check", str(source)]) == 0


def test_the_command_reports_file_and_line_in_russian_and_leaves_the_file(tmp_path, capsys):
    path, text = tmp_path / "a.yaml", HEAD + "steps:\n  - W lead K♣\n  - N beat 6♣\n"
    path.write_text(text, encoding="utf-8")
    assert main(["reconstruct", str(path), "--in-place", "--lang", "ru"]) == 1
    assert capsys.readouterr().err.startswith(f"{path}:5: Невозможно")
    assert path.read_text("utf-8") == text


def test_proofs_are_paid_for_out_of_the_effort(monkeypatch):
    tried, spend = [], Solver._spend
    monkeypatch.setattr(Solver, "_spend", lambda solver: (tried.append(1), spend(solver)))
    monkeypatch.setattr("durak.authoring.reconstruct.STEPS_PER_EFFORT", 10_000)
    monkeypatch.setattr(
        "durak.model.limits.PROOF_MOVES", 5000
    )  # The failure is explained by one more verification.
    text = "game: podkidnoy\nseats: [A, B]\nsteps: [{expect: {stock: 20, wins: A}}, {expect: {wins: B}}]"
    with pytest.raises(NotFound):
        reconstruct(parse(text, unfinished=True), effort=1)
    assert 0 < len(tried) < 25_000


def test_a_claim_about_best_play_holds_in_the_reconstruction():
    text = "game: durak\nseats: [A, B]\nsteps: [{expect: {wins: B}}, A lead 6♣, B beat 7♣]"
    replay = parse(text, unfinished=True)
    assert verify(replace(replay, layout=reconstruct(replay))).proved == {0}
