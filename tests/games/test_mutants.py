"""Changes to the engine that contradict a stated rule must make one of the site's examples false.

scripts/mutants.py measures this over a large sample. These few are cheap enough to try on every run.
"""

import importlib
import sys
from functools import cache
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="each change is loaded in a limited fork")

ROOT = Path(__file__).resolve().parents[2]
#: The game whose examples must notice, the file, its text, and what replaces that text.
CHANGES = {
    "the others draw anticlockwise": (
        "podkidnoy",
        "bout/play.py",
        "return *at.others, at.defender",
        "return at.attacker, *reversed(at.others[1:]), at.defender",
    ),
    "one card makes epaulettes": ("podkidnoy", "bout/play.py", "len(unbeaten) > 1", "len(unbeaten) > 0"),
    "with no trumps the dealer leads": (
        "podkidnoy",
        "bout/modern.py",
        "seat = 0",
        "seat = 0 if lowest else len(at.hands) - 1",
    ),
    "showing ignores the new defender's hand": (
        "podkidnoy",
        "bout/transfer.py",
        "self.showing and not at.beats and self.limit(at).room(at, heir) >= 0",
        "self.showing and not at.beats",
    ),
    "the two counts lowest for starting": ("shithead", "shedding/play.py", "TWO: ACE + 1", "TWO: TWO"),
}


@pytest.fixture(scope="module")
def false_examples():
    """Gives the names of a game's examples that are false once a file of the games has another text."""
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(ROOT / "scripts")
        examples, loading, playing, processes = (
            importlib.import_module(f"mutation.{name}")
            for name in ("examples", "loading", "playing", "processes")
        )

        @cache
        def examples_of(game):
            files = (file for file in (ROOT / "replays" / game).iterdir() if "puzzle" not in file.name)
            return {file.stem: examples.example(file) for file in files}

        def find(game, path, source):
            shown = examples_of(game)

            def try_them(changed):
                loading.load_engine(changed)
                return [name for name, example in shown.items() if not playing.holds(example)]

            [names] = processes.each_in_a_fork(try_them, [{path: source}], 1)
            return names

        yield find


@pytest.mark.parametrize("change", CHANGES)
def test_an_example_catches_the_change(false_examples, change):
    game, name, old, new = CHANGES[change]
    path = ROOT / "engine/durak/games" / name
    source = path.read_text(encoding="utf-8")
    assert source.count(old) == 1, "the engine was rewritten: make the same change to its new text"
    assert false_examples(game, path, source.replace(old, new))


@pytest.mark.parametrize("game", sorted({game for game, *_ in CHANGES.values()}))
def test_loading_the_engine_afresh_falsifies_nothing_by_itself(false_examples, game):
    path = ROOT / "engine/durak/games/core/play.py"
    assert false_examples(game, path, path.read_text(encoding="utf-8")) == []
