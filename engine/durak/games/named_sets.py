"""The named sets of options that several games share. One for a single game may stand in that game's file."""

from durak.games.core.named_set import NamedSet
from durak.model.text import Message

_MODERN = ("podkidnoy", "perevodnoy", "durak")
_ON_PAGAT = ("podkidnoy", "perevodnoy")

TWO_AGAINST_TWO = NamedSet(
    id="two-against-two",
    games=("podkidnoy",),
    options={"teams": True},
    aliases=(Message("set-two-against-two.alias"),),
    players=4,
)
PAGAT = NamedSet(id="pagat", games=_ON_PAGAT, options={"trump_card": "swap"})
PAGAT_FOR_MORE = NamedSet(
    id="pagat-five-or-six", games=_ON_PAGAT, options={"trump_card": "swap", "throwers": "neighbours"}
)
NORTHERN = NamedSet(
    id="northern", games=_MODERN, options={"trump_card": "hidden"}, aliases=(Message("set-northern.alias"),)
)
DOROZHNY = NamedSet(id="dorozhny", games=_MODERN, options={"deal": "all"})
CHUKOTSKY = NamedSet(id="chukotsky", games=_MODERN, options={"deal": "no-stock"})
NO_TRUMPS = NamedSet(
    id="no-trumps", games=_MODERN, options={"trump_card": "none"}, aliases=(Message("set-no-trumps.alias"),)
)
MODERN_SOURCE = NamedSet(id="source", games=_MODERN, options={"after_take": "none", "add_ranks": "defence"})
NO_DRAWS_SOURCE = NamedSet(id="source", games=("s-par", "redudu"), options={"draws": False})
MUST_BEAT_SOURCE = NamedSet(
    id="source", games=("navalka", "navalka-five", "polsky"), options={"must_beat": True}
)
