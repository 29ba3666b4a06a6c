"""A rule's title and text on its game's page."""

from markupsafe import Markup

from durak.games import GAMES
from durak.games.core.game import Game
from durak.model.rules import Rule
from durak.site.content.outline import Outline
from durak.site.pages.blocks import Blocks


def game_of(blocks: Blocks) -> Game:
    assert blocks.page.game is not None
    return GAMES[blocks.page.game]


def words(blocks: Blocks, rule: Rule) -> Markup:
    """The rule's `<h3>`, which has its id, and one `<p>`."""
    number = _numbers(blocks.page).get(rule.id)
    return Markup(blocks.render("rule-text.html", "words", rule=rule, number=number))


def condition(blocks: Blocks, rule: Rule) -> Markup:
    """Attributes for the element that holds the rule and its examples.

    It is `hidden` while the rule is not in force. The address's query holds the reader's options: keep it.
    """
    return Markup("" if rule.in_force(game_of(blocks).usual_settings) else " hidden")


def label(page: Outline | None, rule: Rule, lang: str) -> str:
    """The words of a link to a rule that `page` states."""
    number = _numbers(page).get(rule.id) if page else None
    return f"§\u00a0{number}. {rule.title[lang]}" if number else rule.title[lang]


def labels(blocks: Blocks) -> dict[str, str]:
    return {rule.id: label(blocks.page, rule, blocks.lang) for rule in game_of(blocks).rules_by_id.values()}


def _numbers(page: Outline) -> dict[str, int]:
    """The rules of play that a game's page states, numbered in page order. Customs have no number."""
    customs = {rule.id for rule in GAMES[page.game].rules if rule.custom} if page.game else set()
    return {rule: number for number, rule in enumerate((r for r in page.rules if r not in customs), 1)}
