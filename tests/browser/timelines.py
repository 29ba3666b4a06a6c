"""Timelines written out for the viewer's tests: tables of every look, and crowded ones. They obey no rules."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import material

from durak import Move, View
from durak.frames.lines import Line
from durak.frames.timeline import Frame, Timeline
from durak.games import GAMES, ZONES
from durak.games.core.view import Beat
from durak.language.notation import parse_cards
from durak.site.build.assets import Assets
from durak.site.pages.viewer import render

PACK = [rank + suit for rank in ["6", "7", "8", "9", "10", "J", "Q", "K", "A"] for suit in "♠♥♣♦"]
NAMES = {"en": ["West", "North", "East", "South"], "ru": ["Запад", "Север", "Восток", "Юг"]}


def cards_of(names):
    names = names.split() if isinstance(names, str) else names
    return tuple(card for name in names for card in parse_cards(name))


def view(hands, **changes):
    """A change that is named after a zone gives its cards, or each seat's."""
    zones = {
        name: tuple(map(cards_of, held)) if ZONES[name].per_seat else cards_of(held)
        for name, held in (changes | {"hands": hands}).items()
        if name in ZONES
    }
    facts = {name: value for name, value in changes.items() if name not in ZONES}
    return replace(View(0, zones, "♦", (), None), **facts)


def frame(view, text=None, *, cards=(), instead=None, **changes):
    lines = [Line(text, "common.beat", 0, instead or {})] if text else []
    move = Move("add", cards_of(cards)) if text else None
    return replace(Frame("move", None, 0, 0, move, lines, None, view), **changes)


def made_up(frames, seats, lang="en", game="navalka", options=None, **changes):
    """`seats` is a string of compass points, or a list of names. The `game` only lends its zones."""
    if isinstance(seats, str):
        names = [NAMES[lang]["WNES".index(point)] for point in seats]
        seats = [{"short": n[0], "long": n, "compass": p} for n, p in zip(names, seats, strict=True)]
    else:
        seats = [{"short": name, "long": name, "compass": None} for name in seats]
    first, *rest = frames
    linked = [each if each.parent else replace(each, parent=index) for index, each in enumerate(rest)]
    variant = GAMES[game].variant(GAMES[game].players[0], options or {})
    blank = Timeline(
        variant,
        lang,
        None,
        None,
        None,
        "invented",
        seats,
        [replace(first, kind="start"), *linked],
        variant.changed_settings(),
    )
    return replace(blank, **changes)


def crowded(lang="en"):
    """A timeline for each way in which a table can be full."""
    cards = PACK * 3
    pairs = tuple(Beat((i,), cards_of([cards[20 + i]])) for i in range(9))
    jokers = (Beat((0, 2, 3), cards_of("RJ")), Beat((1,), cards_of("BJ A♦")))
    bout = {"attacker": 0, "defender": 1, "turn": 1, "stock": PACK[8:20], "turned": cards_of(PACK)[19]}
    twelve = [cards[i * 7 : i * 7 + 7] for i in range(12)]
    rows = {"trump": None, "direction": -1, "stock": PACK[:9], "table": PACK[9:14], "discard": PACK[:4]}
    rows |= {"up": [PACK[20:23], PACK[23:26], PACK[26:28]]}
    own = {"stocks": [PACK[:4]] * 3, "own_turned": cards_of([PACK[3]] * 3), "trumps": tuple("♦♠♥")}
    tables = {
        "twelve": ("podkidnoy", [f"Player{i}" for i in range(12)], view(twelve, table=PACK[:6], **bout)),
        "thirty": ("navalka", "WNES", view([PACK[:30], PACK[30:32], PACK[32:34], "A♦"], table=["A♣"])),
        "pile": ("navalka", "NS", view(["6♠ K♥", "Q♦"], table=cards[:40])),
        "bout": ("podkidnoy", "NS", view([PACK[30:], PACK[14:20]], table=PACK[:13], beats=pairs, **bout)),
        "ring": ("polsky", "WNE", view(["6♠", "", "K♥ Q♦"], stock=PACK[:28], table=PACK[28:32])),
        "rows": ("shithead", "WES", view([PACK[30:33], PACK[:7], ""], down=[PACK[:3]] * 3, **rows)),
        "reserve": ("mudak", "WES", view([""] * 3, down=[PACK[:6]] * 3, reserve=[PACK[:5], [], []], **rows)),
        "jokers": (
            "redudu",
            ["Ann", "Bob", "Cy"],
            view(
                [PACK[20:27], "J♠ BJ", PACK[27:34]],
                table=["7♠", "RJ", "7♥", "7♣"],
                beats=jokers,
                **bout | own,
            ),
        ),
    }
    return {
        name: made_up([frame(view([""] * len(seats))), frame(full, "The table fills.")], seats, lang, game)
        for name, (game, seats, full) in tables.items()
    }


@cache
def shipped(name):
    return Assets(Path(__file__).parents[2] / "docs").shipped(f"assets/viewer/{name}")


def page_html(timelines, *, scheme="default"):
    """A page with Material's styles and a viewer for each timeline, named by its key."""
    theme = Path(material.__file__).parent / "templates/assets/stylesheets"
    viewers = [
        render(each, anchor=name, rule_link=lambda rule: (f"#{rule}", f"Rule {rule}"))
        for name, each in timelines.items()
    ]
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>Viewers</title>'
        '<meta name="viewport" content="width=device-width">'
        + "".join(f'<link rel="stylesheet" href="{path.as_uri()}">' for path in sorted(theme.glob("*.css")))
        + f'<style>{shipped("viewer.css")}</style><body dir="ltr" data-md-color-scheme="{scheme}">'
        + '<main class="md-typeset" style="max-width:690px;margin:0 16px 100vh"><h1>Viewers</h1>'
        + "".join(viewers)
        + f"</main><script>{shipped('viewer.js')}</script>"
    )
