"""The house rules of the modern games. Each module here defines one, as `HOUSE_RULE`; nothing else lists it.

Their `order` is that in which they are shown, and in which they change a game's parts.
"""

import importlib
import pkgutil
from dataclasses import replace

from durak.games.core.options import HouseRule, Value

_MODULES = [importlib.import_module(found.name) for found in pkgutil.iter_modules(__path__, f"{__name__}.")]
ALL: tuple[HouseRule, ...] = tuple(
    sorted((module.HOUSE_RULE for module in _MODULES), key=lambda each: each.order)
)


def with_defaults(**defaults: Value) -> tuple[HouseRule, ...]:
    """All the house rules, with the defaults that tell one modern game from another."""
    return tuple(replace(each, default=defaults.get(each.name, each.default)) for each in ALL)
