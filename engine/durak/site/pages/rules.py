"""A rule on its game's page: its words, the line of its examples, and what is folded away under it."""

from itertools import groupby

from markupsafe import Markup

from durak.games.core.rules import MANNERS
from durak.site.content.outline import Outline
from durak.site.pages import marks, rule_text
from durak.site.pages.blocks import Blocks
from durak.site.pages.examples import Link, folded, link_to

#: Nearly every example has a lead in it, and a list of them all would help nobody.
MOST_FURTHER_EXAMPLES = 6


def rule(blocks: Blocks, rule_id: str) -> str:
    manners = _manners(blocks.page)
    if rule_id not in manners:
        return _rule(blocks, rule_id)
    if rule_id != manners[0]:
        return ""  # The first of them brings the others.
    stated = rule_text.game_of(blocks).rules_by_id
    titles = [stated[each].title[blocks.lang] for each in manners]
    return blocks.render(
        "rules.html", "manners", titles=titles, rules=[_rule(blocks, each) for each in manners]
    )


def _manners(page: Outline) -> list[str]:
    """The rules that hold at any table, where the page states them together. They share one line."""
    ids = {each.id for each in MANNERS}
    runs = (list(run) for is_manner, run in groupby(page.rules, ids.__contains__) if is_manner)
    return next((run for run in runs if len(run) > 1), []) if page.one_table else []


def _rule(blocks: Blocks, rule_id: str) -> Markup:
    page, stated = blocks.page, rule_text.game_of(blocks).rules_by_id[rule_id]
    taught_by = [page.examples[anchor] for anchor in page.taught_by.get(rule_id, ())]
    own = [link_to(blocks, shown) for shown in taught_by if shown.game not in blocks.project.left_out]
    further = _further_examples(blocks, rule_id)
    borrowed = [] if own else further[:1]
    html = blocks.render(
        "rules.html",
        "rule",
        rule=stated,
        condition=rule_text.condition(blocks, stated),
        words=rule_text.words(blocks, stated),
        own=own,
        borrowed=borrowed,
        further=further[len(borrowed) :][:MOST_FURTHER_EXAMPLES],
        folded=[folded(blocks, shown) for shown in taught_by] if page.one_table else [],
        sources=marks.of_rule(blocks, rule_id),
    )
    return Markup(html)


def _further_examples(blocks: Blocks, rule_id: str) -> list[Link]:
    """The first step that shows the rule in each example that was not put there to teach it.

    Those that need no options come first, and among them those that follow the rule on the page.
    """
    page, examples = blocks.page, blocks.project.examples_on(blocks.page)
    showing = [
        shown
        for anchor, shown in page.examples.items()
        if anchor in examples
        and rule_id in examples[anchor].steps
        and anchor not in page.taught_by.get(rule_id, ())
    ]
    showing.sort(
        key=lambda shown: (bool(examples[shown.anchor].decisive_options), shown.line < page.rules[rule_id])
    )
    return [
        Link(f"{shown.anchor}-{examples[shown.anchor].steps[rule_id][0]}", link_to(blocks, shown).title)
        for shown in showing
    ]
