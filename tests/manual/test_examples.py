"""The examples of the manual and the README do what they show."""

import doctest
import io
import shlex
import shutil
from pathlib import Path

import pytest

from durak.cli import main
from durak.model.text import LANGUAGES
from durak.replays import load, verify
from durak.site.content.examples import Example, read_example
from manual.pages import ROOT, assert_shown, blocks, files, read, save_files, session

each_language = pytest.mark.parametrize("lang", LANGUAGES)


@pytest.fixture
def follow(tmp_path, monkeypatch, capsys):
    """Saves a page's files in an empty folder, and types its commands there."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", io.StringIO())

    def run(page):
        save_files(page, tmp_path)
        assert session(page)
        status = 0
        for line, shown in session(page):
            if line == "echo $?":
                assert status == int(shown)
                status = 0
                continue
            assert status == 0, f"the command before “{line}” failed"
            command, _, target = line.partition(" > ")
            program, *arguments = shlex.split(command)
            if program == "cat":
                printed = Path(*arguments).read_text(encoding="utf-8")
            else:
                assert program == "durak"
                status = main(arguments)
                printed = "".join(capsys.readouterr())
            if target:
                Path(target).write_text(printed, encoding="utf-8")
            else:
                assert_shown(shown, printed)
        assert status == 0

    return run


@each_language
@pytest.mark.parametrize("name", ["format", "commands"])
def test_a_page_s_commands_print_what_it_shows_and_its_replays_hold(follow, lang, name):
    page = read(lang, name)
    follow(page)
    assert len(files(page)) == len(blocks(page, "yaml"))
    for path in files(page).keys() - {"wrong.yaml"}:
        verify(load(path))


@each_language
def test_remembered_moves_become_an_example_that_the_macro_and_the_schema_line_fit(follow, lang):
    page = read(lang, "writing")
    follow(page)
    [replay] = map(Path, files(page))
    assert list(Example(replay, verify(load(replay))).faults()) == []
    assert blocks(page, "markdown") == [f'{{{{ example("{replay.stem}") }}}}\n']
    assert read_example(replay, "perevodnoy").game.id == "perevodnoy"
    assert not (ROOT / replay).exists()
    [comment] = blocks(page, "text")
    assert "$schema" in (replay.parent / comment.strip().partition("=")[2]).read_text(encoding="utf-8")


@each_language
@pytest.mark.parametrize("start", ["", "position: {trump: ♥}\n"])
def test_checking_moves_without_hands_points_to_reconstruct(tmp_path, capsys, lang, start):
    path = tmp_path / "moves.yaml"
    path.write_text(f"game: podkidnoy\nseats: [W, N]\n{start}steps: [W lead 6♣]\n", encoding="utf-8")
    assert main(["check", str(path), "--lang", lang]) == 1
    assert "durak reconstruct" in capsys.readouterr().out


@each_language
def test_the_python_sessions_give_what_they_show(lang):
    text = "\n".join(blocks(read(lang, "python"), "pycon"))
    outcome = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "python.md", None, 0))
    assert outcome.attempted and not outcome.failed


def test_the_readme_s_commands_print_what_it_shows(follow, tmp_path):
    shutil.copytree(ROOT / "replays/krugovoy", tmp_path / "replays/krugovoy")
    follow((ROOT / "README.md").read_text(encoding="utf-8"))


@each_language
def test_the_player_of_the_manual_is_measured_against_ours(follow, lang):
    follow(read(lang, "player"))
