"""The readings on a game's page: what we decided where the sources are unclear."""

from durak.site.pages.blocks import Blocks
from durak.site.pages.rule_text import game_of, title
from durak.sources.citations import citations_of
from durak.sources.clauses import Reading


def readings(blocks: Blocks) -> str:
    resting = citations_of(game_of(blocks)).readings
    titles = {rule.id: title(blocks, rule) for rules in resting.values() for rule in rules}
    return blocks.render(
        "readings.html", "readings", resting=resting, readings=numbered_readings(blocks), titles=titles
    )


def numbered_readings(blocks: Blocks) -> dict[Reading, tuple[int, str]]:
    """Each reading's number and anchor. The anchor is named after the first rule that rests on it."""
    cited = citations_of(game_of(blocks))
    found: dict[Reading, tuple[int, str]] = {}
    for rule_id in blocks.page.rules:
        new = (each for each in cited.readings_of(rule_id) if each not in found)
        for count, reading in enumerate(new, 1):
            found[reading] = len(found) + 1, f"reading-{rule_id}" + (f"-{count}" if count > 1 else "")
    return found
