"""The puzzles: each asked move is the proved only win, and every other legal move is refuted to the end."""

from pathlib import Path

import pytest

from durak.computer.solver import Solver
from durak.frames.choices import questions
from durak.games import GAMES
from durak.model.moves import in_order
from durak.model.text import LANGUAGES
from durak.replays import load, parse, verify
from durak.site.content.examples import Example

ROOT = Path(__file__).parents[2]
PUZZLES = sorted(ROOT.glob("replays/*/puzzle-*.yaml"))


def test_there_are_at_least_twelve_puzzles_in_all_the_families():
    assert len(PUZZLES) >= 12
    assert {GAMES[path.parent.name].family for path in PUZZLES} == {game.family for game in GAMES.values()}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_puzzle_is_on_the_page_under_a_link_to_its_game(lang):
    sections = (ROOT / "docs" / lang / "puzzles.md").read_text("utf-8").split("\n### ")
    for path in PUZZLES:
        (section,) = (each for each in sections if f'"{path.parent.name}/{path.stem}"' in each)
        assert f"(games/{path.parent.name}.md)" in section


@pytest.mark.parametrize("path", PUZZLES, ids=lambda path: path.stem)
def test_each_asked_move_is_the_only_win_and_every_other_is_refuted_to_the_end(path):
    verified = verify(load(path))
    asked = questions(verified)
    assert asked
    for question in asked:
        answer, seat = verified.moments[question.answer], question.seat
        assert answer.parent in verified.proved
        outcomes = Solver().outcomes(verified.moments[answer.parent].state)
        assert [move for move, winner in outcomes.items() if winner == seat] == [in_order(answer.move)]
        wrong = {c.move: c.line[-1].state for c in question.choices if c.line and c.line[0].kind == "move"}
        assert wrong and set(wrong) == set(outcomes) - {in_order(answer.move)}
        for move, end in wrong.items():
            assert end.over and end.result.winner != seat, move
        assert verified.moments[-1].state.result.winner == seat


@pytest.mark.parametrize(
    ("claim", "verdicts"),
    [("wins: S", {"8♥": "draws", "6♥": "loses", "": "loses"}), ("turn: S", {})],
)
def test_a_wrong_move_is_called_a_loss_or_a_draw_only_after_a_proof(claim, verdicts, tmp_path):
    replay = f"""
game: perevodnoy
seats: [N, S]
position: {{trump: ♥, hands: {{N: J♠ 8♣ K♥, S: 6♠ 6♥ 8♥}}}}
steps:
  - N lead 8♣
  - expect: {{{claim}}}
  - {{move: S transfer 8♥, ask: true}}
"""
    _, quiz = Example(tmp_path, verify(parse(replay))).narrate("en")
    offers = [offer for offer in quiz.questions[0].offers if offer.frame in quiz.verdicts]
    assert {" ".join(map(str, offer.cards)): quiz.verdicts[offer.frame] for offer in offers} == verdicts
