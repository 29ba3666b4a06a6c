"""The macros of a game's page, and the list of games. A page's dry run has already checked their arguments."""

import re
from collections.abc import Callable

from durak.site.content.faults import Fault
from durak.site.content.project import featured, game_groups
from durak.site.pages import overview, rule_text, viewer
from durak.site.pages.blocks import Blocks
from durak.site.pages.readings import numbered_readings, readings
from durak.site.pages.your_rules import options_table


def game_header(blocks: Blocks) -> str:
    game = rule_text.game_of(blocks)
    title = re.sub(r"([\\`*_{}\[\]#])", r"\\\1", _render(blocks, "title", game=game))
    header = _render(
        blocks, "header", game=game, glance=overview.glance(blocks), minute=overview.minute(blocks)
    )
    return f"# {title} {{#{game.id}}}\n\n{header}"


def rule(blocks: Blocks, rule_id: str) -> str:
    page, examples = blocks.page, blocks.project.examples_on(blocks.page)
    # The examples that follow the rule were put there to teach it, so they come first.
    anchors = sorted(examples, key=lambda anchor: page.examples[anchor].line < page.rules[rule_id])
    shown = [
        (anchor, examples[anchor].title(blocks.lang) or anchor, steps)
        for anchor in anchors
        if (steps := examples[anchor].steps.get(rule_id))
    ]
    rule = rule_text.game_of(blocks).rules_by_id[rule_id]
    return _render(
        blocks,
        "rule",
        rule=rule,
        condition=rule_text.condition(blocks, rule),
        words=rule_text.words(blocks, rule),
        shown=shown,
        readings=numbered_readings(blocks),
    )


def example(
    blocks: Blocks,
    name: str,
    anchor: str | None = None,
    ask: str | None = None,
    game: str | None = None,
    then: str | None = None,
) -> str:
    project, lang = blocks.project, blocks.lang
    shown = blocks.page.shown(name, anchor, ask, game)
    if shown.game in project.left_out:
        return _render(blocks, "left_out", key=shown.key, anchor=shown.anchor)
    found = project.example(shown)
    if isinstance(found, Fault):
        raise ValueError(str(found))
    page = blocks.page if blocks.page.game == found.game.id else blocks.game_page(found.game.id)
    url = blocks.url(page.path) if page and page is not blocks.page else ""

    def rule_link(rule_id: str) -> tuple[str, str]:
        href = f"{url}#{rule_id}" if page and rule_id in page.rules else ""
        return href, rule_text.label(page, found.game.rules_by_id[rule_id], lang)

    timeline, quiz = found.narrate(lang, ask)
    quiz.then = then
    return project.hold(viewer.render(timeline, anchor=shown.anchor, rule_link=rule_link, quiz=quiz))


def game_list(blocks: Blocks) -> str:
    return _render(
        blocks, "game_list", groups=list(game_groups(blocks.project.games)), urls=_game_urls(blocks)
    )


def featured_games(blocks: Blocks) -> str:
    return _render(blocks, "featured_games", games=featured(blocks.project.games), urls=_game_urls(blocks))


def _game_urls(blocks: Blocks) -> dict[str, str]:
    return {game: blocks.url(blocks.project.game_page(game, blocks.lang)) for game in blocks.project.games}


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
MACROS = PORTABLE | {"game_list": game_list, "featured_games": featured_games}
