"""A rule's title and text on its game's page, worded for whichever options the reader chooses."""

from markupsafe import Markup

from durak.games import GAMES
from durak.games.core.game import Game
from durak.model.rules import Rule
from durak.site.pages.blocks import Blocks
from durak.site.pages.wordings import named_in, shown_when, varying


def game_of(blocks: Blocks) -> Game:
    assert blocks.page.game is not None
    return GAMES[blocks.page.game]


def words(blocks: Blocks, rule: Rule) -> Markup:
    """The rule's `<h3>`, which has its id, and its text. One that options can lift also says which."""
    game = game_of(blocks)
    text = varying(game, named_in(rule.text), lambda choice: rule.as_in_force(choice).text[blocks.lang])
    return Markup(
        blocks.render(
            "rule-text.html",
            "words",
            rule=rule,
            number=_number(blocks, rule),
            title=title(blocks, rule),
            text=text,
            switches=[option for option in game.options if option.name in dict(rule.conditions)],
            in_force=rule.in_force(game.usual_settings),
        )
    )


def title(blocks: Blocks, rule: Rule) -> Markup:
    return varying(
        game_of(blocks), named_in(rule.text), lambda choice: rule.as_in_force(choice).title[blocks.lang]
    )


def condition(blocks: Blocks, rule: Rule) -> Markup:
    """Attributes for the element that holds the rule and its examples.

    On our own site it is `hidden` while the rule is not in force, unless the address leads into it.
    """
    return shown_when(game_of(blocks), rule)


def _number(blocks: Blocks, rule: Rule) -> int | None:
    """The rules of play that are in force are numbered in page order. Customs have no number."""
    game = game_of(blocks)
    stated = (game.rules_by_id[name] for name in blocks.page.rules)
    numbered = [each.id for each in stated if not each.custom and each.in_force(game.usual_settings)]
    return numbered.index(rule.id) + 1 if rule.id in numbered else None
