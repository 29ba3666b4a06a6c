"""The section "Your rules" of a game's page, and what the rest of the page needs to follow it."""

import re

from durak.games import NAMED_SETS
from durak.games.core.conflicts import PLAYERS, Conflict
from durak.games.core.game import Game
from durak.games.core.named_set import NamedSet
from durak.games.core.options import Value, spell_value
from durak.site.pages.blocks import Blocks
from durak.site.pages.extras import Extra
from durak.site.pages.rule_text import game_of

#: A game with more options than this shows the `common` ones, and folds the rest.
MOST_UNFOLDED = 6

_FOLDER = "assets/rules"
_RULES_HEADING = re.compile(r'<h2 id="rules">.*?</h2>', re.DOTALL)
_NOT_IN_FORCE = re.compile(r' data-when="[^"]*" data-off(?! hidden)')


def options_table(blocks: Blocks) -> str:
    game = game_of(blocks)
    examples = {
        (name, value): (anchor, example.title(blocks.lang) or "")
        for anchor, example in reversed(blocks.project.examples_on(blocks.page).items())
        for name, value in example.decisive_options.items()
    }
    folded = [option for option in game.options if len(game.options) > MOST_UNFOLDED and not option.common]
    sets = {each: _changes(game, each) for each in NAMED_SETS if game.id in each.games}
    return _render(
        blocks,
        "options",
        game=game,
        shown=[option for option in game.options if option not in folded],
        folded=folded,
        sets=sets,
        examples=examples,
        data={
            "players": list(game.players),
            "options": list(game.usual_settings),
            "usual": {name: spell_value(value) for name, value in game.usual_settings.items()},
            "conflicts": _conflicts(game, blocks.lang),
            "sets": {
                each.id: {
                    "options": {name: spell_value(value) for name, value in changes.items()},
                    "players": each.players,
                }
                for each, changes in sets.items()
            },
        },
    )


def _changes(game: Game, named: NamedSet) -> dict[str, Value]:
    return {name: value for name, value in named.options.items() if value != game.usual_settings[name]}


def _conflicts(game: Game, lang: str) -> list[dict[str, object]]:
    """As `docs/assets/rules/types.d.ts` describes them."""

    def described(conflict: Conflict, idle: str | None) -> dict[str, object]:
        when = {
            name: list(map(spell_value, values)) for name, values in conflict.when.items() if name != PLAYERS
        }
        players = [count for count in game.players if count in conflict.when.get(PLAYERS, game.players)]
        return {"when": when, "players": players, "reason": conflict.reason[lang], "idle": idle}

    refused = (described(each, None) for option in game.options for each in option.conflicts)
    return [*refused, *(described(each, option.name) for option in game.options for each in option.idle)]


def _finish(blocks: Blocks, markup: str) -> str:
    """Someone else's site has no script to bring a rule in, so there every rule stays in view."""
    if not blocks.page.game:
        return markup
    markup = _NOT_IN_FORCE.sub(r"\g<0> hidden", markup)
    if game_of(blocks).options:
        markup = _RULES_HEADING.sub(lambda heading: heading[0] + _render(blocks, "status"), markup, count=1)
    return markup.replace("</head>", _render(blocks, "head", folder=blocks.asset(_FOLDER)) + "</head>", 1)


def _render(blocks: Blocks, block: str, **values: object) -> str:
    return blocks.render("your-rules.html", block, **values)


EXTRA = Extra(finish=_finish)
