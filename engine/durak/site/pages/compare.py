"""The table of all games, two games side by side, and "Which game is this?": all from the engine's traits."""

from collections.abc import Iterator

from durak.games import GAMES
from durak.games.core.game import Game
from durak.games.core.variant import Variant
from durak.model.errors import SetupError
from durak.model.text import Message, spans
from durak.site.pages.blocks import Blocks
from durak.site.pages.extras import Extra
from durak.site.pages.templating import attribute_words

#: The traits on which games are compared, in the order in which a reader is likeliest to remember them.
POINTS = ("answer", "lead", "adding", "transfer", "deal", "take", "trump", "end")


def _with_each_option(game: Game) -> Iterator[Variant]:
    players = game.plain_variants()[0].players
    for option in game.options:
        for value in option.values:
            try:
                yield game.variant(players, {option.name: value})
            except SetupError:
                continue


def describe(game: Game, lang: str) -> dict[str, object]:
    """A game on every point: under its default options, and what else one option can make of it."""
    plain = game.plain_variants()
    usual, varied = plain[-1].traits(), [variant.traits() for variant in _with_each_option(game)]
    return {
        "id": game.id,
        "name": game.name[lang],
        "summary": game.summary[lang],
        "counts": list(game.players),
        "facts": {"players": spans(game.players), "pack": spans(len(variant.pack) for variant in plain)}
        | {point: usual[point][lang] for point in POINTS},
        "also": {
            point: sorted({each[point][lang] for each in varied if each[point] != usual[point]})
            for point in POINTS
        },
        "rules": {rule.id: rule.title[lang] for rule in game.rules_by_id.values() if not rule.custom},
        "options": {
            option.name: [option.label[lang], option.meanings[plain[0].settings[option.name]][lang]]
            for option in game.options
            if not option.setup and option.name not in (*POINTS, "throwers")
        },
    }


def _block(name: str, blocks: Blocks) -> str:
    lang, project = blocks.lang, blocks.project
    games = [
        describe(GAMES[game], lang) | {"url": blocks.url(project.game_page(game, lang))}
        for game in project.games
    ]
    counts = sorted({count for game in project.games for count in GAMES[game].players})
    return blocks.render(
        "compare.html",
        name,
        games=games,
        pair_words=attribute_words("compare-pair", lang),
        quiz_words=attribute_words("compare-quiz", lang),
        labels={key: Message(f"compare-label.{key}")[lang] for key in ("players", "pack", *POINTS)},
        questions=[[point, Message(f"compare-question.{point}")[lang]] for point in POINTS],
        counts=counts,
        asset=blocks.asset,
    )


EXTRA = Extra(
    macros={
        "games_table": lambda blocks: _block("table", blocks),
        "side_by_side": lambda blocks: _block("pair", blocks),
        "which_game": lambda blocks: _block("quiz", blocks),
    }
)
