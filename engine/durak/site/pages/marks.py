"""Where a rule comes from, under its "More": each clause with its mark, its note and its citations."""

from collections.abc import Sequence
from functools import cache, partial

from markupsafe import Markup

from durak.site.pages import bibliography
from durak.site.pages.blocks import Blocks
from durak.site.pages.readings import numbered_readings
from durak.site.pages.rule_text import game_of
from durak.site.pages.wordings import varying
from durak.sources.citations import citations_of
from durak.sources.clauses import Clause


def of_rule(blocks: Blocks, rule_id: str) -> Markup:
    cited = citations_of(game_of(blocks))
    list_once = cache(partial(listed, blocks))  # Many choices of options have the same clauses.
    return varying(
        cited.game, cited.options_of(rule_id), lambda choice: list_once(cited.clauses(rule_id, choice))
    )


def listed(blocks: Blocks, clauses: Sequence[Clause]) -> Markup:
    return Markup(
        blocks.render(
            "marks.html",
            "clauses",
            clauses=clauses,
            readings=numbered_readings(blocks),
            link=partial(bibliography.link, blocks),
            entry=partial(bibliography.entry_address, blocks),
        )
    )
