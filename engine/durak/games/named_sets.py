"""The named sets of options that several games share. One for a single game may stand in that game's file."""

from durak.games.core.named_set import NamedSet

MODERN_SOURCE = NamedSet(
    id="source",
    games=("durak", "podkidnoy", "perevodnoy"),
    options={"after_take": "none", "add_ranks": "defence"},
)
NAVALKA_SOURCE = NamedSet(id="source", games=("navalka", "navalka-five"), options={"must_beat": True})
