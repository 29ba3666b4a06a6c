"""`durak review` marks the costly moves, tells proof from estimate, and writes a replay that holds."""

from random import Random

import durak
from durak.cli import main
from durak.computer import review
from durak.replays import load, verify
from durak.replays.model import Tried

# Two share a pack of 24, so each knows the other's hand. The play below is left to the computer.
DEAL = {"game": "podkidnoy", "seed": 2, "pack": 24}


def reviewed(tmp_path, record, *flags):
    record.save(tmp_path / "game.yaml")
    assert main(["review", str(tmp_path / "game.yaml"), "-o", str(tmp_path / "out.yaml"), *flags]) == 0
    return verify(load(tmp_path / "out.yaml"))


def test_a_random_player_s_mistakes_are_marked_and_the_game_is_unchanged(tmp_path, monkeypatch):
    monkeypatch.setattr(review, "_LOOK", 400)
    monkeypatch.setattr(review, "_SECOND_LOOK", 2000)
    record, rng = durak.Record.deal(**DEAL), Random(0)
    while not record.state.over:
        seat = record.state.turn
        record.play(durak.player("sensible" if seat else "random")(record.knowledge(seat), rng))
    verified = reviewed(tmp_path, record, "--seat", "S")
    assert durak.Record.load(tmp_path / "out.yaml").moves == record.moves
    steps = verified.replay.steps
    marked = [steps[index + 1] for index, step in enumerate(steps) if isinstance(step, Tried)]
    assert 1 <= len(marked) <= 3
    assert all(
        step.seat == 0 and step.note.texts["en"].startswith(("Proved:", "Estimated,")) for step in marked
    )


def test_nothing_is_called_proved_while_a_card_is_hidden(tmp_path):
    # Besides the two hands nothing is in play, but the player cannot know that: only an estimate is possible.
    record = durak.Record.from_position("podkidnoy", {"trump": "♥", "hands": ["6♣ A♥", "7♣"]})
    record.play("lead 6♣")
    record.play("beat 7♣")
    verified = reviewed(tmp_path, record)
    assert not verified.proved
    note = verified.replay.steps[1].note.texts["en"]
    assert note.startswith("Estimated,") and "Lead the ace of hearts" in note
