"""A game in brief: the at-a-glance box, and "In a minute". Both follow the reader's options."""

from functools import cache

from markupsafe import Markup

from durak.games.core.conflicts import PLAYERS
from durak.games.core.facts import FACTS, Fact
from durak.games.core.game import BY_PLAYERS, Game
from durak.games.core.options import Settings, Value
from durak.model.rules import Gist
from durak.model.text import Text
from durak.site.pages.blocks import Blocks
from durak.site.pages.rule_text import game_of
from durak.site.pages.wordings import named_in, shown_when, varying


def glance(blocks: Blocks) -> Markup:
    game = game_of(blocks)

    def worded(fact: Fact) -> Markup:
        def word(choice: Settings) -> str | None:
            value = _value(game, fact, choice)
            return value[blocks.lang] if value else None

        return varying(game, _bearing_on(game, fact), word)

    facts = [(fact.label, worded(fact)) for fact in FACTS]
    return Markup(blocks.render("overview.html", "glance", facts=facts))


def minute(blocks: Blocks) -> Markup:
    game = game_of(blocks)

    def worded(gist: Gist) -> Markup:
        return varying(game, named_in(gist.text), lambda choice: gist.text.under(choice)[blocks.lang])

    usual = game.gists(game.usual_settings)
    gists = [
        (gist.rule, worded(gist), shown_when(game, game.rules_by_id[gist.rule]), gist in usual)
        for gist in game.minute
    ]
    return Markup(blocks.render("overview.html", "minute", gists=gists))


def _value(game: Game, fact: Fact, choice: Settings) -> Text | None:
    return _value_once(game, fact, tuple(each for each in choice.items() if each[1] != BY_PLAYERS))


@cache
def _value_once(game: Game, fact: Fact, chosen: tuple[tuple[str, Value], ...]) -> Text | None:
    return fact.value(game, dict(chosen)) if game.player_counts(dict(chosen)) else None


def _bearing_on(game: Game, fact: Fact) -> set[str]:
    """The options that change a fact by themselves, and those that share a limit on players with one of them."""
    usual = _value(game, fact, {})
    alone = {
        option.name
        for option in game.options
        if any(_value(game, fact, choice) not in (usual, None) for choice in game.choices({option.name}))
    }
    limits = (
        each.when.keys() for option in game.options for each in option.conflicts if PLAYERS in each.when
    )
    return alone.union(*(names for names in limits if names & alone))
