"""An example on a page: a viewer that stands in place, or else folded text for the page's one table to show."""

from typing import NamedTuple

from markupsafe import Markup

from durak.games.core.options import query
from durak.model.text import Message
from durak.site.content.examples import Example
from durak.site.content.faults import Fault
from durak.site.content.outline import Shown
from durak.site.pages import rule_text, viewer
from durak.site.pages.blocks import Blocks


class Link(NamedTuple):
    """A link to an example, or to one of its steps."""

    anchor: str
    title: str


def example(
    blocks: Blocks,
    name: str,
    anchor: str | None = None,
    ask: str | None = None,
    game: str | None = None,
    then: str | None = None,
) -> str:
    page = blocks.page
    shown = page.shown(name, anchor, ask, game, then)
    if page.one_table and any(shown.anchor in anchors for anchors in page.taught_by.values()):
        return ""  # Its rule holds it.
    if not page.one_table or shown.game in blocks.project.left_out:
        return _viewer(blocks, shown)
    return blocks.render("examples.html", "alone", link=link_to(blocks, shown), folded=folded(blocks, shown))


def link_to(blocks: Blocks, shown: Shown) -> Link:
    """Where the reader is made to find the moves, the title might tell them."""
    title = Message("quiz.your-move")[blocks.lang] if shown.ask else _found(blocks, shown).title(blocks.lang)
    return Link(shown.anchor, title or shown.anchor)


def folded(blocks: Blocks, shown: Shown) -> Markup:
    held = Markup(_viewer(blocks, shown))
    if shown.game in blocks.project.left_out:
        return held
    return Markup(blocks.render("examples.html", "folded", link=link_to(blocks, shown), viewer=held))


def _found(blocks: Blocks, shown: Shown) -> Example:
    found = blocks.project.example(shown)
    if isinstance(found, Fault):
        raise ValueError(str(found))
    return found


def _viewer(blocks: Blocks, shown: Shown) -> str:
    project, lang = blocks.project, blocks.lang
    if shown.game in project.left_out:
        return blocks.render("examples.html", "left_out", key=shown.key, anchor=shown.anchor)
    found = _found(blocks, shown)
    page = blocks.page if blocks.page.game == found.game.id else blocks.game_page(found.game.id)
    timeline, quiz = found.narrate(lang, shown.ask)
    variant = timeline.variant
    # On the game's own page the reader's options stay as they are.
    url = (
        blocks.url(page.path) + query(variant.changed_settings()) if page and page is not blocks.page else ""
    )

    def rule_link(rule_id: str) -> tuple[str, str]:
        href = f"{url}#{rule_id}" if page and rule_id in page.rules else ""
        return href, found.game.rules_by_id[rule_id].as_in_force(variant.settings).title[lang]

    quiz.then = shown.then
    if not blocks.page.one_table:
        return project.hold(viewer.render(timeline, anchor=shown.anchor, rule_link=rule_link, quiz=quiz))
    path = _parts_path(blocks, shown)
    html, parts = viewer.render_apart(
        timeline, anchor=shown.anchor, rule_link=rule_link, quiz=quiz, parts_url=blocks.asset(path)
    )
    project.parts.setdefault(path, {})[shown.anchor] = parts
    return project.hold(html)


def _parts_path(blocks: Blocks, shown: Shown) -> str:
    """The examples that come up as the usual rules are read share one file, which compresses far better."""
    page = blocks.page
    path = f"assets/examples/{page.path.relative_to(blocks.project.docs).with_suffix('').as_posix()}"
    for rule_id, anchors in page.taught_by.items():
        game = rule_text.game_of(blocks)
        if anchors[:1] == [shown.anchor] and game.rules_by_id[rule_id].in_force(game.usual_settings):
            return f"{path}.js"
    return f"{path}/{shown.anchor}.js"
