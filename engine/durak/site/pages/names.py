"""The names of games and of named sets: where each comes from, and the page to which a set's name leads."""

from durak.games import GAMES, NAMED_SETS
from durak.games.core.game import Game
from durak.games.core.named_set import NamedSet
from durak.games.core.options import query
from durak.model.text import Message
from durak.site.pages import marks
from durak.site.pages.blocks import Blocks
from durak.site.pages.extras import Extra
from durak.site.pages.rule_text import game_of
from durak.sources.citations import citations_of


def known_sets_of(game: Game) -> list[NamedSet]:
    """The sets whose names lead to this game. Nobody looks for a name that we made up."""
    cited = citations_of(game).names
    return [
        named
        for named in NAMED_SETS
        if named.games[0] == game.id
        and any(clause.kind != "coined" for clause in cited.get(f"set-{named.id}", ()))
    ]


def set_summary(game: Game, named: NamedSet, lang: str) -> str:
    """The game's name, and what the set changes in it."""
    changes = (
        each.describe(named.options[each.name], lang) for each in game.options if each.name in named.options
    )
    return " ".join(f"{part}." for part in (game.name[lang], *changes))


def known_sets(blocks: Blocks) -> str:
    """Links to the games' pages, each with a set's options chosen."""
    project, lang = blocks.project, blocks.lang
    links = [
        (
            named,
            blocks.url(project.game_page(game.id, lang)) + query(named.options),
            set_summary(game, named, lang),
        )
        for game in (GAMES[name] for name in project.games)
        for named in known_sets_of(game)
    ]
    return blocks.render("names.html", "sets", links=links)


def name_notes(blocks: Blocks) -> str:
    """Each name on a game's page with its clauses. Names that have the same ones stand together."""
    game = game_of(blocks)
    cited = citations_of(game).names
    owners: list[Game | NamedSet] = [game, *(named for named in NAMED_SETS if game.id in named.games)]
    notes: dict[str, list[str]] = {}
    for name in (name for owner in owners for name in (owner.name, *owner.aliases)):
        if isinstance(name, Message) and name.id in cited:
            notes.setdefault(marks.listed(blocks, cited[name.id]), []).append(name[blocks.lang])
    return blocks.render("names.html", "notes", notes=notes)


EXTRA = Extra(macros={"known_sets": known_sets, "name_notes": name_notes})
