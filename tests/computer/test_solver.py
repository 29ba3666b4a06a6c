"""The solver, against a plain search of every reachable position."""

import random
import tracemalloc
from contextlib import suppress
from dataclasses import fields
from itertools import combinations

import pytest

from durak import DurakError, SetupError, State
from durak.cli import main
from durak.computer.solver import OverBudget, Solver
from durak.frames.choices import questions
from durak.games import GAMES
from durak.games.core.layout import Layout
from durak.games.core.zones import HANDS, PILE, STOCK
from durak.games.shedding.zones import DOWN, UP
from durak.model import limits
from durak.model.cards import CARDS
from durak.model.moves import Move
from durak.replays import ReplayError, parse, verify
from durak.state import position_of
from situations import holds


def whole(state):
    at = position_of(state)
    return tuple(at.hands), *(getattr(at, field.name) for field in fields(at) if field.name != "hands")


def successors(state):
    """After every move that the referee accepts. Adds of several ranks are found by trying them all."""
    after = {move: state.play(move) for move in state.legal_moves()}
    cards = sorted({card for move in after if move.word == "add" for card in move.cards})
    for size in range(2, len(cards) + 1) if state.view(0).attacker is not None else ():
        for some in combinations(cards, size):
            with suppress(DurakError):
                after[Move("add", some)] = state.play(Move("add", some))
    return after


def exhaustive(start, most=1500):
    """The winner of every position, by spreading results backwards from the ends. Repetition wins nothing."""
    states, following, todo = {whole(start): start}, {}, [start]
    while todo:
        state = todo.pop()
        after = {whole(each): each for each in successors(state).values()}
        following[whole(state)] = list(after)
        todo += [each for key, each in after.items() if key not in states]
        states |= after
        if len(states) > most:
            return None
    numbers = {key: number for number, key in enumerate(states)}
    graph = [(state, [numbers[each] for each in following[key]]) for key, state in states.items()]
    winners = {}
    for number, (state, _) in enumerate(graph):
        if state.over:
            winners[number] = state.result.winner if state.result.loser is None else 1 - state.result.loser
    known = -1
    while known < len(winners):
        known = len(winners)
        for number, (state, children) in reversed(list(enumerate(graph))):
            results = {winners.get(child) for child in children}
            if number not in winners and (state.turn in results or results == {1 - state.turn}):
                winners[number] = state.turn if state.turn in results else 1 - state.turn
    return [(state, winners.get(number)) for number, (state, _) in enumerate(graph)]


def small_position(game, rng):
    players = min(game.players)
    options = {option.name: rng.choice(option.values) for option in game.options}
    if options.get("throw_in") == "any-time":
        options["throw_in"] = "in-turn"
    variant = game.variant(players, options)
    cards = rng.sample(variant.pack[-14:], 7)
    keys, first, second = variant.play.keys, rng.randint(1, 3), rng.randint(1, 2)
    layout = Layout(
        tuple("ABC"[:players]),
        trump="♥" if "trump" in keys else None,
        trumps={0: "♠", 1: "♦"} if "trumps" in keys else {},
    ).with_cards(
        {HANDS if "hands" in keys else UP: {0: tuple(cards[:first]), 1: tuple(cards[3 : 3 + second])}}
    )
    if "down" in keys:
        layout = layout.with_cards({DOWN: {0: (cards[5],)}})
    if game.id == "vandtia":  # Each face-down card needs a face-up one on it.
        layout = layout.with_cards({UP: {0: (variant.pack[-15],)}})
    if game.id == "pan":  # The pile starts with the nine of hearts.
        layout = layout.with_cards({PILE: (CARDS["9♥"],)})
    if "stock" in keys and players == 2 and rng.random() < 0.3:
        layout = layout.with_cards({STOCK: (cards[6],)})
    return State(variant, variant.start(layout))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_solver_agrees_with_exhaustive_search(game):
    rng, compared = random.Random(game.id), 0
    for _ in range(2000):
        if compared == 12:
            break
        try:
            positions = exhaustive(small_position(game, rng))
        except SetupError:
            continue
        if positions:
            compared += 1
            solver = Solver()  # One solver for many positions, so that what it remembers is tested too.
            for state, winner in [positions[0], *rng.sample(positions, min(60, len(positions)))]:
                assert state.over or solver.winner(state) == winner
    assert compared == 12


