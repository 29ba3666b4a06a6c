"""The readings on a game's page: what we decided where the sources are unclear."""

from durak.model.rules import Reading
from durak.site.pages.blocks import Blocks
from durak.site.pages.rule_text import game_of, labels


def readings(blocks: Blocks) -> str:
    found = numbered_readings(blocks)
    return blocks.render(
        "readings.html", "readings", game=game_of(blocks), readings=found, labels=labels(blocks)
    )


def numbered_readings(blocks: Blocks) -> dict[Reading, tuple[int, str]]:
    """Each reading's number and anchor. The anchor is named after the first rule that rests on it."""
    found: dict[Reading, tuple[int, str]] = {}
    for rule_id in blocks.page.rules:
        new = (each for each in game_of(blocks).rules_by_id[rule_id].readings if each not in found)
        for count, reading in enumerate(new, 1):
            found[reading] = len(found) + 1, f"reading-{rule_id}" + (f"-{count}" if count > 1 else "")
    return found
