"""Modern Durak before its house rules. Its three named forms differ only in their defaults."""

from durak.games.bout import house_rules, modern_rules, rules
from durak.games.bout.attack import Capped, OneRank
from durak.games.bout.modern_rules import CAP, HAND
from durak.games.bout.play import Bout
from durak.games.bout.position import BoutPosition
from durak.games.bout.supply import Stock
from durak.games.bout.throwing import Voluntary
from durak.games.core import rules as common
from durak.games.core.dealing import WithStock
from durak.games.core.game import Kin
from durak.games.core.parts import Parts
from durak.games.core.zones import HANDS
from durak.model.cards import pack
from durak.model.events import Event, EventKind, Log
from durak.model.hands import cards_in, holds, only_suit
from durak.model.text import Message
from durak.model.zones import Audience

PLAYERS = range(2, modern_rules.MOST_PLAYERS + 1)
_BASIC_RULES = (
    modern_rules.DEAL,
    modern_rules.FIRST_LEAD,
    modern_rules.LEAD,
    modern_rules.BEAT,
    *rules.PLAY,
    modern_rules.ADD,
    modern_rules.LIMIT,
    modern_rules.REFILL,
    modern_rules.OVER,
    modern_rules.EPAULETTES,
    *common.MANNERS,
    modern_rules.PACKS,
)
_BROUGHT_IN = (rule for each in house_rules.ALL for rule in (each.rule, *each.more_rules))
RULES = (
    *_BASIC_RULES,
    *(rule for rule in _BROUGHT_IN if all(rule.id != basic.id for basic in _BASIC_RULES)),
    *modern_rules.CUSTOMS,
)
BY_AN_ADDED_RULE = Kin("durak", "stated", Message("kin-modern"))
#: Throwing in as Throw-in Durak has it.
THROWING_IN = Voluntary(
    add_rule=modern_rules.ADD, throwers_rule=modern_rules.THROWERS, after_take_rule=modern_rules.AFTER_TAKE
)

_LOWEST_TRUMP = EventKind("modern-lowest-trump", shown_in=HANDS, finds_leader=True)
_NO_TRUMPS = EventKind("modern-no-trumps", finds_leader=True)
_KEPT_QUIET = EventKind("modern-kept-quiet", cards_seen_by=Audience.NOBODY, anonymous=True, finds_leader=True)


def _lowest_trump(at: BoutPosition, named: int | None, log: Log) -> int:
    lowest = cards_in(sum(at.hands) & only_suit(at.trump))[:1]
    seat = 0
    while lowest and not holds(at.hands[seat], lowest[0]):
        seat += 1
    if log:
        kind = _NO_TRUMPS if not lowest else _LOWEST_TRUMP if named in (None, seat) else _KEPT_QUIET
        log(Event(kind, modern_rules.FIRST_LEAD, seat, lowest))
    return seat if named is None else named


def assemble(players: int) -> Parts:
    play = Bout(
        leads=OneRank(modern_rules.LEAD),
        limit=Capped(modern_rules.LIMIT, CAP),
        supply=Stock(modern_rules.REFILL, HAND),
        throwing=THROWING_IN,
        first_leader=_lowest_trump,
        epaulettes=modern_rules.EPAULETTES,
    )
    deal = WithStock(modern_rules.DEAL, HAND, keys=("lead",))
    return Parts(pack(36), deal, play, pack_rule=modern_rules.PACKS)
