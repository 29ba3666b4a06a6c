"""The section "Your rules" of a game's page."""

from durak.site.pages.blocks import Blocks
from durak.site.pages.rule_text import game_of, labels


def options_table(blocks: Blocks) -> str:
    shown = {
        (name, value): anchor
        for anchor, example in reversed(blocks.project.examples_on(blocks.page).items())
        for name, value in example.decisive_options.items()
    }
    options = game_of(blocks).options
    return blocks.render("your-rules.html", "options", options=options, shown=shown, labels=labels(blocks))
