"""What the site says of simulated figures follows from them."""

import re
from dataclasses import replace
from pathlib import Path

import jinja2
import pytest

from durak.computer.simulation import Figures, Lengths
from durak.model.text import Verbatim
from durak.site.build.dry_run import read_outline
from durak.site.content.outline import Outline
from durak.site.content.project import Project
from durak.site.pages import findings, how_it_plays
from durak.site.pages.blocks import Blocks


def figures(*seats, moves=41, draws=0, wins=False, idle=0):
    deals = sum(seats) + draws
    lengths = Lengths(moves, moves, moves, moves, moves, moves * deals, moves * moves * deals)
    return Figures(deals, draws, 0, 0, (0,) * len(seats) if wins else seats, seats, idle, lengths)


def plain(words):
    return words.replace("\u00a0", " ")


def said(*tables, lang="en"):
    return plain(" ".join(text[lang] for text in findings.summary({len(each.wins): each for each in tables})))


def test_the_same_share_is_claimed_only_with_enough_deals():
    assert "no clear advantage or handicap" in said(figures(55, 45))
    assert "the dealer is better off, losing 45%" in said(figures(5500, 4500))


def test_a_large_share_is_bad_of_losses_and_good_of_wins():
    assert "the dealer is worse off, losing 60%" in said(figures(4000, 6000))
    assert "the dealer is better off, winning 60%" in said(figures(4000, 6000, wins=True))


def test_each_number_of_players_gets_its_own_verdict():
    tables = figures(5000, 5000), figures(2000, 2000, 2000, 4000, moves=62)
    assert said(*tables, lang="ru") == (
        "Когда играет компьютер, партия вдвоём длится ровно 41 ход, вчетвером — ровно 62. "
        "Вдвоём не видно, чтобы сдающему было легче или труднее. "
        "Вчетвером сдающему труднее: он проигрывает 40% партий, а не 25%."
    )
    assert "four players the dealer is worse off" in said(figures(6000, 4000), tables[1])


def test_a_second_verdict_of_the_same_kind_is_told_briefly():
    tables = figures(6000, 4000), figures(2700, 2700, 2600, 2000)
    assert said(*tables).endswith("With four players the dealer is also better off: 20% against 25%.")
    assert said(*tables, lang="ru").endswith("Вчетвером ему тоже легче: 20% вместо 25%.")


def test_a_small_difference_is_called_slight():
    assert "is slightly worse off, losing 51.5%" in said(figures(4850, 5150))
    assert "slightly" not in said(figures(4500, 5500))


def test_a_share_that_leaves_out_draws_says_so():
    drawn = figures(4000, 6000, draws=500)
    assert "60% of decided games" in said(drawn)
    assert "60% результативных партий" in said(drawn, lang="ru")


def test_a_median_is_exact_only_if_every_game_had_that_length():
    even = figures(50, 50)
    assert "exactly 41 moves" in said(even)
    assert "about 41 moves" in said(replace(even, lengths=even.lengths._replace(longest=42)))


@pytest.mark.parametrize(
    ("lengths", "told"),
    [
        ((35, 35, 35, 35, 35), "Все партии длились по 35 ходов."),
        ((30, 32, 32, 32, 90), "Не меньше восьми партий из десяти длятся ровно 32 хода."),
        ((47, 61, 69, 81, 238), "Восемь партий из десяти длятся от 61 до 81 хода."),
        ((46, 58, 64, 72, 159), "Восемь партий из десяти длятся от 58 до 72 ходов."),
    ],
)
def test_the_spread_of_lengths_is_a_sentence(lengths, told):
    assert plain(findings.spread(Lengths(*lengths, 0, 0)).ru) == told


def test_the_longer_of_two_games_is_named_first():
    names, short, long = (
        (Verbatim("A"), Verbatim("B")),
        figures(50, 50, moves=40),
        figures(50, 50, moves=60),
    )
    assert "A is 1.5 times as long as B" in findings.lengths_compared(2, names, long, short).en
    assert "B is 1.5 times as long as A" in findings.lengths_compared(2, names, short, long).en
    assert "do not clearly differ" in findings.lengths_compared(2, names, short, short).en


