"""The HTML of a viewer: a timeline's narration, its empty table, and the frames that the script draws on it."""

import re
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from jinja2 import Template
from markupsafe import Markup

from durak.frames.lines import cited_rules, verb_of
from durak.frames.needs import Needs
from durak.frames.position import indices, starting_position
from durak.frames.quiz import Quiz
from durak.frames.seating import edges_by_compass
from durak.frames.table import frames_data, table_data
from durak.frames.timeline import Frame, Timeline, changed_options
from durak.games.core.options import spell_value
from durak.model.cards import RED_SUITS, SUITS
from durak.model.text import Message
from durak.site.pages.templating import attribute_words, new_environment

_LETTERED_RANKS = "JQKA"
_SCRIPT_WORDS = ("play", "pause", "copied", "copy")
_ADDRESS = re.compile(
    r"""(
        \b(?ai:https?)://(?=\w)
        (?: [^\s<>"«»“”„()\[\]] | \([^\s<>"()\[\]]*\) )+  # Round brackets belong to it only in pairs,
        (?<![.,:;!?…'’])                                # and the sentence's punctuation does not.
    )""",
    re.VERBOSE,
)

#: Gives the address and the label of a rule id.
RuleLink = Callable[[str], tuple[str, str]]


def render(timeline: Timeline, *, anchor: str, rule_link: RuleLink, quiz: Quiz | None = None) -> str:
    """One line of HTML whose root has the id `anchor`; frame i has the id `anchor-i`.

    With a `quiz`, the viewer waits at its questions.
    """
    return _one_line(_macros(timeline, anchor, rule_link, quiz).figure())


def render_apart(
    timeline: Timeline, *, anchor: str, rule_link: RuleLink, quiz: Quiz, parts_url: str
) -> tuple[str, dict[str, str]]:
    """Like `render`, but only what reads as text; and then the other parts, which it will fetch from `parts_url`."""
    macros = _macros(timeline, anchor, rule_link, quiz)
    parts = {"above": macros.above_steps(), "tried": macros.steps(True), "below": macros.below_steps()}
    return _one_line(macros.figure(parts_url)), {name: _one_line(html) for name, html in parts.items()}


def _one_line(html: str) -> str:
    """A blank line would end the block in Markdown, and the rest would be read as Markdown."""
    return re.sub(r"\s*[\r\n]\s*", " ", html).strip()


def _macros(timeline: Timeline, anchor: str, rule_link: RuleLink, quiz: Quiz | None) -> Any:
    """The template's macros, bound to one example."""
    quiz = quiz or Quiz()
    variant, lang, frames = timeline.variant, timeline.lang, [*timeline.frames, *quiz.frames]
    need = Needs(variant.zones, len(timeline.seats))
    for frame in frames:
        need.make_room(frame.view)
    edges = edges_by_compass([seat["compass"] for seat in timeline.seats])
    table = table_data(variant, timeline.names, need, edges, lang)
    words = table_words(lang)
    coloured = partial(_coloured, _card_pattern(words["ranks"]))
    values = {
        "lang": lang,
        "anchor": anchor,
        "timeline": timeline,
        "frames": frames,
        "quiz": quiz,
        "table": table,
        "options": changed_options(variant, timeline.chosen, lang),
        "settings": {name: spell_value(value) for name, value in variant.changed_settings().items()},
        "longest_sentence": max(_letters(frame, with_note=bool(quiz.questions)) for frame in frames),
        "position": starting_position(timeline),
        "rule_link": rule_link,
        "verb_of": partial(verb_of, variant),
        "indices": partial(indices, lang=lang),
        "coloured": coloured,
        "with_links": partial(_with_links, coloured),
        "data": {
            "table": table["setup"] | {"words": words | _supplied(timeline)},
            "frames": [
                each | quiz.links.get(index, {}) for index, each in enumerate(frames_data(frames, variant))
            ],
            "words": {name: Message(f"viewer-control.{name}")[lang] for name in _SCRIPT_WORDS},
        },
    }
    return _template().make_module(values)


def _supplied(timeline: Timeline) -> dict[str, dict[str, str]]:
    """How much of each supplied card is ours, as the name of the table's word for that."""
    cards, suits, _ = timeline.supplied
    marks = {card.name: "our-suit" for card in suits} | {card.name: "our-card" for card in cards}
    return {"supplied": marks} if marks else {}


def _letters(frame: Frame, *, with_note: bool) -> int:
    """How long a step's sentence is. Among questions a note comes first, so it has to fit too."""
    texts = [*(line.text for line in frame.lines), frame.note if with_note else None]
    return len(" ".join(filter(None, texts)))


def table_words(lang: str) -> dict[str, dict[str, str]]:
    """What the script writes on a table and on its cards."""
    return {
        "ranks": {rank: Message("rank-index", rank=rank)[lang] for rank in _LETTERED_RANKS},
        "jokers": {name: Message("joker-index", red=name == "RJ")[lang] for name in ("RJ", "BJ")},
        "table": attribute_words("table", lang),
        "role": attribute_words("role", lang),
    }


def _card_pattern(ranks: dict[str, str]) -> re.Pattern[str]:
    """Finds a card or a bare suit. A rank may be written as a replay or as the reader's language has it."""
    rank = "|".join(map(re.escape, ("10", *"23456789", *ranks, *ranks.values())))
    return re.compile(rf"((?:(?<!\w)(?:{rank}))?[{''.join(SUITS)}])[\ufe0e\ufe0f]?")


def _coloured(cards: re.Pattern[str], text: str) -> Markup:
    """Escape the text and colour its cards. U+FE0E keeps a suit from being drawn as an emoji."""
    card = Markup('<b class="dv-{}">{}\ufe0e</b>')
    return Markup().join(
        card.format("r" if part.endswith(RED_SUITS) else "b", part) if index % 2 else part
        for index, part in enumerate(cards.split(text))
    )


def _with_links(coloured: Callable[[str], Markup], text: str) -> Markup:
    """Make each web address a link. It opens in a new tab, so that a replay typed for the referee is not lost."""
    link = Markup('<a href="{0}" target="_blank" rel="nofollow noreferrer">{0}</a>')
    return Markup().join(
        link.format(part) if index % 2 else coloured(part) for index, part in enumerate(_ADDRESS.split(text))
    )


@cache
def _template() -> Template:
    environment = new_environment(trim_blocks=True, lstrip_blocks=True)
    environment.globals["cited_rules"] = cited_rules
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment.get_template("viewer.html")