def start(game, position, seats="A B", **options):
    return holds(game, position, "expect: {over: false}", seats, **options).moments[0].state


def table_position(rng, seats, stock, options):
    """Few ranks, so that cards can be thrown in and transferred, and the lowest trump in a hand."""
    cards = [rank + suit for rank in "678" for suit in "♠♦♥" if rank + suit not in ("6♥", "8♥")]
    rng.shuffle(cards)
    under = {"swap": ["8♥"], "hidden": ["8♥", cards.pop()]}.get(options.get("trump_card"), ["8♥"])
    pile = [cards.pop() for _ in range(stock - len(under))] + under if stock else []
    held = rng.sample(["6♥", *cards[: 3 if stock else 5]], 4 if stock else 6)
    hands = ", ".join(f"{name}: {' '.join(held[n :: len(seats)])}" for n, name in enumerate(seats))
    trump = "" if options.get("trump_card") == "none" else "trump: ♥, "
    position = f"{trump}hands: {{{hands}}}" + (f", stock: {' '.join(pile)}" if pile else "")
    return start("perevodnoy", position, " ".join(seats), throw_in="in-turn", **options)


@pytest.mark.parametrize(
    ("seats", "stock", "options"),
    [
        ("AB", 1, {"trump_card": "swap"}),
        ("AB", 2, {"trump_card": "hidden"}),
        ("AB", 1, {"trump_card": "none", "draws": False}),
        ("AB", 0, {"late_transfer": True}),
        ("AB", 0, {"after_take": "none"}),
        ("AB", 2, {"refill": "leader"}),
        ("ABC", 1, {"refill": "leader", "late_transfer": True}),
        ("ABCD", 1, {"refill": "leader", "teams": True}),
    ],
    ids=str,
)
def test_under_a_table_s_options_equal_keys_play_alike_and_the_solver_is_right(seats, stock, options):
    def key(state):
        at = position_of(state)
        return (at.result.losers,) if at.result else at.play.key(at)

    rng, compared = random.Random(1), 0
    while compared < 2:
        first = table_position(rng, seats, stock, options)
        futures, solver = {}, Solver()
        if len(seats) == 2:
            positions = exhaustive(first, 2500) or []
            for state, winner in rng.sample(positions, min(100, len(positions))):
                assert state.over or solver.winner(state) == winner
            states = [state for state, _ in positions]
        else:
            states = reachable(first)
        for state in states:
            future = {move: key(after) for move, after in successors(state).items()}
            assert futures.setdefault(key(state), future) == future
        compared += bool(states)


def reachable(first, most=600):
    states, seen = [first], {whole(first)}
    for state in states:
        for after in successors(state).values():
            if whole(after) not in seen and len(states) < most:
                seen.add(whole(after))
                states.append(after)
    return states


@pytest.mark.parametrize(
    ("field", "value", "options"),
    [
        ("swap_barred", True, {"trump_card": "swap"}),
        ("trump", "♦", {"trump_card": "hidden"}),
        ("just_beat", True, {"late_transfer": True}),
        ("leader", 1, {"refill": "leader"}),
    ],
)
def test_the_key_holds_what_an_option_remembers(field, value, options):
    position = "trump: ♥, hands: {A: 7♠ 9♣, B: 6♥ 7♦}, stock: 9♦ 8♥ 10♥"
    at = position_of(start("perevodnoy", position, **options).play("lead 7♠"))
    other = at.copy()
    setattr(other, field, value)
    assert at.play.key(at) != at.play.key(other)


def test_throwing_in_two_ranks_at_once_is_a_move_to_the_solver():
    # B can beat neither diamond, so both at once put A out.
    position = "trump: ♥, hands: {A: 6♦ 7♦, B: 8♣ 9♣}, table: [6♠ 7♠]"
    state = start("podkidnoy", position, throw_in="in-turn", after_take="none")
    assert {str(move): winner for move, winner in Solver().outcomes(state).items()}["add 6♦ 7♦"] == 0
    with pytest.raises(ReplayError, match=r"winning moves are.*add 6♦ 7♦"):
        holds("podkidnoy", position, "expect: {only_win: add 6♦}", throw_in="in-turn")


