"""The referee's verdict on a true replay: a viewer. This runs in the browser, for `session.browser`."""

from dataclasses import replace
from functools import partial

from durak.frames.timeline import timeline
from durak.replays import Verified
from durak.session.browser.scene import Reader


def viewer_html(verified: Verified, reader: Reader, anchor: str) -> str:
    from durak.site.pages import viewer  # Jinja is slow to load in a browser, and a game does without it.

    variant, shown = verified.replay.variant, timeline(verified, reader.lang)
    titled = replace(shown, title=shown.title or variant.game.name[reader.lang])
    return viewer.render(titled, anchor=anchor, rule_link=partial(reader.link, variant))
