"""Break a copy of the site in each way that must stop a build, and see plain MkDocs stop cleanly.

Most of a small build is start-up, so MkDocs runs in this process unless a test is about a command or edits the engine.
"""

import errno
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import threading
import urllib.error
import urllib.request
from pathlib import Path
from xml.etree import ElementTree

import mkdocs.utils
import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from durak.site.build import runner

pytestmark = pytest.mark.build

ROOT = Path(__file__).parent.parent.parent
EN, RU = "docs/en/games/krugovoy.md", "docs/ru/games/krugovoy.md"
PROBE = "replays/krugovoy/probe.yaml"
REPLAY = """\
format: 2
game: krugovoy
title: {en: A probe, ru: Проба}
seats: [W, N, E]
position:
  trump: ♦
  hands: {W: 7♣ 7♥, N: 6♣ 8♣, E: K♣ 10♥}
steps:
  - W lead 7♣
  - refuse: N beat 6♣
    rule: common.beat
  - move: N beat 8♣
    note: {en: Higher., ru: Старше.}
"""


class Copy:
    """The site cut down to one game, a bare home page and one more replay, so it stays quick to build."""

    def __init__(self, root, log):
        self.root, self.log = root, log
        self.environment = dict(os.environ)
        config = (ROOT / "mkdocs.yml").read_text()
        config = re.sub(r"\nnav:\n(?: .*\n)+", "\nnav: [index.md, games/*]\n", config)
        self.write("mkdocs.yml", config.replace("  - durak\n", "  - durak: {games: [krugovoy]}\n"))
        shutil.copytree(ROOT / "docs/assets", root / "docs/assets")
        for page in (EN, RU):
            text = re.sub(r"\]\([^)]*\.md[^)]*\)", "](../index.md)", (ROOT / page).read_text())
            self.write(page, text + '\n{{ example("probe") }}\n')
            self.write(page.replace("games/krugovoy", "index"), "# Durak\n\n## Games\n\n{{ game_list() }}\n")
        for replay in (ROOT / "replays/krugovoy").iterdir():
            if f'example("{replay.stem}"' in self.read(EN):
                self.write(replay.relative_to(ROOT), replay.read_text())
        self.write(PROBE, REPLAY)

    def read(self, name):
        return (self.root / name).read_text()

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text)

    def replace(self, name, old, new):
        """Returns the place of the change, as FILE:LINE."""
        place = self.place(name, old)
        self.write(name, self.read(name).replace(old, new, 1))
        return place

    def append(self, name, line):
        self.write(name, f"{self.read(name)}\n{line}\n")
        return f"{name}:{len(self.read(name).splitlines())}"

    def place(self, name, text):
        lines = self.read(name).splitlines()
        return next(f"{name}:{number}" for number, line in enumerate(lines, 1) if text.strip() in line)

    def drop_examples(self, condition):
        for replay in (self.root / "replays/krugovoy").iterdir():
            if condition(replay.read_text()):
                replay.unlink()
                for page in (EN, RU):
                    self.replace(page, f'{{{{ example("{replay.stem}") }}}}', "")

    def with_own_engine(self):
        shutil.copytree(ROOT / "engine", self.root / "engine")
        self.environment["PYTHONPATH"] = str(self.root / "engine")
        self.environment.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each process would compile it again.

    def start(self, *command):
        output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        return subprocess.Popen(
            [sys.executable, "-m", *command], cwd=self.root, env=self.environment, **output
        )

    def run(self, *command):
        with self.start(*command) as process:
            output = process.communicate()[0]
        assert "Traceback" not in output, output
        return process.returncode, output

    def faults(self):
        """Build without --strict. Returns each fault's line of the report."""
        if (self.root / "engine").exists():
            status, output = self.run("mkdocs", "build", "-q")
            assert status == 1, output
        else:
            with pytest.raises(Abort):
                build(load_config())
            output = "\n".join(self.log.messages)
        return re.findall(r"^\S+:\d+: .*", output, re.MULTILINE)

    def fails_with(self, *expected):
        """Each (place, words) is one fault, and there are no others."""
        faults = self.faults()
        for place, words in expected:
            assert any(fault.startswith(f"{place}:") and words in fault for fault in faults), (
                place,
                words,
                faults,
            )
        assert len(faults) == len(expected), faults