def test_throwing_in_at_any_moment_cannot_be_solved():
    with pytest.raises(ReplayError, match=r"cannot be proved.*quicker"):
        holds("podkidnoy", ENDING, "expect: {wins: A}", throw_in="any-time")


def test_the_last_two_of_two_sides_play_for_their_partners():
    ending = "trump: ♥, hands: {A: 6♠ A♥, B: 7♠, C: [], D: []}"
    claims = "expect: {wins: A, only_win: lead A♥}\nexpect: {wins: C}\nA lead 6♠\nexpect: {wins: D}"
    holds("podkidnoy", ending, claims, "A B C D", teams=True)
    with pytest.raises(ReplayError, match="with best play A wins"):
        holds("podkidnoy", ending, "expect: {wins: D}", "A B C D", teams=True)
    with pytest.raises(ReplayError, match="two players left"):
        holds("podkidnoy", ending.replace("C: []", "C: 9♣"), "expect: {wins: A}", "A B C D", teams=True)


def test_best_play_wins_for_the_winner():
    # The trump ace cannot be beaten, so it keeps the lead for the six; the six first would be beaten.
    state = start("durak", "trump: ♥, hands: {A: 6♠ A♥, B: 7♠}")
    assert {str(move): winner for move, winner in Solver().outcomes(state).items()} == {
        "lead 6♠": 1,
        "lead A♥": 0,
    }
    state = start("durak", "trump: ♥, hands: {A: K♠ A♥, B: 7♠}")
    for move in Solver().best_line(state):
        state = state.play(move)
    assert state.result.loser == 1


def test_a_drawn_ending_has_no_winner():
    assert Solver().winner(start("durak", "trump: ♥, hands: {A: 6♠, B: 7♠}")) is None


def test_past_its_budget_the_solver_says_unknown():
    with pytest.raises(OverBudget, match="unknown"):
        Solver(5).winner(start("podkidnoy", "trump: ♥, hands: {A: 6♠ 7♣ 9♦ J♥, B: 7♠ 8♣ 10♦ Q♥}"))


def test_three_players_cannot_be_solved():
    with pytest.raises(DurakError, match="two players left"):
        Solver().winner(start("durak", "trump: ♥, hands: {A: 6♠, B: 7♠, C: 8♠}", "A B C"))


def test_durak_solve_gives_the_result_each_moves_result_or_unknown(tmp_path, capsys):
    file = tmp_path / "ending.yaml"
    file.write_text("game: durak\nseats: [A, B]\nposition: {trump: ♥, hands: {A: 6♠ A♥, B: 7♠}}\nsteps: []\n")
    assert main(["solve", str(file)]) == 0
    assert (
        "With best play A wins.\nA to move:\n  lead 6♠: B wins\n  lead A♥: A wins\n"
        in capsys.readouterr().out
    )
    assert main(["solve", str(file), "--budget", "1"]) == 3
    assert "unknown" in capsys.readouterr().out


def test_durak_solve_takes_any_step_of_a_finished_game(tmp_path, capsys):
    file = tmp_path / "ending.yaml"
    steps = "[A lead 6♠, B beat 7♠]"
    file.write_text(
        f"game: durak\nseats: [A, B]\nposition: {{trump: ♥, hands: {{A: 6♠ A♥, B: 7♠}}}}\nsteps: {steps}\n"
    )
    for step, winner in (("0", "A"), ("1", "B")):
        assert main(["solve", str(file), "--step", step]) == 0
        assert capsys.readouterr().out.startswith(f"With best play {winner} wins.")
    for flags, cause in (([], "--step"), (["--step", "3"], "the last is 2"), (["--step", "-1"], "no step")):
        assert main(["solve", str(file), *flags]) == 1
        assert cause in capsys.readouterr().err


ENDING = "trump: ♥, hands: {A: 6♠ A♥, B: 7♠}"


