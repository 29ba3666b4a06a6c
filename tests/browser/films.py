"""Films written out for the viewer's tests: tables of every shape, and crowded ones. They obey no rules."""

from pathlib import Path

import material

from durak.site.pages.viewer import render

ASSETS = Path(__file__).parents[2] / "docs/assets/viewer"
PACK = [rank + suit for rank in ["6", "7", "8", "9", "10", "J", "Q", "K", "A"] for suit in "♠♥♣♦"]
NAMES = {"en": ["West", "North", "East", "South"], "ru": ["Запад", "Север", "Восток", "Юг"]}


def view(hands, **changes):
    lists = ["table", "beats", "stock", "trumps", "stocks", "own_turned", "up", "down", "reserve", "discard"]
    nothing = ["turned", "attacker", "defender", "direction", "result"]
    return (
        {key: [] for key in lists}
        | dict.fromkeys(nothing)
        | {"hands": [hand.split() if isinstance(hand, str) else hand for hand in hands]}
        | {"trump": "♦", "turn": 0, "taking": False, "out": []}
        | changes
    )


def frame(view, text=None, *, masked=None, **changes):
    lines = [{"text": text, "rule": "common.beat", "seat": 0, "masked": masked}] if text else []
    blank = {"kind": "move", "depth": 0, "seat": 0, "move": "add" if text else None, "cards": []}
    return blank | {"lines": lines, "note": None, "view": view} | changes


def film(frames, seats, lang="en", **changes):
    """`seats` is a string of compass points, or a list of names."""
    if isinstance(seats, str):
        names = [NAMES[lang]["WNES".index(point)] for point in seats]
        seats = [{"short": n[0], "long": n, "compass": p} for n, p in zip(names, seats, strict=True)]
    else:
        seats = [{"short": name, "long": name, "compass": None} for name in seats]
    frames = [{"parent": i - 1 if i else None} | each for i, each in enumerate(frames)]
    frames[0]["kind"] = "start"
    blank = {"game": "krugovoy", "shape": "pile", "title": None, "note": None, "source": None, "options": {}}
    return blank | {"lang": lang, "origin": "invented", "seats": seats, "frames": frames} | changes


def crowded(lang="en"):
    """A film for each way in which a table can be full."""
    cards = PACK * 3
    pairs = [{"on": [i], "cards": [cards[20 + i]]} for i in range(9)]
    jokers = [{"on": [0, 2, 3], "cards": ["RJ"]}, {"on": [1], "cards": ["BJ", "A♦"]}]
    bout = {"attacker": 0, "defender": 1, "turn": 1, "stock": PACK[8:20], "turned": PACK[19]}
    twelve = [cards[i * 7 : i * 7 + 7] for i in range(12)]
    rows = {"trump": None, "direction": -1, "stock": PACK[:9], "table": PACK[9:14], "discard": PACK[:4]}
    rows |= {"up": [PACK[20:23], PACK[23:26], PACK[26:28]]}
    own = {"stocks": [PACK[:4]] * 3, "own_turned": [PACK[3]] * 3, "trumps": list("♦♠♥")}
    tables = {
        "twelve": ("bout", [f"Player{i}" for i in range(12)], view(twelve, table=PACK[:6], **bout)),
        "thirty": ("pile", "WNES", view([PACK[:30], PACK[30:32], PACK[32:34], "A♦"], table=["A♣"])),
        "pile": ("pile", "NS", view(["6♠ K♥", "Q♦"], table=cards[:40])),
        "bout": ("bout", "NS", view([PACK[30:], PACK[14:20]], table=PACK[:13], beats=pairs, **bout)),
        "ring": ("ring", "WNE", view(["6♠", "", "K♥ Q♦"], stock=PACK[:28], table=PACK[28:32])),
        "rows": ("rows", "WES", view([PACK[30:33], PACK[:7], ""], down=[PACK[:3]] * 3, **rows)),
        "reserve": ("rows", "WES", view([""] * 3, down=[PACK[:6]] * 3, reserve=[PACK[:5], [], []], **rows)),
        "jokers": (
            "bout",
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
        name: film(
            [frame(view([""] * len(seats))), frame(full, "The table fills.")], seats, lang, shape=shape
        )
        for name, (shape, seats, full) in tables.items()
    }


def page_html(films, *, scheme="default"):
    """A page with Material's styles and a viewer for each film, named by its key."""
    theme = Path(material.__file__).parent / "templates/assets/stylesheets"
    styles = [*sorted(theme.glob("*.css")), *ASSETS.glob("*.css")]
    scripts = [ASSETS / name for name in ("cards.js", "table.js", "viewer.js")]
    viewers = [
        render(each, anchor=name, rule_link=lambda rule: (f"#{rule}", f"Rule {rule}"))
        for name, each in films.items()
    ]
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>Viewers</title>'
        '<meta name="viewport" content="width=device-width">'
        + "".join(f'<link rel="stylesheet" href="{path.as_uri()}">' for path in styles)
        + f'<body dir="ltr" data-md-color-scheme="{scheme}">'
        + '<main class="md-typeset" style="max-width:690px;margin:0 16px 100vh"><h1>Viewers</h1>'
        + "".join(viewers)
        + "</main>"
        + "".join(f'<script defer src="{path.as_uri()}"></script>' for path in scripts)
    )
