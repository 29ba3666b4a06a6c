"""Things that happen in more than one family."""

from durak.games.core.zones import HANDS, STOCK, TABLE
from durak.model.events import EventKind
from durak.model.zones import Audience

PACK = EventKind("common-pack")
DEALT_ALL = EventKind("common-dealt-all")
DEALT = EventKind("common-dealt")
DEALER_SHOWS = EventKind("common-dealer-shows", shown_in=HANDS, turns_trump=True)
TURNED = EventKind("common-turned", turns_trump=True)
STARTS = EventKind("common-starts")

LEAD = EventKind("common-lead", HANDS, TABLE)
BEAT = EventKind("common-beat", HANDS, TABLE)
TRUMPED = EventKind("common-trumped", HANDS, TABLE)
TAKE = EventKind("common-take", TABLE, HANDS)
TOOK_FREELY = EventKind("common-took-freely", told_to=Audience.OWNER)
PASS = EventKind("common-pass")
SKIPPED = EventKind("common-skipped")
NO_MORE = EventKind("common-no-more")
DRAWS = EventKind("common-draws", STOCK, HANDS, masked=True)
LEADS_NEXT = EventKind("common-leads-next")
FACES = EventKind("common-faces")
LAST_ANSWER = EventKind("common-last-answer")

OUT = EventKind("common-out")
LOST = EventKind("common-lost")
DRAWN = EventKind("common-drawn")

# Reasons for a refusal.
TOO_LATE = EventKind("common-too-late")
OUT_OF_TURN = EventKind("common-out-of-turn")
WRONG_WORD = EventKind("common-wrong-word", cards_seen_by=Audience.OWNER, masked=True)
NOT_HELD = EventKind("common-not-held")
ONE_CARD = EventKind("common-one-card")
NOT_ON_TOP = EventKind("common-not-on-top")
NOT_HIGHER = EventKind("common-not-higher")
OTHER_SUIT = EventKind("common-other-suit")
ONLY_IN_SUIT = EventKind("common-only-in-suit")
NOT_A_TRUMP = EventKind("common-not-a-trump")
LOWER_TRUMP = EventKind("common-lower-trump")
SAME_CARD = EventKind("common-same-card")
COULD_BEAT = EventKind("common-could-beat", cards_seen_by=Audience.OWNER, masked=True)
