"""What happens in a shedding game."""

from durak.games.core.zones import DISCARD, HANDS, TABLE
from durak.games.shedding.zones import DOWN
from durak.model.events import EventKind

ARRANGES = EventKind("shedding-arranges")
OPENS = EventKind("shedding-opens")
PLAYS = EventKind("shedding-plays")
FLIPS = EventKind("shedding-flips", DOWN, TABLE)
FAILS = EventKind("shedding-fails")
FAILS_ON_SEVEN = EventKind("shedding-fails-on-seven")
RESETS = EventKind("shedding-resets")
GO_LOW = EventKind("shedding-go-low")
BURNS = EventKind("shedding-burns", TABLE, DISCARD)
TAKES = EventKind("shithead-takes", TABLE, HANDS)
CLOCKWISE = EventKind("shedding-clockwise")
ANTICLOCKWISE = EventKind("shedding-anticlockwise")
NEW_PILE = EventKind("shedding-new-pile")
WINS = EventKind("shedding-wins")

# Reasons for a refusal.
TOO_LOW = EventKind("shedding-too-low")
TOO_HIGH = EventKind("shedding-too-high")
ONE_JOKER = EventKind("shedding-one-joker")
MIXED = EventKind("shedding-mixed")
NO_SUCH_PLACE = EventKind("shedding-no-such-place")
