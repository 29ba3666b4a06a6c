"""The seats of a replay: what the file calls them, and what a reader sees."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypedDict

from durak.language.grammar import COMPASS_KEYS
from durak.model.errors import DurakError
from durak.model.names import Vocabulary, clip, did_you_mean, fold, shape
from durak.model.text import Message, either

COMPASS_NAMES = Vocabulary({point: Message(f"spelling-compass.{key}") for point, key in COMPASS_KEYS.items()})
COMPASS_LETTERS = Vocabulary(
    {point: Message(f"spelling-compass-letter.{key}") for point, key in COMPASS_KEYS.items()}
)


class SeatLabel(TypedDict):
    short: str
    long: str
    compass: str | None


def find_seat(seats: Sequence[str], name: str) -> int:
    """The seat of exactly this name, or else the only one that can be meant."""
    meant = seats_meant(seats, name)
    if len(meant) == 1:
        return meant[0]
    typed, known = clip(name), ", ".join(seats)
    if meant:
        names = either(seats[seat] for seat in meant)
        fault = Message("replay-ambiguous-seat", typed=typed, names=names)
        raise DurakError(fault)
    raise DurakError(
        Message("replay-unknown-seat", typed=typed)
        + did_you_mean(name, seats)
        + Message("replay-known-seats", names=known)
    )


def seats_meant(seats: Sequence[str], name: str) -> list[int]:
    if name in seats:
        return [seats.index(name)]
    typed = _bare(name)
    return [seat for seat, spellings in enumerate(_spellings(tuple(seats))) if typed and typed in spellings]


def _bare(name: str) -> str:
    return shape(fold(name)).strip(":,;.")


@lru_cache(maxsize=64)
def _spellings(seats: tuple[str, ...]) -> list[set[str]]:
    """A compass point also goes by its full name in any language, and by its own first letter."""
    points = _compass_points(seats)
    if not points:
        return [{_bare(name)} for name in seats]
    return [
        set(map(_bare, (name, name[0], *COMPASS_NAMES.spellings(point))))
        for name, point in zip(seats, points, strict=True)
    ]


def _compass_points(seats: Sequence[str]) -> list[str]:
    """Each seat's point, if all are named after points of the compass and run clockwise; otherwise none."""
    known = {word.casefold(): point for word, point in COMPASS_NAMES.entries + COMPASS_LETTERS.entries}
    points = [known.get(name.casefold(), "") for name in seats]
    ring = [point for point in COMPASS_KEYS if point in points]
    return points if len(ring) == len(points) and "".join(points) in "".join(ring * 2) else []


def labels(seats: Sequence[str], lang: str) -> list[SeatLabel]:
    """Compass points that run clockwise are translated; any other names are shown as written."""
    return [
        {
            "short": Message(f"compass-letter.{COMPASS_KEYS[point]}")[lang],
            "long": Message(f"compass-name.{COMPASS_KEYS[point]}")[lang],
            "compass": point,
        }
        for point in _compass_points(seats)
    ] or [{"short": name, "long": name, "compass": None} for name in seats]
