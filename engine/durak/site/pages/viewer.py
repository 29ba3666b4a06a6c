"""The HTML of a viewer: a film's narration, its empty table, and the frames that the script draws on it."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined, Template
from markupsafe import Markup

from durak.frames import seating
from durak.frames.quiz import Quiz
from durak.frames.timeline import Frame, Timeline
from durak.games import GAMES
from durak.site.pages.viewer_words import DRAWN, MOVES, WRITTEN, in_language

_CARD = re.compile(r"((?:(?<!\w)(?:10|[2-9JQKAВДКТ]))?[♠♣♥♦])[\ufe0e\ufe0f]?")


def render(
    film: Timeline, *, anchor: str, rule_link: Callable[[str], tuple[str, str]], quiz: Quiz | None = None
) -> str:
    """One line of HTML whose root has the id `anchor`; frame i has the id `anchor-i`.

    `rule_link` gives the address and the label of a rule id. With a `quiz`, the viewer waits at its questions.
    """
    quiz = quiz or Quiz()
    frames = [*film["frames"], *quiz.frames]
    every = film.copy()
    every["frames"] = frames
    drawn = in_language(DRAWN, film["lang"])
    indices = str.maketrans("JQKA", drawn["ranks"])
    need = seating.needs(every)
    narrow, wide = seating.plan(every, seating.NARROW), seating.plan(every, seating.WIDE)

    def spell(cards: list[str | None]) -> Markup:
        return _suits(" ".join(drawn.get(card, card.translate(indices)) if card else "?" for card in cards))

    html = _template().render(
        film=film,
        frames=frames,
        quiz=quiz,
        options=_options(film),
        anchor=anchor,
        rule_link=rule_link,
        spell=spell,
        words=drawn | in_language(WRITTEN, film["lang"]),
        moves=in_language(MOVES, film["lang"]),
        heights=f"--n:{narrow.height:.2f}em;--w:{wide.height:.2f}em",
        boxes={
            name: f"--n:{narrow.inset(name, seating.NARROW)};--w:{wide.inset(name, seating.WIDE)}"
            for name in wide.boxes
        },
        data={
            "words": drawn,
            "seats": [seat["long"] for seat in film["seats"]],
            "shape": film["shape"],
            "ring": need.ring,
            "front": need.front,
            "frames": [packed | quiz.links.get(index, {}) for index, packed in enumerate(_frames(frames))],
        },
    )
    # A blank line would end the block in Markdown, and the rest would be read as Markdown.
    return re.sub(r"\s*[\r\n]\s*", " ", html).strip()


def _options(film: Timeline) -> list[str]:
    """The options that the film changes, in the reader's words."""
    lang, changed = film["lang"], film["options"]
    return [
        option.describe(option.read(changed[option.name]), lang)
        for option in GAMES[film["game"]].options
        if option.name in changed
    ]


def _frames(frames: Sequence[Frame]) -> list[dict[str, object]]:
    """Each frame, with only what differs from its parent's view and from a main-line move."""
    packed = []
    for index, frame in enumerate(frames):
        parent = frame["parent"]
        before = {} if parent is None else frames[parent]["view"]
        entry: dict[str, object] = {"view": _changes(before, frame["view"])}
        if parent != index - 1:
            entry["parent"] = parent
        if frame["depth"]:
            entry["depth"] = frame["depth"]
        if frame["kind"] == "refuse":
            entry["refused"] = {"seat": frame["seat"], "cards": frame["cards"]}
        elif (frame["move"] or "").startswith("show "):
            entry["showing"] = {"seat": frame["seat"], "cards": frame["cards"]}
        packed.append(entry)
    return packed


def _changes(before: Mapping[str, object], after: Mapping[str, object]) -> dict[str, object]:
    changes = {key: value for key, value in after.items() if key not in before or before[key] != value}
    old, new = before.get("hands"), changes.get("hands")
    if isinstance(old, list) and isinstance(new, list):
        changes["hands"] = {seat: hand for seat, hand in enumerate(new) if hand != old[seat]}
    return changes


def _suits(text: str) -> Markup:
    """Escape the text and colour its cards. U+FE0E keeps a suit from being drawn as an emoji."""
    card = Markup('<b class="dv-{}">{}\ufe0e</b>')
    return Markup().join(
        card.format("r" if part[-1] in "♥♦" else "b", part) if index % 2 else part
        for index, part in enumerate(_CARD.split(text))
    )


@cache
def _template() -> Template:
    environment = Environment(
        loader=PackageLoader("durak.site.pages"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["suits"] = _suits
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment.get_template("viewer.html")
