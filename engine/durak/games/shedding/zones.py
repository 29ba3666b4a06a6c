"""The zones of the shedding games."""

from durak.model.zones import Audience, Zone

UP = Zone("up", "row", per_seat=True, seen_by=Audience.EVERYONE, ordered=False, playable=True)
DOWN = Zone("down", "covered-row", per_seat=True)
