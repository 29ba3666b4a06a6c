"""Replays are verified once for each content, and the macros need no more than mkdocs-macros."""

import subprocess
import sys

import pytest

from durak.site.content import examples

REPLAY = """\
game: krugovoy
title: {en: "<b>{{ 6 * 7 }}</b> *lead*", ru: Ход}
seats: [W, E]
position: {trump: ♦, hands: {W: 7♣ 7♥, E: K♣ 10♥}}
steps: [W lead 7♣]
"""


def test_only_a_replay_whose_content_changed_is_verified_again(tmp_path, monkeypatch):
    verified, verify = [], examples.verify
    monkeypatch.setattr(examples, "verify", lambda replay: verified.append(replay.path) or verify(replay))
    kept, edited = tmp_path / "kept.yaml", tmp_path / "edited.yaml"
    for lead in ("7♣", "7♥"):
        kept.write_text(REPLAY)
        edited.write_text(REPLAY.replace("lead 7♣", f"lead {lead}"))
        examples.read_example(kept)
        assert examples.read_example(edited).narrate("en")[0].frames[1].move.cards[0].name == lead
    assert verified == [str(kept), str(edited), str(edited)]


@pytest.mark.build
def test_a_project_without_our_plugin_can_show_its_own_replay_whose_title_stays_text(tmp_path):
    files = {
        "mkdocs.yml": "site_name: Mine\nplugins: [macros: {modules: [durak.macros]}]\n",
        "docs/index.md": '# Mine\n\n{{ example("krugovoy/mine") }}\n',
        "replays/krugovoy/mine.yaml": REPLAY,
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "--strict"], cwd=tmp_path, check=True)
    page = (tmp_path / "site/index.html").read_text()
    assert 'id="mine-1"' in page
    assert "&lt;b&gt;{{ 6 * 7 }}&lt;/b&gt; *lead*" in page