def test_claims_about_best_play_are_proved():
    holds("durak", ENDING, "expect: {wins: A, only_win: lead A♥}\nA lead 6♠\nexpect: {wins: B}")
    holds("durak", "trump: ♥, hands: {A: 6♠, B: 7♠}", "expect: {wins: null}")


@pytest.mark.parametrize(
    ("position", "claim", "cause"),
    [
        (ENDING, "wins: B", "with best play A wins"),
        (ENDING, "wins: null", "with best play A wins"),
        (ENDING, "only_win: lead 6♠", "the winning moves are: lead A♥."),
        ("trump: ♥, hands: {A: K♠ A♥, B: 7♠}", "only_win: lead K♠", "lead K♠; lead A♥"),
        ("trump: ♥, hands: {A: 6♠, B: 7♠}", "only_win: lead 6♠", "no move wins"),
        ("trump: ♥, hands: {A: 6♠, B: 7♠}", "wins: A", "neither can force a win"),
    ],
)
def test_a_false_claim_about_best_play_says_what_is_true(position, claim, cause):
    with pytest.raises(ReplayError, match=f":6: .*is false.*{cause}"):
        holds("durak", position, f"expect: {{{claim}}}")


def test_a_claim_past_the_budget_is_not_taken_on_trust(monkeypatch):
    monkeypatch.setattr(limits, "PROOF_MOVES", 1)
    with pytest.raises(ReplayError, match=r"cannot be proved.*unknown"):
        holds("durak", ENDING, "expect: {wins: A}")


def test_a_wrong_answer_in_a_proved_position_is_followed_by_its_refutation():
    (question,) = questions(
        holds("durak", ENDING, "expect: {only_win: lead A♥}\n{move: A lead A♥, ask: true}")
    )
    line = next(choice.line for choice in question.choices if str(choice.move) == "lead 6♠")
    assert [str(moment.move) for moment in line] == ["lead 6♠", "beat 6♠ with 7♠"]
    assert line[-1].state.result.loser == 0


SMALL_ENDING = (
    "game: GAME\nseats: [S, N]\nposition: {trump: ♥, hands: {S: 6♣ 8♦ 7♥ K♣, N: 7♣ 8♣ 9♦ 6♥}}\nsteps: []"
)
ENDLESS_START = """\
game: podkidnoy
options: {packs: 3, pack: 52, endless: true}
seats: [S, N]
position: {trump: ♥, hands: {S: 2♠ 2♣ 2♦ 2♥ 3♠ 3♣ 3♦ 3♥, N: 4♠ 4♣ 4♦ 4♥ 5♠ 5♣ 5♦ 5♥}, stock: STOCK}
steps: []
"""


@pytest.mark.parametrize("game", ["podkidnoy", "navalka"])
def test_digests_and_shelves_change_no_answer(monkeypatch, game):
    def solved():
        state = verify(parse(SMALL_ENDING.replace("GAME", game))).moments[0].state
        solver = Solver()
        return solver.outcomes(state), solver.best_line(state), solver.tried

    roomy = solved()
    monkeypatch.setattr("durak.computer.solver._WHOLE_KEYS", 5)
    monkeypatch.setattr("durak.computer.solver._SHELF_FRAMES", 1)
    assert solved() == roomy and roomy[-1] > 100


def test_an_endless_line_takes_little_memory_for_each_move(monkeypatch):
    """At 400 bytes a move, a file's 400,000 moves take 160 MB."""
    stock = " ".join(rank + suit for rank in "6789JQKA" for suit in "♠♣♦♥")
    state = verify(parse(ENDLESS_START.replace("STOCK", f"{stock} {stock} {stock}"))).moments[0].state
    monkeypatch.setattr("durak.computer.solver._WHOLE_KEYS", 10)
    monkeypatch.setattr("durak.computer.solver._SHELF_FRAMES", 10)
    with pytest.raises(OverBudget):
        Solver(2000).winner(state)  # Fills the engine's own bounded tables.
    tracemalloc.start()
    try:
        with pytest.raises(OverBudget):
            Solver(2000).winner(state)
        assert tracemalloc.get_traced_memory()[1] < 2000 * 400
    finally:
        tracemalloc.stop()