@pytest.fixture
def copy(tmp_path, caplog, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("NO_MKDOCS_2_WARNING", "1")
    for name in ("DURAK_GAMES", "DURAK_LANG", "DURAK_SITE_URL"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(runner, "config_file", lambda: tmp_path / "mkdocs.yml")
    return Copy(tmp_path, caplog)


def test_the_unbroken_copy_builds_even_with_links_to_what_the_draft_leaves_out(copy):
    copy.environment["DURAK_SITE_URL"] = "https://example.org/durak"
    for page in (EN, RU):
        copy.append(
            page, '[Pairs](s-par.md#any), [a step](#other-2)\n\n{{ example("s-par/other", game="s-par") }}'
        )
    status, output = copy.run("mkdocs", "build", "--strict")
    assert status == 0, output
    assert "Проба" in copy.read("site/ru/games/krugovoy/index.html")
    listed = {place.text for place in ElementTree.parse("site/sitemap.xml").iterfind(".//{*}loc")}
    pages = ("", "ru/", "games/krugovoy/", "ru/games/krugovoy/")
    assert listed == {f"https://example.org/durak/{page}" for page in pages}
    assert re.findall('<a href="(.*?)"', copy.read("site/404.html")) == ["/durak/", "/durak/ru/"]


def test_without_the_site_s_address_there_is_no_sitemap(site_dir):
    assert not list(site_dir.rglob("sitemap*"))


@pytest.mark.parametrize("command", ["build --dirty", "serve --dirty", "serve --dirtyreload"])
def test_a_dirty_build_is_refused(copy, monkeypatch, command):
    monkeypatch.setattr(sys, "argv", ["mkdocs", *command.split()])
    assert copy.faults() == []
    assert "Leave out --dirty" in copy.log.text


def test_a_false_replay_stops_the_build_at_its_line(copy):
    copy.fails_with((copy.replace(PROBE, "move: N beat 8♣", "move: N beat 6♣"), "6♣"))


def test_a_replay_on_no_page_stops_the_build(copy):
    copy.write("replays/krugovoy/orphan.yaml", REPLAY)
    copy.fails_with(("replays/krugovoy/orphan.yaml:1", "on no page"))


def test_a_refusal_that_names_no_rule_stops_the_build(copy):
    copy.replace(PROBE, "    rule: common.beat\n", "")
    copy.fails_with((copy.place(PROBE, "refuse"), "rule: common.beat"))


def test_an_example_that_shows_no_rule_or_has_an_empty_side_line_stops_the_build(copy):
    idle = "replays/krugovoy/idle.yaml"
    copy.write(idle, REPLAY.partition("steps:")[0] + "steps:\n  - expect: {over: false}\n")
    for page in (EN, RU):
        copy.append(page, '{{ example("idle") }}')
    copy.fails_with(
        (f"{idle}:1", "shows no rule"),
        (copy.append(PROBE, "  - try: []"), "`try` has no steps"),
        (copy.append(PROBE, "  - try: [E beat K♣, try: []]"), "`try` has no steps"),
    )


def test_a_rule_that_the_page_does_not_state_stops_the_build(copy):
    for page in (EN, RU):
        copy.replace(page, '{{ rule("common.beat") }}', "")
    copy.fails_with((EN, "common.beat is not stated"), (RU, "common.beat is not stated"))


def test_a_rule_without_an_example_stops_the_build(copy):
    copy.drop_examples(lambda text: text != REPLAY)
    faults = "\n".join(copy.faults())
    place = copy.place(EN, 'rule("krugovoy.take")')
    assert f"{place}: the rule krugovoy.take has no example" in faults
    assert "common.beat has no example" not in faults


def test_an_option_value_needs_an_example_that_would_be_false_without_it(copy):
    copy.drop_examples(lambda text: "must_beat: false" in text)
    copy.append(PROBE, "options: {must_beat: false}")
    expected = f"{copy.place(EN, 'options_table()')}: the option must_beat: false has no example"
    assert any(fault.startswith(expected) for fault in copy.faults())


def test_a_page_in_one_language_stops_the_build(copy):
    copy.write("docs/en/extra.md", "# Extra\n")
    copy.write("docs/ru/index.md", "\n")
    (copy.root / EN).unlink()
    copy.fails_with(
        ("docs/en/extra.md:1", "no Russian version"),
        ("docs/ru/index.md:1", "Russian page is empty"),
        (f"{RU}:1", "no English version"),
    )


def test_a_replay_s_title_or_note_in_one_language_stops_the_build(copy):
    copy.fails_with(
        (copy.replace(PROBE, "{en: A probe, ru: Проба}", "A probe"), "title"),
        (copy.replace(PROBE, "en: Higher., ", ""), "note lacks English"),
    )


def test_languages_that_differ_in_examples_or_in_the_order_of_rules_stop_the_build(copy):
    copy.replace(RU, '{{ example("probe") }}', "")
    first, second = re.findall(r'rule\("[^"]+"\)', copy.read(RU))[:2]
    copy.replace(RU, second, first)
    copy.fails_with(
        (copy.replace(RU, first, second), "another order"),
        (copy.place(EN, 'example("probe")'), f"not on {RU}"),
    )


def test_broken_links_and_anchors_stop_the_build(copy):
    copy.fails_with(
        (copy.append(EN, "[No page](whist.md)"), "broken link: whist.md"),
        (copy.append(EN, "[No step](#probe-9)"), "broken anchor: this page has no #probe-9"),
        (
            copy.append("docs/ru/index.md", "[Нет](games/krugovoy.md#nope)"),
            "broken anchor: krugovoy.md has no #nope",
        ),
    )


def test_a_rule_stated_only_inside_a_comment_stops_the_build(copy):
    place = copy.replace(RU, '{{ rule("common.beat") }}', '<!-- {{ rule("common.beat") }} -->')
    assert any(fault.startswith(f"{place}: common.beat is not on the page") for fault in copy.faults())


def test_every_misused_macro_is_reported_in_one_build(copy):
    copy.fails_with(
        (copy.append(EN, '{{ rule("common.bet") }}'), "did you mean common.beat?"),
        (copy.append(EN, '{{ rule("common.beat") }}'), "already stated"),
        (copy.append(EN, "{{ rule() }}"), "missing"),
        (copy.append(EN, "{{ example(3) }}"), "text in quotes"),
        (copy.append(EN, '{{ example("probe") }}'), "#probe is taken"),
        (copy.append(EN, '{{ example("probes") }}'), "there is no replays/krugovoy/probes.yaml"),
        (copy.append(EN, "{{ nonsense() }}"), "'nonsense' is undefined"),
        (copy.append(RU, "{{ readings }}"), "needs its brackets"),
        (copy.append("docs/en/index.md", "{{ readings() }}"), "for a game's page"),
        (copy.append("docs/ru/index.md", '{{ example("x" }}'), "miswritten"),
    )


def test_a_title_in_the_menu_without_words_stops_the_build(copy):
    copy.fails_with((copy.replace("mkdocs.yml", "[index.md,", "[news: index.md,"), "add `.news`"))


def test_a_broken_message_that_the_configuration_needs_stops_the_build_at_its_line(copy):
    copy.with_own_engine()
    place = copy.replace("engine/durak/locales/ru/site-config.ftl", ".name = Дурак", ".name = { $ }")
    copy.fails_with((place, "not valid Fluent"))


def test_a_fault_in_a_message_that_no_page_shows_stops_the_build(copy):
    copy.with_own_engine()
    place = copy.replace("engine/durak/locales/ru/figures.ftl", "для игры { $game }", "для игры { $igra }")
    copy.fails_with((place, "has $igra here"), (place, "is given no $igra"))


def test_a_broken_message_that_the_command_or_the_report_needs_is_told_at_its_line(copy):
    copy.with_own_engine()
    places = [
        copy.replace(f"engine/durak/locales/en/{name}.ftl", f"{message} =", f"{message} = }}")
        for name, message in (("cli/help", "help-durak"), ("build", "build-fault-count"))
    ]
    status, output = copy.run("durak", "build", "site")
    assert status == 1 and "Traceback" not in output
    assert all(f"{place}: this is not valid Fluent" in output for place in places)


def test_faults_are_told_in_the_language_asked_for(copy):
    copy.with_own_engine()
    copy.write("docs/en/extra.md", "# Extra\n")
    place = copy.replace(PROBE, "move: N beat 8♣", "move: N beat 6♣")
    status, output = copy.run("durak", "build", "site", "--lang", "ru")
    assert status == 1
    assert "На сайте 2 ошибки:\ndocs/en/extra.md:1: страница не переведена на русский: " in output
    assert f"\n{place}: Ход «N beat 6♣» невозможен." in output
    assert output.endswith("В папке site ничего не изменилось.\n")


def test_durak_build_takes_over_from_mkdocs_and_a_failed_one_leaves_the_old_site_whole(copy):
    def contents():
        return {path: path.read_bytes() for path in Path("site").rglob("*") if path.is_file()}

    build(load_config())
    copy.write("site/CNAME", "mine")
    runner.build(Path("site"))
    before = contents()
    place = copy.append(RU, "[No page](whist.md)")
    with pytest.raises(runner.SiteError, match="Nothing in site was changed"):
        runner.build(Path("site"))
    assert f"\n{place}: broken link" in copy.log.text
    assert contents() == before
    assert copy.read("site/CNAME") == "mine"


def test_a_disk_that_fills_in_the_russian_pass_is_told_and_later_builds_still_clean_their_folder(
    copy, monkeypatch
):
    cleaning, write_file = mkdocs.utils.clean_directory, mkdocs.utils.write_file

    def write_all_but_russian(content, path):
        if "ru" in Path(path).parts:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        write_file(content, path)

    monkeypatch.setattr(mkdocs.utils, "write_file", write_all_but_russian)
    with pytest.raises(runner.SiteError, match=r"Cannot write the site to site: .*Nothing there was changed"):
        runner.build(Path("site"))
    assert not Path("site").exists()
    assert mkdocs.utils.clean_directory is cleaning


class Server:
    def __init__(self, process, port):
        self.process, self.port = process, port

    def get(self, address):
        """Without the script that reloads it, which differs each time."""
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(f"http://127.0.0.1:{self.port}/{address}", timeout=120) as response:
            return re.sub(r"(?s)<script>\s*var livereload.*?</script>", "", response.read().decode())

    def wait_for(self, words):
        for line in self.process.stdout:
            assert "Traceback" not in line
            if words in line:
                return
        pytest.fail(f"serve ended before saying {words!r}")


@pytest.fixture
def server(copy):
    """`durak serve` on the copy, which gains its own engine, a page in the menu and one that is not."""
    copy.with_own_engine()
    copy.replace("mkdocs.yml", "[index.md,", "[index.md, notes.md,")
    for lang in ("en", "ru"):
        copy.write(f"docs/{lang}/notes.md", f"# *Notes* {lang} {{#notes}}\n")
        copy.write(f"docs/{lang}/old.md", "# Old\n")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    # A shell's background job ignores Ctrl+C, and the server would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with copy.start("durak", "serve", "--port", str(port)) as process:
        watchdog = threading.Timer(180, process.kill)
        watchdog.start()
        try:
            started = Server(process, port)
            started.wait_for("Serving on")
            yield started
        finally:
            process.send_signal(signal.SIGINT)
            process.wait()
            watchdog.cancel()


def test_serve_shows_each_edit_at_once_outlives_faults_and_settles_as_a_clean_build(copy, server):
    english, russian = "games/krugovoy/", "ru/games/krugovoy/"
    # While this fault stands no build of the whole site succeeds, so whatever changes is a preview's work.
    copy.write("replays/krugovoy/orphan.yaml", REPLAY)
    place = copy.replace(PROBE, "move: N beat 8♣", "move: N beat 6♣")
    assert "A probe" in server.get(english)
    server.wait_for(f"{place}:")
    server.wait_for("replays/krugovoy/orphan.yaml:1:")
    server.wait_for("Still serving")

    module = "engine/durak/games/__init__.py"
    sound = copy.read(module)
    place = copy.append(module, "def broken(:")
    server.wait_for(f"{place}: SyntaxError")
    assert "A probe" in server.get(english) and server.get("assets/every-page.css")
    copy.write(module, sound)

    copy.write(PROBE, REPLAY.replace("A probe", "Mended"))
    assert "Mended" in server.get(english)
    copy.replace("engine/durak/locales/ru/site-config.ftl", "Текст — по лицензии", "Новые слова")
    assert "Новые слова" in server.get(russian)
    copy.append("engine/durak/site/pages/macros.py", "MACROS['shout'] = lambda blocks: 'A new macro'")
    copy.append(EN, "{{ shout() }}")
    previews = {address: server.get(address) for address in (english, russian, "", "ru/")}
    assert "A new macro" in previews[english]
    assert "Notes ru" in previews[russian]
    assert "{%" not in server.get("sitemap.xml")

    for name in ("docs/en/old.md", "docs/ru/old.md", "replays/krugovoy/orphan.yaml"):
        (copy.root / name).unlink()
    server.wait_for("with no faults")
    assert {address: server.get(address) for address in previews} == previews
    assert "A new macro" in server.get("search/en.js")
    with pytest.raises(urllib.error.HTTPError, match="404"):
        server.get("ru/old/")
