"""Several packs shuffled together, for more players or a longer game."""

from math import ceil

from durak.games.bout import modern_rules
from durak.games.core.options import HouseRule, Settings
from durak.model.errors import SetupError
from durak.model.text import Message


def _check_seats(players: int, settings: Settings) -> None:
    size = int(settings["pack"])
    each = modern_rules.PLAYERS_FOR_A_PACK[size]
    needed = ceil(players / each)
    if int(settings["packs"]) < needed:
        fault = Message("modern-too-few-packs", size=size, each=each, players=players, needed=needed)
        raise SetupError(fault, "seats")


HOUSE_RULE = HouseRule(
    name="packs",
    order=50,
    values=(1, 2, 3),
    default=1,
    rule=modern_rules.PACKS,
    change=lambda parts, packs: parts._replace(packs=packs),
    check=_check_seats,
    setup=True,
)
