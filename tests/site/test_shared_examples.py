"""An example is written once, and is verified under the rules of each page that shows it."""

import re
from pathlib import Path

import jinja2
import pytest

from durak.games import GAMES
from durak.replays import parse, verify
from durak.site.build.dry_run import read_outline
from durak.site.build.example_checks import check_addresses, check_examples_shown, check_replays
from durak.site.content.project import Project

# True of Throw-in Durak and false of Transfer Durak, where a seven passes the attack on.
NO_TRANSFER = """\
format: 2
game: podkidnoy
title: {en: No transfer, ru: Без перевода}
seats: [W, N]
position: {trump: ♦, hands: {W: 7♣ 8♥ 9♥, N: 7♠ 10♥}}
steps:
  - W lead 7♣
  - refuse: N transfer 7♠
    rule: durak.transfer
"""
LEAD = NO_TRANSFER.partition("  - refuse")[0]
PEREVODNOY = "docs/en/games/perevodnoy.md"


@pytest.fixture
def project(tmp_path, monkeypatch):
    """Makes a project of two replays and the pages given, which by default has only Transfer Durak."""
    monkeypatch.chdir(tmp_path)

    def make(files, games=("perevodnoy",), **options):
        replays = {"replays/podkidnoy/lead.yaml": LEAD, "replays/podkidnoy/no-transfer.yaml": NO_TRANSFER}
        for name, text in (replays | files).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")
        made = Project(tmp_path, tmp_path / "docs", games)
        for path in made.page_files():
            made.pages[path] = read_outline(path, jinja2.Environment(), {}, **options)
        return made

    return make


def faults(project):
    pages = project.pages.values()
    found = [fault for page in pages for fault in (*page.faults, *check_examples_shown(project, page))]
    return list(map(str, [*found, *check_addresses(project)]))


def test_a_borrowed_example_is_played_and_published_under_the_page_s_game(project):
    draft = project({PEREVODNOY: '{{ example("podkidnoy/lead") }}'})
    assert faults(draft) == []
    [page] = draft.pages.values()
    assert draft.examples_on(page)["lead"].game.id == "perevodnoy"
    assert draft.playable_replays() == {"perevodnoy/lead": LEAD.replace("podkidnoy", "perevodnoy").encode()}


@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_it_may_end_its_lines_in_any_way_and_name_its_game_further_down(project, line_end):
    text = f"# The game: any\n{LEAD}".replace("\n", line_end)
    draft = project({PEREVODNOY: '{{ example("podkidnoy/lead") }}', "replays/podkidnoy/lead.yaml": text})
    assert faults(draft) == []
    assert draft.playable_replays()["perevodnoy/lead"] == text.replace("podkidnoy", "perevodnoy").encode()


def test_one_that_is_false_there_is_reported_at_its_own_line_with_the_page(project):
    [fault] = faults(project({PEREVODNOY: '# Title\n\n{{ example("podkidnoy/no-transfer") }}'}))
    assert fault.startswith(
        f"replays/podkidnoy/no-transfer.yaml:8: under the rules of perevodnoy, as {PEREVODNOY}:3 shows it: "
    )
    assert "it is legal here" in fault


def test_one_that_is_false_everywhere_is_reported_once(project):
    files = {
        "replays/podkidnoy/no-transfer.yaml": LEAD + "  - N fly\n",
        "docs/en/games/podkidnoy.md": '{{ example("no-transfer") }}',
        PEREVODNOY: '{{ example("podkidnoy/no-transfer") }}',
    }
    [fault] = set(faults(project(files, GAMES)))
    assert fault.startswith("replays/podkidnoy/no-transfer.yaml:8: ")


def test_a_replay_that_only_another_game_s_page_shows_is_on_a_page(project):
    [fault] = check_replays(project({PEREVODNOY: '{{ example("podkidnoy/lead") }}'}, GAMES))
    assert (fault.path.name, fault.cause.id) == ("no-transfer.yaml", "build-replay-on-no-page")


def test_any_page_can_name_the_game_whose_rules_apply(project):
    own = {PEREVODNOY: '{{ example("podkidnoy/no-transfer", game="podkidnoy") }}'}
    assert faults(project(own, GAMES)) == []
    other = {"docs/en/index.md": '{{ example("podkidnoy/no-transfer", game="perevodnoy") }}'}
    [fault] = faults(project(other, GAMES))
    assert "as docs/en/index.md:1 shows it" in fault


def test_on_someone_else_s_site_a_replay_keeps_its_own_game(project):
    assert faults(project({PEREVODNOY: '{{ example("podkidnoy/no-transfer") }}'}, GAMES, guest=True)) == []


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"replays/perevodnoy/lead.yaml": ""}, "perevodnoy/lead already stands for replays/perevodnoy/lead"),
        ({"docs/en/a.md": '{{ example("podkidnoy/no-transfer", "lead", game="perevodnoy") }}'}, "stands for"),
        ({"docs/en/a.md": '{{ example("podkidnoy/lead", game="perevodnoi") }}'}, "did you mean perevodnoy?"),
        (
            {"replays/podkidnoy/lead.yaml": LEAD.replace("game:", '"game":')},
            "a line that starts with `game:`",
        ),
    ],
)
def test_what_cannot_be_borrowed_is_a_fault(project, files, words):
    found = faults(project({PEREVODNOY: '{{ example("podkidnoy/lead") }}'} | files))
    assert any(words in fault for fault in found), found


def test_every_released_address_plays_on_under_the_game_that_it_names(site_dir):
    published = site_dir / "assets/play/replays"
    if not published.exists():
        pytest.skip("The site was built without Pyodide.")
    pages = "".join(path.read_text(encoding="utf-8") for path in site_dir.rglob("*.html"))
    linked = set(re.findall(r'href="[^"]*\?from=([^"]+)"', pages))
    anchors = set(re.findall(r' id="([^"]+)"', pages))
    _, *lines = Path(__file__).with_name("released_replays.txt").read_text().splitlines()
    for game, *names in map(str.split, lines):
        for name in names:
            replay = parse((published / game / f"{name}.yaml").read_text(encoding="utf-8"))
            assert verify(replay).replay.variant.game.id == game
            assert f"{game}/{name}" in linked
            assert name in anchors
    assert [address for address in linked if not (published / f"{address}.yaml").is_file()] == []
