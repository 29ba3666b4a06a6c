"""What happens in a bout."""

from durak.games.core.zones import DISCARD, HANDS, TABLE
from durak.model.events import EventKind
from durak.model.zones import Audience

GIVES_UP = EventKind("bout-gives-up")
PICKS_UP = EventKind("bout-picks-up", TABLE, HANDS)
BEATEN_OFF = EventKind("bout-beaten-off", TABLE, DISCARD)
BEATEN_PAIRS_GO = EventKind("bout-beaten-pairs-go", TABLE, DISCARD)
ADD = EventKind("bout-add", HANDS, TABLE)
ADD_TO_OWN = EventKind("bout-add-to-own", HANDS, TABLE)
KEEPS_TRUMP = EventKind("bout-keeps-trump")
JOINS_IN = EventKind("bout-joins-in")
NOTHING_FOLLOWS = EventKind("bout-nothing-follows")
TRANSFER = EventKind("bout-transfer", HANDS, TABLE)
SHOW = EventKind("bout-show")
NO_DRAWS = EventKind("bout-no-draws")
EPAULETTES = EventKind("bout-epaulettes")

# Reasons for a refusal.
MIXED_RANKS = EventKind("bout-mixed-ranks")
RANK_NOT_ON_TABLE = EventKind("bout-rank-not-on-table")
RANK_NOT_IN_DEFENCE = EventKind("bout-rank-not-in-defence")
NOT_THE_LED_RANK = EventKind("bout-not-the-led-rank")
MUST_ADD = EventKind("bout-must-add", cards_seen_by=Audience.OWNER, masked=True)
FULL_BOUT = EventKind("bout-full-bout")
NOT_IN_FIRST_BOUT = EventKind("bout-not-in-first-bout")
NOTHING_BEATEN_YET = EventKind("bout-nothing-beaten-yet")
NO_TRANSFERS = EventKind("bout-no-transfers")
NO_SHOWING = EventKind("bout-no-showing")
TOO_LATE_TO_TRANSFER = EventKind("bout-too-late-to-transfer")
NOT_THE_ATTACKS_RANK = EventKind("bout-not-the-attacks-rank")
NOBODY_TO_FACE_IT = EventKind("bout-nobody-to-face-it")
CANNOT_SHOW = EventKind("bout-cannot-show")
NO_TRUMP_TO_SHOW = EventKind("bout-no-trump-to-show")
SHOWN_BEFORE = EventKind("bout-shown-before")
WHICH_CARD = EventKind("bout-which-card")
NOT_ATTACKING = EventKind("bout-not-attacking")
ONE_ON_ONE = EventKind("bout-one-on-one")
SHORT_HAND = EventKind("bout-short-hand")

# Reasons that only a referee gives: in a game, the player would not have had the turn.
NOT_A_THROWER = EventKind("bout-not-a-thrower")
DEFENDER_ADDS = EventKind("bout-defender-adds")
ANSWER_FIRST = EventKind("bout-answer-first")
ONLY_AFTER_THE_LEAD = EventKind("bout-only-after-the-lead")
NOT_OVER = EventKind("bout-not-over")
ALL_BEATEN = EventKind("bout-all-beaten")
HAS_TAKEN = EventKind("bout-has-taken")
