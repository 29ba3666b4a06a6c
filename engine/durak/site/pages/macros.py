"""The macros of a game's page, and the list of games. A page's dry run has already checked their arguments."""

import re
from collections.abc import Callable

from durak.games import GAMES
from durak.games.core.game import Game
from durak.model.rules import Reading, Rule
from durak.site.content.faults import Fault
from durak.site.content.outline import Outline
from durak.site.content.project import families
from durak.site.pages import viewer
from durak.site.pages.blocks import Blocks


def game_header(blocks: Blocks) -> str:
    game = _game(blocks)
    title = re.sub(r"([\\`*_{}\[\]#])", r"\\\1", _render(blocks, "title", game=game))
    return f"# {title} {{#{game.id}}}\n\n{_render(blocks, 'header', game=game)}"


def rule(blocks: Blocks, rule_id: str) -> str:
    page, examples = blocks.page, blocks.project.examples_on(blocks.page)
    # The examples that follow the rule were put there to teach it, so they come first.
    anchors = sorted(examples, key=lambda anchor: page.examples[anchor].line < page.rules[rule_id])
    shown = [
        (anchor, examples[anchor].title(blocks.lang) or anchor, steps)
        for anchor in anchors
        if (steps := examples[anchor].steps.get(rule_id))
    ]
    return _render(
        blocks,
        "rule",
        rule=_game(blocks).rules_by_id[rule_id],
        number=_rule_numbers(page).get(rule_id),
        shown=shown,
        readings=_readings(blocks),
    )


def example(
    blocks: Blocks, name: str, anchor: str | None = None, ask: str | None = None, game: str | None = None
) -> str:
    project, lang = blocks.project, blocks.lang
    shown = blocks.page.shown(name, anchor, ask, game)
    if shown.game in project.left_out:
        return _render(blocks, "left_out", key=shown.key, anchor=shown.anchor)
    found = project.example(shown)
    if isinstance(found, Fault):
        raise ValueError(str(found))
    page = blocks.page if blocks.page.game == found.game.id else blocks.game_page(found.game.id)
    numbers = _rule_numbers(page) if page else {}
    url = blocks.url(page.path) if page and page is not blocks.page else ""

    def rule_link(rule_id: str) -> tuple[str, str]:
        href = f"{url}#{rule_id}" if page and rule_id in page.rules else ""
        return href, _label(found.game.rules_by_id[rule_id], numbers, lang)

    timeline, quiz = found.narrate(lang, ask)
    return project.hold(viewer.render(timeline, anchor=shown.anchor, rule_link=rule_link, quiz=quiz))


def options_table(blocks: Blocks) -> str:
    shown = {
        (name, value): anchor
        for anchor, example in reversed(blocks.project.examples_on(blocks.page).items())
        for name, value in example.decisive_options.items()
    }
    return _render(blocks, "options", options=_game(blocks).options, shown=shown, labels=_labels(blocks))


def readings(blocks: Blocks) -> str:
    return _render(blocks, "readings", game=_game(blocks), readings=_readings(blocks), labels=_labels(blocks))


def game_list(blocks: Blocks) -> str:
    games = blocks.project.games
    urls = {game: blocks.url(blocks.project.game_page(game, blocks.lang)) for game in games}
    return _render(blocks, "game_list", families=list(families(games)), urls=urls)


def _game(blocks: Blocks) -> Game:
    assert blocks.page.game is not None
    return GAMES[blocks.page.game]


def _readings(blocks: Blocks) -> dict[Reading, tuple[int, str]]:
    """Each reading's number and anchor. The anchor is named after the first rule that rests on it."""
    found: dict[Reading, tuple[int, str]] = {}
    for rule_id in blocks.page.rules:
        new = (each for each in _game(blocks).rules_by_id[rule_id].readings if each not in found)
        for count, reading in enumerate(new, 1):
            found[reading] = len(found) + 1, f"reading-{rule_id}" + (f"-{count}" if count > 1 else "")
    return found


def _rule_numbers(page: Outline) -> dict[str, int]:
    """The rules of play that a game's page states, numbered in page order. Customs have no number."""
    customs = {rule.id for rule in GAMES[page.game].rules if rule.custom} if page.game else set()
    return {rule: number for number, rule in enumerate((r for r in page.rules if r not in customs), 1)}


def _labels(blocks: Blocks) -> dict[str, str]:
    numbers = _rule_numbers(blocks.page)
    return {rule.id: _label(rule, numbers, blocks.lang) for rule in _game(blocks).rules}


def _label(rule: Rule, numbers: dict[str, int], lang: str) -> str:
    return f"§\u00a0{numbers[rule.id]}. {rule.title[lang]}" if rule.id in numbers else rule.title[lang]


def _render(blocks: Blocks, block: str, **values: object) -> str:
    return blocks.render("macros.html", block, **values)


#: The macros that need no other page of our site, and so work on anyone's.
PORTABLE: dict[str, Callable[..., str]] = {
    "game_header": game_header,
    "rule": rule,
    "example": example,
    "options_table": options_table,
    "readings": readings,
}
MACROS = PORTABLE | {"game_list": game_list}
