"""The table of all games, two games side by side, and "Which game is this?": all from the engine's traits."""

from collections.abc import Iterator
from typing import NamedTuple

from durak.games import GAMES
from durak.games.core.game import Game, Variant
from durak.model.errors import SetupError
from durak.model.text import Text, spans
from durak.site.pages.blocks import Blocks
from durak.site.pages.extras import Extra


class Point(NamedTuple):
    label: Text
    question: Text


#: In the order in which a reader is likeliest to remember them.
POINTS = {
    "answer": Point(
        Text("Answering", "Как отвечают"), Text("How did you answer a card?", "Как отвечали на чужую карту?")
    ),
    "lead": Point(Text("The lead", "Как ходят"), Text("What could you lead?", "Как можно было ходить?")),
    "adding": Point(
        Text("Throwing in", "Подкидывание"), Text("Could more cards be thrown in?", "Карты подкидывали?")
    ),
    "transfer": Point(
        Text("Transfer", "Перевод"),
        Text("Could an attack be passed on to the next player?", "Можно было перевести ход на соседа?"),
    ),
    "deal": Point(Text("Deal", "Раздача"), Text("What was dealt?", "Что раздавали?")),
    "take": Point(
        Text("What is taken", "Что берут"),
        Text("If you could not answer, what did you take?", "Что брал тот, кому нечем было ответить?"),
    ),
    "trump": Point(Text("Trumps", "Козырь"), Text("What showed trumps?", "Как определяли козыря?")),
    "end": Point(Text("The end", "Конец игры"), Text("How did the game end?", "Чем кончалась игра?")),
}

_WORDS = {
    "game": Text("Game", "Игра"),
    "players": Text("Players", "Игроков"),
    "pack": Text("Cards in the pack", "Карт в колоде"),
    "how_many": Text("Number of players", "Сколько вас"),
    "any": Text("any", "не важно"),
    "shown": Text("Games shown:", "Подходит игр:"),
    "all_games": Text("All the games", "Все игры"),
    "first": Text("First game", "Первая игра"),
    "second": Text("Second game", "Вторая игра"),
    "point": Text("Difference", "В чём разница"),
    "only_here": Text("Rules that the other lacks", "Правила, которых нет в другой игре"),
    "same": Text("Choose two different games.", "Выберите две разные игры."),
    "needs_script": Text(
        "This part needs JavaScript. The table of all games has the same facts.",
        "Для этого раздела нужен JavaScript. Те же сведения есть в таблице всех игр.",
    ),
    "unsure": Text("I don't remember", "Не помню"),
    "back": Text("Back", "Назад"),
    "again": Text("Start again", "Начать заново"),
    "left": Text("Still possible:", "Ещё подходят:"),
    "found": Text("It sounds like this game", "Похоже, это она"),
    "several": Text("It could be one of these", "Это может быть одна из этих игр"),
    "by_option": Text("with one of its options", "в одном из вариантов"),
}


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
        "rules": {rule.id: rule.title[lang] for rule in game.rules if not rule.custom},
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
    say = {key: text[lang] for key, text in _WORDS.items()}
    labels = {key: say[key] for key in ("players", "pack")} | {
        key: point.label[lang] for key, point in POINTS.items()
    }
    questions = [[key, point.question[lang]] for key, point in POINTS.items()]
    counts = sorted({count for game in project.games for count in GAMES[game].players})
    return blocks.render(
        "compare.html",
        name,
        games=games,
        say=say,
        labels=labels,
        questions=questions,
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
