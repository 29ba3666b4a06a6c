"""A game with zones and a move word of its own needs no edit elsewhere. Its files are in `toy_game/`."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

ROOT, TOY = Path(__file__).parents[2], Path(__file__).parent / "toy_game"
BURYING = "replays/cellar/burying.yaml"

pytestmark = pytest.mark.build


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """A copy of the project with the toy's files added. None of them takes the place of another."""
    root = tmp_path_factory.mktemp("toy")
    for folder in ("docs", "engine", "replays"):
        shutil.copytree(ROOT / folder, root / folder)
    for name in ("mkdocs.yml", "package.json", "package-lock.json"):
        shutil.copy(ROOT / name, root / name)
    assert not [path for path in TOY.rglob("*.*") if (root / path.relative_to(TOY)).exists()]
    shutil.copytree(TOY, root, dirs_exist_ok=True)
    return root


def durak(project, *arguments, status=0):
    environment = os.environ | {"PYTHONPATH": str(project / "engine"), "DURAK_GAMES": "cellar"}
    command = [sys.executable, "-m", "durak", *arguments]
    done = subprocess.run(command, cwd=project, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def visit(project, browser, serve):
    """Opens a page of the draft, and fails if a script raises."""
    durak(project, "build", "draft")
    address, errors = serve(project / "draft"), []
    with browser.new_context(reduced_motion="reduce") as context:
        context.add_init_script("localStorage.setItem('durak.play.pace', 0)")
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))

        def opened(path):
            page.goto(address + path)
            return page

        yield opened
    assert not errors


def faces(root, zone):
    """The cards in a zone; "" for one that lies face down."""
    return root.locator(f"[data-at={zone}]").evaluate_all("cards => cards.map(card => card.dataset.card)")


def test_its_replays_are_checked_with_claims_about_its_zones(project):
    assert "All hold" in durak(project, "check", "replays/cellar")
    text = (project / BURYING).read_text(encoding="utf-8")
    (project / "false.yaml").write_text(text.replace("cellar: {S: 6♣,", "cellar: {S: K♠,"), encoding="utf-8")
    assert "false.yaml:12:" in durak(project, "check", "false.yaml", status=1)


def test_its_move_word_and_its_zones_are_formatted(project):
    text = (project / BURYING).read_text(encoding="utf-8")
    typed = text.replace("S bury 6♣", "S прячет 6c").replace("N: 7♥", "N: 7h").replace("J♣ Q♣", "Jc Qc")
    (project / "typed.yaml").write_text(typed, encoding="utf-8")
    durak(project, "fmt", "typed.yaml")
    assert (project / "typed.yaml").read_text(encoding="utf-8") == text


def test_its_zones_add_keys_to_the_exported_frames(project):
    view = json.loads(durak(project, "show", "--json", BURYING))["frames"][1]["view"]
    assert (view["cellar"], view["widow"]) == ([["6♣"], ["7♥"]], ["J♣", "Q♣", "K♣"])


def test_the_viewer_draws_its_zones_and_keeps_their_secrets(visit):
    example = visit("games/cellar/#burying-1").locator("#burying")
    sentence, move = example.locator("#burying-1"), example.locator(".dv-moves a").nth(1)
    expect(sentence).to_contain_text("South buries the six of clubs.", use_inner_text=True)
    expect(move).to_contain_text("S buries 6♣", use_inner_text=True)
    expect(example.locator("[data-area=zone-widow]")).to_have_text("Widow")
    assert [faces(example, zone) for zone in ("cellar-0", "cellar-1", "widow")] == [["6♣"], ["7♥"], [""] * 3]

    example.locator("select").select_option(label="As North sees it")
    expect(sentence).to_contain_text("South buries one card.", use_inner_text=True)
    expect(move).to_have_text("S buries", use_inner_text=True)
    assert [faces(example, zone) for zone in ("cellar-0", "cellar-1")] == [[""], ["7♥"]]
    assert "6♣" not in example.locator(".dv-table").get_attribute("aria-label")


def test_it_is_played_on_the_play_page(visit, project):
    if not (project / "draft/assets/play/runtime.json").exists():
        pytest.skip("The site was built without Pyodide: install npm.")
    page = visit("ru/play/?from=cellar/burying&step=0")
    game = page.locator(".pl-game")

    def tap(card):
        page.locator(f".pl-picks [data-value='{card}']").click(position={"x": 10, "y": 20}, timeout=120_000)

    tap("6♣")
    game.get_by_role("button", name="Спрятать шестёрку треф").click()
    expect(game.locator(".pl-log")).to_contain_text("Юг прячет шестёрку треф.")
    assert [faces(game, zone) for zone in ("cellar-0", "cellar-1", "widow")] == [["6♣"], [""], [""] * 3]
    tap("K♠")
    expect(game.locator(".pl-log")).to_contain_text("Север берёт короля пик.")
    tap("A♠")
    expect(game.locator(".pl-prompt")).to_contain_text("Вы выиграли!")
