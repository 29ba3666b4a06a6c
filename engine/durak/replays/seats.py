"""The seats of a replay: what the file calls them, and what a reader sees."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypedDict

from durak.model.errors import DurakError
from durak.model.names import clip, did_you_mean, fold, shape
from durak.model.text import LANGUAGES, Text, either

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
    """The seat of exactly this name, or else the only one that can be meant."""
    meant = seats_meant(seats, name)
    if len(meant) == 1:
        return meant[0]
    typed, known = clip(name), ", ".join(seats)
    if meant:
        names = either(seats[seat] for seat in meant)
        fault = Text(
            f"“{typed}” is ambiguous: it could be {names.en}. Write the name exactly as in “seats”.",
            f"«{typed}» читается двояко: это может быть {names.ru}. Напишите имя точно так, как в «seats».",
        )
        raise DurakError(fault)
    raise DurakError(
        Text(f"There is no seat “{typed}”.", f"Игрока «{typed}» нет.")
        + did_you_mean(name, seats)
        + Text(f"The seats are: {known}.", f"За столом: {known}.")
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
    """A compass point also goes by its full name in either language, and by its own first letter."""
    spellings = [{_bare(name)} for name in seats]
    for lang in LANGUAGES:
        for name, own, label in zip(seats, spellings, labels(seats, lang), strict=True):
            if label["compass"]:
                own.update((_bare(label["long"]), _bare(name[0])))
    return spellings


def labels(seats: Sequence[str], lang: str) -> list[SeatLabel]:
    """Compass points that run clockwise are translated; any other names are shown as written."""
    points = [_POINTS.get(name.casefold(), "") for name in seats]
    ring = [point for point in _COMPASS if point in points]
    if len(ring) < len(points) or "".join(points) not in "".join(ring * 2):
        return [{"short": name, "long": name, "compass": None} for name in seats]
    return [{"short": _COMPASS[p][lang][0], "long": _COMPASS[p][lang], "compass": p} for p in points]
