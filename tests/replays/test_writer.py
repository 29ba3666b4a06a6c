"""What the writer writes, the reader reads back the same."""

from dataclasses import replace
from pathlib import Path

import pytest

from durak.model.errors import DurakError
from durak.replays import find_replays, load, parse, verify
from durak.replays.model import Prose
from durak.replays.writer import replay_text, write_file

REPLAYS = Path(__file__).parents[2] / "replays"


def shown(replay):
    return [
        (moment.kind, moment.seat, moment.move, moment.events, moment.note and moment.note.texts)
        for moment in verify(replay).moments
    ]


@pytest.mark.parametrize(
    "path", find_replays(REPLAYS)[::9], ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_a_replay_written_again_shows_the_same(path):
    replay = load(path)
    text = replay_text(replay.variant, replay.layout, replay.steps, implied_passes=replay.implied_passes)
    assert shown(parse(text)) == shown(replay)


@pytest.mark.parametrize(
    "name", ["null", "No", "3", "a,b", "#1", "*x", "{{x}}", "a:", "-", "'", '"\\', "Юг", "~"]
)
def test_any_seat_name_and_any_text_survive(name):
    replay = parse(
        "{game: krugovoy, seats: A B, position: {trump: ♦, lead: A, hands: {A: 6♣ 7♣, B: 8♣}}, steps: [A lead 6♣]}"
    )
    title = Prose({"en": f"{name}: yes # no", "ru": f"[{name}]"}, 0)
    again = parse(
        replay_text(replay.variant, replace(replay.layout, seats=(name, "B")), replay.steps, title=title)
    )
    assert again.layout.seats == (name, "B")
    assert again.title.texts == title.texts
    assert shown(again) == shown(replay)


def test_a_claimed_move_is_written_in_canonical_spelling():
    start = "game: durak, seats: A B, position: {trump: ♦, hands: {A: K♣, B: 8♣}}"
    replay = parse(f"{{{start}, steps: [expect: {{only_win: leads Kc}}]}}")
    assert "{only_win: lead K♣}" in replay_text(replay.variant, replay.layout, replay.steps)


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "a.yaml"
    write_file(path, "old")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(DurakError, match="No space left"):
        write_file(path, "new")
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("a.yaml", "old")]
