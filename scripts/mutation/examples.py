"""The site's examples, each under every game that shows it."""

from pathlib import Path

import jinja2

from durak.games import GAMES
from durak.model.text import DEFAULT_LANGUAGE
from durak.replays import load, parse
from durak.site.build.dry_run import read_outline
from durak.site.content.examples import text_for_game
from durak.site.content.outline import game_of_replay
from durak.site.content.project import Project
from mutation.cases import Example, Table

ROOT = Path(__file__).resolve().parents[2]


def example(path: Path, game: str | None = None) -> Example:
    """The replay in a file. With `game`, it is played under that game's rules in place of its own."""
    replay = parse(text_for_game(path, game), str(path)) if game else load(path)
    return Example(Table(replay.variant.game.id, replay.variant.players, replay.options), replay)


def site_examples() -> list[Example]:
    """As a build checks them: every file under its own game, and under each other game that a page gives it."""
    project = Project(ROOT, ROOT / "docs", list(GAMES))
    jinja = jinja2.Environment(comment_start_string="{##", comment_end_string="##}")  # As in mkdocs.yml.
    pages = (path for path in project.page_files() if path.is_relative_to(project.docs / DEFAULT_LANGUAGE))
    shown = {(key, game_of_replay(key)) for key in project.replay_paths}
    for page in pages:
        shown |= {(each.key, each.game) for each in read_outline(page, jinja, {}).examples.values()}
    return [example(project.replay_paths[key], game) for key, game in sorted(shown)]
