"""Citing the site: the release in words, and a link under each rule to the dialog in the theme's footer."""

from durak.model.release import DATE, VERSION
from durak.model.text import Message
from durak.site.pages.blocks import Blocks
from durak.site.pages.extras import Extra

RELEASE = Message("cite-release", version=VERSION, day=DATE.day, month=DATE.month, year=str(DATE.year))

_UNDER_RULE = "<!--cite-->"


def _add_links(blocks: Blocks, markup: str) -> str:
    """Someone else's site has the rules but not our footer, so the macro leaves only a place for the link."""
    return markup.replace(_UNDER_RULE, blocks.render("cite-this.html", "link"))


EXTRA = Extra(finish=_add_links)
