"""The charts of "How it plays", on a game's page and across games, from the stored simulations."""

from functools import cache, partial

from durak.computer import study
from durak.computer.estimates import CONFIDENCE
from durak.computer.players import MOVE_CAP, POLICIES
from durak.computer.simulation import Figures, Run
from durak.games import GAMES
from durak.language.numbers import bounds, decimal, percent, whole
from durak.model.errors import DurakError
from durak.model.text import Message
from durak.site.content.outline import Outline
from durak.site.pages import findings
from durak.site.pages.blocks import Blocks
from durak.site.pages.extras import Extra
from durak.site.pages.reference import named_game

_USUAL = Run._field_defaults


@cache
def _stored() -> dict[Run, Figures]:
    return {run: entry.figures for run, entry in study.load().items()}


def _tables(game: str) -> findings.Tables:
    return {run.players: _stored()[run] for run in study.plain_runs(game) if run in _stored()}


def _experiments(game: str) -> list[dict[str, object]]:
    options, stored = {option.name: option for option in GAMES[game].options}, _stored()
    return [
        {
            "experiment": experiment,
            "option": options[experiment.option],
            "changes": findings.changes(stored[usual], stored[other]),
        }
        for experiment, usual, other in study.comparisons(game)
        if usual in stored and other in stored
    ]


def _with_experts(game: str) -> list[tuple[Figures, Figures]]:
    """The figures of sensible players and those of experts at the same table, if the game has both."""
    runs = (run for run in study.expert_runs(game) if run in _stored())
    return [(_tables(game)[run.players], _stored()[run]) for run in runs]


def _render(blocks: Blocks, block: str, **values: object) -> str:
    lang = blocks.lang
    return blocks.render(
        "how-it-plays.html",
        block,
        **{spell.__name__: partial(spell, lang=lang) for spell in (bounds, decimal, percent, whole)},
        findings=findings,
        styles=blocks.asset("assets/how-it-plays.css"),
        usual=_USUAL,
        policies=POLICIES,
        confidence=CONFIDENCE,
        cap=MOVE_CAP,
        **values,
    )


def _check_has_figures(page: Outline) -> None:
    if page.game is None:
        raise DurakError(Message("build-macro-needs-game-page"))
    if not _tables(page.game):
        raise DurakError(Message("figures-missing", game=page.game))


def _how_it_plays(blocks: Blocks) -> str:
    """The section of a game's page, heading and all."""
    game = blocks.page.game
    assert game is not None
    tables = _tables(game)
    page = blocks.project.docs / blocks.lang / "how-they-play.md"
    across = blocks.url(page) if page in blocks.project.pages else None
    body = _render(
        blocks,
        "game",
        tables=tables,
        with_experts=_with_experts(game),
        games=[{"url": "", "experiments": _experiments(game)}],
        across=across,
    )
    return f"## {Message('figures-heading')[blocks.lang]} {{#how-it-plays}}\n\n{body}"


def _across(block: str, blocks: Blocks) -> str:
    project = blocks.project
    games = [
        {
            "name": GAMES[game].name[blocks.lang],
            "url": blocks.url(project.game_page(game, blocks.lang)),
            "tables": tables,
            "experiments": _experiments(game),
            "with_experts": _with_experts(game),
        }
        for game in project.games
        if (tables := _tables(game))
    ]
    return _render(blocks, block, games=games) if games else ""


def _check_games(page: Outline, game: str, other: str) -> None:
    for name in (game, other):
        named_game(name)


def _lengths_compared(blocks: Blocks, game: str, other: str) -> str:
    ours, theirs = _tables(game), _tables(other)
    pairs = {count: (ours[count], theirs[count]) for count in ours if count in theirs}
    return _render(blocks, "ratio", pairs=pairs, game=GAMES[game], other=GAMES[other]) if pairs else ""


def _policies_compared(blocks: Blocks) -> str:
    runs = {run: _stored()[run] for game in GAMES for run in study.policy_runs(game) if run in _stored()}
    return _render(blocks, "contrast", runs=runs)


EXTRA = Extra(
    macros={
        "how_it_plays": _how_it_plays,
        "simulated_lengths": lambda blocks: _across("lengths", blocks),
        "simulated_dealers": lambda blocks: _across("dealers", blocks),
        "simulated_experts": lambda blocks: _across("experts", blocks),
        "simulated_readings": lambda blocks: _across("experiments", blocks),
        "simulation_method": lambda blocks: _render(blocks, "method", sample=study.SAMPLE),
        "lengths_compared": _lengths_compared,
        "policies_compared": _policies_compared,
    },
    checks={"how_it_plays": _check_has_figures, "lengths_compared": _check_games},
)
