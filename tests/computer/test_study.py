"""The stored figures are what the engine and its players produce today."""

from dataclasses import replace

import pytest

from durak.computer import expert, study, weighing
from durak.computer.players import POLICIES
from durak.games import GAMES

STORED = study.load()


@pytest.mark.parametrize("game", sorted({run.game for run in STORED}))
def test_a_game_s_figures_are_complete_and_fresh(game):
    advice = "run: python scripts/figures.py"
    assert game in GAMES, advice
    assert {run for run in STORED if run.game == game} == set(study.planned(game)), advice
    for run in study.planned(game):
        figures, check = STORED[run]
        assert figures.deals == run.deals >= (100 if run.policy == "expert" else 10_000)
        assert study.check_of(run, figures) == check, f"{run} is stale; {advice} {game}"


def test_the_check_notices_another_way_of_playing_and_an_edited_figure(monkeypatch):
    run = study.plain_runs("krugovoy")[0]
    figures, check = STORED[run]
    assert study.check_of(run, replace(figures, draws=figures.draws + 1)) != check
    monkeypatch.setitem(POLICIES, run.policy, POLICIES["random"])
    assert study.check_of(run, figures) != check


@pytest.mark.parametrize(
    "change",
    [(expert, "USUAL", expert.Effort(playing=expert.USUAL.playing + 1)), (weighing, "_OWN_WHIM", 0.2)],
    ids=["effort", "thinking"],
)
def test_the_check_notices_another_expert(monkeypatch, change):
    [run] = study.expert_runs("krugovoy")
    figures, check = STORED[run]
    assert study.check_of(run, figures) == check
    monkeypatch.setattr(*change)
    assert study.check_of(run, figures) != check


def test_the_file_is_as_the_command_writes_it():
    assert study.dumps(STORED) == study.FIGURES.read_text(encoding="utf-8")


def test_every_experiment_departs_from_the_default():
    comparisons = [each for game in GAMES for each in study.comparisons(game)]
    assert comparisons
    for experiment, usual, other in comparisons:
        assert usual.variant.changed_settings() == {}
        assert other.variant.changed_settings() == {experiment.option: experiment.value}