def test_a_seat_is_called_the_worst_only_if_it_is_clear_of_all_others():
    assert "seat 2 loses most often" in said(figures(2300, 3000, 2200, 2500))
    assert "most often" not in said(figures(2950, 3000, 1550, 2500))


def test_wins_on_another_s_move_are_told():
    assert "25% of wins come that way" in said(figures(500, 500, wins=True, idle=250))


@pytest.mark.parametrize(
    ("other", "told"),
    [
        (figures(5000, 5000), ["Nothing, for these players"]),
        (figures(5050, 4950), ["No clear change"]),
        (figures(4500, 4500, draws=1000), ["Draws: 0% → 10.0%"]),
        (figures(6000, 4000, moves=50), ["Mean moves: 41.0 → 50.0", "Dealer's losses: 50.0% → 40.0%"]),
    ],
)
def test_an_option_is_said_to_change_only_what_it_clearly_changes(other, told):
    assert [plain(each.en) for each in findings.changes(figures(5000, 5000), other)] == told


@pytest.mark.parametrize(
    ("plain_seats", "expert_seats", "told"),
    [
        ((6000, 4000), (140, 60), "holds with stronger play"),
        ((6000, 4000), (60, 140), "changes sides"),
        ((5000, 5000), (60, 140), "the seat does matter"),
        ((7000, 3000), (100, 100), "shrinks, and may be gone"),
        ((5500, 4500), (104, 96), "neither confirm"),
        ((5000, 5000), (104, 96), "neither seat is clearly better"),
    ],
)
def test_a_finding_is_confirmed_or_overturned_only_by_enough_experts_deals(plain_seats, expert_seats, told):
    words = plain(findings.under_expert(figures(*plain_seats), figures(*expert_seats)).en)
    assert f"the dealer lost {expert_seats[1] // 2}% of the decided games in 200 deals" in words
    assert told in words


def test_the_table_of_experts_has_a_row_only_for_a_game_that_they_played():
    project = Project(Path(), Path("docs"), ["podkidnoy", "mudak"])
    blocks = Blocks(project, Outline(project.game_page("mudak", "en"), "mudak"), "en", True)
    rows = re.findall(
        r'<th scope="row"><a [^>]*>(.*?)</a>', how_it_plays.EXTRA.macros["simulated_experts"](blocks)
    )
    assert rows == ["Throw-in Durak"]


@pytest.fixture
def navalka_unmeasured(monkeypatch):
    others = {run: each for run, each in how_it_plays._stored().items() if run.game != "navalka"}
    monkeypatch.setattr(how_it_plays, "_stored", lambda: others)


@pytest.mark.parametrize(
    ("name", "causes"),
    [
        ("games/polsky.md", []),
        ("games/navalka.md", ["navalka has no figures yet: run `python scripts/figures.py navalka`"]),
        ("history.md", ["this macro is for a game's page, games/<id>.md"]),
    ],
)
def test_the_section_needs_a_game_that_has_figures(navalka_unmeasured, tmp_path, name, causes):
    (tmp_path / "games").mkdir()
    (tmp_path / name).write_text("Text.\n{{ how_it_plays() }}\n")
    faults = read_outline(tmp_path / name, jinja2.Environment(), {}).faults
    assert [(each.line, each.cause.en) for each in faults] == [(2, f"how_it_plays(): {c}") for c in causes]


def test_a_game_without_figures_has_no_row_among_all_games(navalka_unmeasured):
    project = Project(Path(), Path("docs"), ["navalka", "polsky"])
    blocks = Blocks(project, Outline(project.game_page("navalka", "en"), "navalka"), "en", True)
    macros = how_it_plays.EXTRA.macros
    for name in ("simulated_lengths", "simulated_dealers"):
        assert "Navalka" not in macros[name](blocks)
        assert "Polish Durak" in macros[name](blocks)


@pytest.mark.parametrize("folder", ["", "ru"])
def test_every_measured_game_s_page_has_the_section(site_dir, folder):
    for game in {run.game for run in how_it_plays._stored()}:
        page = (site_dir / folder / "games" / game / "index.html").read_text(encoding="utf-8")
        assert 'id="how-it-plays"' in page, f"add {{{{ how_it_plays() }}}} to games/{game}.md"
        assert re.search(r'class="hip-note">(?:(?!</p>).)*href="../../how-they-play/"', page)
