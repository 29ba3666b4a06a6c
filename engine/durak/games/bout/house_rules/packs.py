"""Several packs shuffled together, for more players or a longer game."""

from durak.games.bout import modern_rules
from durak.games.core.conflicts import PLAYERS, Conflict
from durak.games.core.options import HouseRule
from durak.model.text import Message


def _too_few(size: int, needed: int) -> Conflict:
    """Fewer than `needed` packs of a size, for the players who need just that many."""
    each = modern_rules.PLAYERS_FOR_A_PACK[size]
    players = range(each * (needed - 1) + 1, each * needed + 1)
    return Conflict(
        {"pack": (size,), "packs": range(1, needed), PLAYERS: players},
        Message("modern-too-few-packs", size=size, each=each, fewest=players[0], needed=needed),
        Message("modern-too-few-packs.remedy", needed=needed),
        where=("seats",),
    )


HOUSE_RULE = HouseRule(
    name="packs",
    order=50,
    values=modern_rules.PACK_COUNTS,
    default=1,
    rule=modern_rules.PACKS,
    change=lambda parts, packs: parts._replace(packs=packs),
    conflicts=tuple(
        _too_few(size, needed)
        for size in modern_rules.PLAYERS_FOR_A_PACK
        for needed in modern_rules.PACK_COUNTS[1:]
    ),
    setup=True,
)
