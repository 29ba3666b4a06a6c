"""The seats of a replay: what the file calls them, and what a reader sees."""

from collections.abc import Sequence
from typing import TypedDict

from durak.errors import DurakError
from durak.text import Text

_COMPASS = {
    "N": Text("North", "Север"),
    "E": Text("East", "Восток"),
    "S": Text("South", "Юг"),
    "W": Text("West", "Запад"),
}
_POINTS = {
    spelling.casefold(): point
    for point, name in _COMPASS.items()
    for spelling in (name.en, name.ru, name.en[0], name.ru[0])
}


class SeatLabel(TypedDict):
    short: str
    long: str
    compass: str | None


def find_seat(seats: Sequence[str], name: str) -> int:
    if name not in seats:
        known = ", ".join(seats)
        raise DurakError(
            Text(
                f"There is no seat “{name}”; the seats are: {known}.",
                f"Игрока «{name}» нет; за столом: {known}.",
            )
        )
    return seats.index(name)


def labels(seats: Sequence[str], lang: str) -> list[SeatLabel]:
    """Compass points that run clockwise are translated; any other names are shown as written."""
    points = [_POINTS.get(name.casefold(), "") for name in seats]
    ring = [point for point in _COMPASS if point in points]
    if len(ring) < len(points) or "".join(points) not in "".join(ring * 2):
        return [{"short": name, "long": name, "compass": None} for name in seats]
    return [{"short": _COMPASS[p][lang][0], "long": _COMPASS[p][lang], "compass": p} for p in points]
