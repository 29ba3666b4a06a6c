"""The table of all games, games side by side, and "Which game is this?": all from the games' traits."""

from collections.abc import Iterable

from durak.games import FAMILIES, GAMES
from durak.games.core.game import Game
from durak.games.core.options import spell_value
from durak.model.text import Message, Text
from durak.site.pages import profiles
from durak.site.pages.blocks import Blocks
from durak.site.pages.extras import Extra
from durak.site.pages.lands import by_land
from durak.site.pages.profiles import trait_key
from durak.site.pages.templating import attribute_words

#: The rows of a comparison, in the order of play.
POINTS = (
    *("players", "pack", "jokers", "deal", "trump", "swap", "lead", "answer", "must_beat", "adding"),
    *("after_take", "limit", "transfer", "take", "end", "draw", "epaulettes", "hallmark"),
)
#: The traits that the table of all games shows, and filters by.
COLUMNS = ("deal", "trump", "lead", "answer", "adding", "transfer", "take")
#: What the quiz asks, in the order in which a reader is likeliest to remember it.
ASKED = (
    *("answer", "deal", "lead", "adding", "transfer", "take", "trump", "pack", "jokers", "after_take"),
    *("swap", "must_beat", "end", "hallmark"),
)


def _games(blocks: Blocks) -> list[Game]:
    return [GAMES[game] for game in blocks.project.games]


def _families(blocks: Blocks) -> dict[str, str]:
    return {game.family: FAMILIES[game.family][blocks.lang] for game in _games(blocks)}


def _heading(game: Game, blocks: Blocks) -> dict[str, object]:
    url = blocks.url(blocks.project.game_page(game.id, blocks.lang))
    return {"id": game.id, "name": game.name[blocks.lang], "summary": game.summary[blocks.lang], "url": url}


def _words_by_key(traits: Iterable[Text], lang: str) -> dict[str, str]:
    return {trait_key(trait): trait[lang] for trait in traits}


def _table_row(game: Game, blocks: Blocks) -> dict[str, object]:
    facts = profiles.facts(game)
    keys = {point: trait_key(facts[point]) for point in COLUMNS}
    return _heading(game, blocks) | {
        "family": game.family,
        "facts": {point: fact[blocks.lang] for point, fact in facts.items()},
        "filtered": {
            "keys": keys | {"family": game.family, "land": game.origin.land},
            "tables": profiles.tables(game),
        },
    }


def _table(blocks: Blocks) -> str:
    games, lang = _games(blocks), blocks.lang
    tables = [table for game in games for table in profiles.tables(game)]
    usual = [profiles.usual_answers(game) for game in games]
    filters = {
        "players": {players: players for players, _ in sorted(tables)},
        "pack": {size: size for size in sorted(size for _, size in tables)},
        "family": _families(blocks),
        "land": {land: found[0].origin.land_name[lang] for land, found in by_land(games).items()},
        **{point: _words_by_key((answers[point] for answers in usual), lang) for point in COLUMNS},
    }
    return blocks.render(
        "compare.html",
        "table",
        games=[_table_row(game, blocks) for game in games],
        filters=filters,
        columns=COLUMNS,
        labels=attribute_words("compare-label", lang),
        asset=blocks.asset,
    )


def _compared(game: Game, blocks: Blocks) -> dict[str, object]:
    unless_agreed = Message("compare-unless-agreed")[blocks.lang]
    return _heading(game, blocks) | {
        "facts": {point: fact[blocks.lang] for point, fact in profiles.facts(game).items()},
        "fuller": dict.fromkeys(profiles.only_by_agreement(game), unless_agreed),
    }


def _side_by_side(blocks: Blocks) -> str:
    games, labels = _games(blocks), attribute_words("compare-label", blocks.lang)
    featured_first = sorted(
        games, key=lambda game: (not game.featured, game.featured and game.featured.place)
    )
    data = {
        "games": [_compared(game, blocks) for game in games],
        "atFirst": [game.id for game in featured_first[:2]],
        "points": [[point, labels[point]] for point in POINTS],
        "say": attribute_words("compare-pair", blocks.lang),
    }
    return blocks.render(
        "compare.html", "pair", data=data, games=games, families=_families(blocks), asset=blocks.asset
    )


def quiz_entry(game: Game) -> dict[str, object]:
    """The key of the game's `usual` answer to each question, and those it also `fits`, with the options they take."""
    usual = {point: trait_key(profiles.usual_answers(game)[point]) for point in ASKED}
    fits: dict[str, dict[str, dict[str, str]]] = {}
    for point, answer, options in profiles.possible_answers(game):
        if point in ASKED and trait_key(answer) != usual[point]:
            spelt = {name: spell_value(value) for name, value in options.items()}
            fits.setdefault(point, {}).setdefault(trait_key(answer), spelt)
    return {"usual": usual, "fits": fits}


def _quiz(blocks: Blocks) -> str:
    games, lang = _games(blocks), blocks.lang
    possible = dict.fromkeys(
        (point, answer) for game in games for point, answer, _ in profiles.possible_answers(game)
    )
    questions = [
        {
            "point": point,
            "words": Message(f"compare-question.{point}")[lang],
            "choices": list(_words_by_key((answer for on, answer in possible if on == point), lang).items()),
        }
        for point in ASKED
    ]
    data = {
        "games": [_heading(game, blocks) | quiz_entry(game) for game in games],
        "questions": questions,
        "say": attribute_words("compare-quiz", lang),
    }
    return blocks.render("compare.html", "quiz", data=data, asset=blocks.asset)


EXTRA = Extra(macros={"games_table": _table, "side_by_side": _side_by_side, "which_game": _quiz})
