"""The pluglet in someone else's MkDocs project. Its files are those that the manual gives."""

import logging
import re
from functools import partial
from pathlib import Path

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort
from playwright.sync_api import expect

from durak.computer.solver import Solver

DOCS = Path(__file__).parents[2] / "docs"
REPLAY = "replays/krugovoy/friday.yaml"


def from_manual(lang):
    page = (DOCS / lang / "manual/your-site.md").read_text(encoding="utf-8")
    files = dict(re.findall(r"^`([^`\n]+)`[^\n]*:\n\n```\w+\n(.*?)^```", page, re.MULTILINE | re.DOTALL))
    assert list(files) == ["mkdocs.yml", REPLAY, "docs/index.md"]
    return files


@pytest.fixture
def built(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")
        build(load_config("mkdocs.yml", strict=True))
        return tmp_path / "site"

    return run


@pytest.mark.parametrize(
    ("lang", "theme", "said"),
    [("en", "material", "Vera takes"), ("ru", "material", "Вера берёт"), ("ru", "mkdocs", "Вера берёт")],
)
def test_the_manuals_site_builds_and_its_example_can_be_stepped_through(built, browser, lang, theme, said):
    files = from_manual(lang)
    if theme == "mkdocs":
        files["mkdocs.yml"] = files["mkdocs.yml"].replace("material", theme).replace("language", "locale")
    site = built(
        files | {"docs/deep/er.md": files["docs/index.md"] + '\n{{ example("krugovoy/friday", "b") }}'}
    )
    with browser.new_context() as context:
        context.route(re.compile("^http"), lambda route: route.abort())  # The themes' fonts and highlighter.
        page = context.new_page()
        for address in ("index.html", "deep/er/index.html"):
            page.goto((site / address).as_uri())
            assert page.locator("script[src*='durak/viewer.js']").count() == 1
            viewer = page.locator("#friday")
            expect(viewer.locator(".dv-card")).to_have_count(6)
            expect(viewer.locator("#friday-4")).to_be_hidden()
            for _ in range(4):
                viewer.locator("[data-do=next]").click()
            expect(viewer.locator("#friday-4")).to_be_visible()
            expect(viewer.locator("#friday-4")).to_contain_text(said)
            expect(viewer.locator("#friday-4 .dv-rules")).not_to_be_empty()
            assert viewer.locator(".dv-rules a").count() == 0


def test_on_a_games_page_only_the_rules_that_it_states_are_links(built):
    page = (
        '{{ rule("common.beat") }}\n\n{{ example("friday") }}\n\n{{ options_table() }}\n\n{{ readings() }}\n'
    )
    files = from_manual("en") | {"docs/games/krugovoy.md": page}
    files["mkdocs.yml"] = files["mkdocs.yml"].replace("material", "mkdocs")
    html = (built(files) / "games/krugovoy/index.html").read_text(encoding="utf-8")
    targets = set(re.findall(r'href="#([^"]+)"', html))
    assert "common.beat" in targets
    assert targets <= set(re.findall(r'id="([^"]+)"', html))


@pytest.mark.parametrize("on_error_fail", ["true", "false"])
@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (REPLAY, "Boris beat K♣", "Boris beat 10♥", f"\n{REPLAY}:13: "),
        (
            "docs/index.md",
            "friday",
            "fridy",
            "\ndocs/index.md:5: example(): there is no replays/krugovoy/fridy",
        ),
        ("docs/index.md", '")', '", colour="red")', "\ndocs/index.md:5: example(): "),
    ],
)
def test_a_fault_stops_the_build_with_its_file_and_line(
    built, caplog, on_error_fail, file, old, new, message
):
    files = from_manual("en")
    files["mkdocs.yml"] = files["mkdocs.yml"].replace("material", "mkdocs")
    files["mkdocs.yml"] += f"      on_error_fail: {on_error_fail}\n"
    files[file] = files[file].replace(old, new)
    with caplog.at_level(logging.WARNING), pytest.raises(Abort):
        built(files)
    assert message in caplog.text
    assert "Traceback" not in caplog.text


def test_a_slip_in_an_old_replay_is_a_warning_which_stops_a_strict_build(built, caplog):
    files = from_manual("en")
    files["mkdocs.yml"] = files["mkdocs.yml"].replace("material", "mkdocs")
    files[REPLAY] = "source: Game #3\n" + files[REPLAY].replace("format: 2\n", "")
    with caplog.at_level(logging.WARNING), pytest.raises(Abort, match="1 warnings in strict mode"):
        built(files)
    assert f"{REPLAY}:1: Warning: “#3”" in caplog.text


def test_a_question_beyond_the_solver_stops_the_build_with_its_file_and_line(built, caplog, monkeypatch):
    monkeypatch.setattr("durak.frames.choices.Solver", partial(Solver, 1))
    files = from_manual("en")
    files["mkdocs.yml"] = files["mkdocs.yml"].replace("material", "mkdocs")
    files["docs/index.md"] = '{{ example("durak/ending", ask="S") }}'
    files["replays/durak/ending.yaml"] = (
        "game: durak\nseats: [S, N]\nposition: {trump: ♥, hands: {S: 6♣ A♥, N: 7♣}}\n"
        "steps:\n  - expect: {wins: S}\n  - S lead A♥\n"
    )
    with caplog.at_level(logging.WARNING), pytest.raises(Abort):
        built(files)
    assert "replays/durak/ending.yaml:6: The replies" in caplog.text and "Traceback" not in caplog.text
