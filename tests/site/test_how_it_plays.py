"""What the site says of simulated figures follows from them."""

import re
from pathlib import Path

import pytest

from durak.analysis.simulation import Figures, Lengths
from durak.site import findings
from durak.site.blocks import Blocks
from durak.site.extras import how_it_plays
from durak.site.outline import Outline
from durak.site.project import Project


def figures(*seats, moves=41, draws=0, wins=False, idle=0):
    deals = sum(seats) + draws
    lengths = Lengths(moves, moves, moves, moves, moves, moves * deals, moves * moves * deals)
    return Figures(deals, draws, 0, 0, (0,) * len(seats) if wins else seats, seats, idle, lengths)


def said(*tables, lang="en"):
    return " ".join(text[lang] for text in findings.summary({len(each.wins): each for each in tables}))


def test_the_same_share_is_claimed_only_with_enough_deals():
    assert "neither an advantage nor a handicap" in said(figures(55, 45))
    assert "the dealer is favoured, losing 45%" in said(figures(5500, 4500))


def test_a_large_share_is_bad_of_losses_and_good_of_wins():
    assert "the dealer is worse off, losing 60%" in said(figures(4000, 6000))
    assert "the dealer is favoured, winning 60%" in said(figures(4000, 6000, wins=True))


def test_each_number_of_players_gets_its_own_verdict():
    tables = figures(5000, 5000), figures(2000, 2000, 2000, 4000, moves=62)
    assert said(*tables, lang="ru") == (
        "Партия вдвоём обычно занимает 41 ход, вчетвером — 62. Вдвоём сдача заметной роли не играет; "
        "вчетвером сдавать невыгодно: сдающему достаётся 40% проигрышей вместо 25%."
    )
    assert "four players the dealer is worse off" in said(figures(6000, 4000), tables[1])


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
    assert [each.en.replace("\u00a0", " ") for each in findings.changes(figures(5000, 5000), other)] == told


def test_a_game_without_figures_has_no_section_and_no_row(monkeypatch):
    project = Project(Path(), Path("docs"), ["navalka", "polsky"])
    blocks = Blocks(project, Outline(project.game_page("navalka", "en"), "navalka"), "en", True)
    macros = how_it_plays.EXTRA.macros
    assert macros["how_it_plays"](blocks).startswith("## How it plays {#how-it-plays}")
    others = {run: each for run, each in how_it_plays._stored().items() if run.game != "navalka"}
    monkeypatch.setattr(how_it_plays, "_stored", lambda: others)
    assert macros["how_it_plays"](blocks) == ""
    for name in ("simulated_lengths", "simulated_dealers"):
        assert "Navalka" not in macros[name](blocks)
        assert "Polish Durak" in macros[name](blocks)


@pytest.mark.parametrize("folder", ["", "ru"])
def test_every_measured_game_s_page_has_the_section(site_dir, folder):
    for game in {run.game for run in how_it_plays._stored()}:
        page = (site_dir / folder / "games" / game / "index.html").read_text(encoding="utf-8")
        assert 'id="how-it-plays"' in page, f"add {{{{ how_it_plays() }}}} to games/{game}.md"
        assert re.search(r'class="hip-note">(?:(?!</p>).)*href="../../how-they-play/"', page)
