"""A game in brief: the at-a-glance box, and "In a minute"."""

from markupsafe import Markup

from durak.site.pages.blocks import Blocks
from durak.site.pages.rule_text import game_of


def glance(blocks: Blocks) -> Markup:
    return Markup(blocks.render("overview.html", "glance", game=game_of(blocks)))


def minute(blocks: Blocks) -> Markup:
    game = game_of(blocks)
    gists = [gist for gist in game.minute if game.rules_by_id[gist.rule].in_force(game.usual_settings)]
    return Markup(blocks.render("overview.html", "minute", game=game, gists=gists))
