"""The zones that several families have."""

from dataclasses import replace

from durak.model.zones import Audience, Zone

HANDS = Zone("hands", "hand", per_seat=True, seen_by=Audience.OWNER, ordered=False, playable=True)
#: The cards in play, bottom first.
PILE = Zone("table", "pile", seen_by=Audience.EVERYONE, written_as="pile")
#: The same in a game whose positions begin with an empty table. An event names either as `TABLE`.
TABLE = replace(PILE, in_position=False)
STOCK = Zone("stock", "stack", counted=True)
DISCARD = Zone("discard", "heap")
