"""Own Trumps: a pile game in which every player has a different trump suit."""

import random
from dataclasses import dataclass, replace

from durak.games.core import rules as common
from durak.games.core.dealing import AllDealt
from durak.games.core.game import Game, Kin, Origin
from durak.games.core.house_rules import LAST_ANSWER
from durak.games.core.layout import Layout
from durak.games.core.options import HouseRule
from durak.games.core.parts import Parts
from durak.games.core.traits import Traits
from durak.games.core.zones import HANDS
from durak.games.pile import house_rules, rules
from durak.games.pile.own_trumps import OWNS, OwnTrumps, named_trumps
from durak.games.pile.play import PilePosition, graded_portion
from durak.model.cards import CARDS, SUITS, Cards, pack, without
from durak.model.events import Event, EventKind, Log
from durak.model.moves import Move
from durak.model.rules import Gist, Rule
from durak.model.text import Message
from durak.model.zones import Audience

#: How many cards are taken when the top one is plain to the taker, and when it is the taker's trump.
_FOR_PLAIN, _FOR_TRUMP = 3, 5

DEAL = Rule("svoi-kozyri.deal", wording=Message("rule-svoi-kozyri-deal", pack=rules.PACK_SIZE))

SIXES = Rule("svoi-kozyri.sixes")

BEAT = rules.OWN_BEAT

TAKE = Rule(
    "svoi-kozyri.take",
    wording=Message("rule-svoi-kozyri-take", take="graded", plain=_FOR_PLAIN, trump=_FOR_TRUMP),
)

_GRADED = Message("trait-take-graded")
_TAKE_OPTION = HouseRule(
    name="take",
    wording="option-svoi-kozyri-take",
    values=("graded", "all"),
    default="graded",
    rule=TAKE,
    change=lambda parts, take: parts.with_play(graded=take == "graded"),
)
_LAST_ANSWER = replace(LAST_ANSWER, default=True, format_1_default=False)
_AFTER_LAST_BEAT = HouseRule(
    name="after_last_beat",
    values=("lay", "face"),
    default="lay",
    format_1_default="face",
    rule=rules.LAST_CARD,
    change=lambda parts, value: parts.with_play(lays_after_last_beat=value == "lay"),
)

_HANDS_OVER = EventKind(
    "svoi-kozyri-hands-over", HANDS, HANDS, to_other=True, cards_seen_by=Audience.EVERYONE
)
_NOT_ALL = EventKind("svoi-kozyri-not-all")


def _sixes_sent_home(layout: Layout, log: Log) -> Layout:
    hands = list(layout.each(HANDS))
    for owner, suit in enumerate(named_trumps(layout)):
        six = (CARDS[f"6{suit}"],)
        for holder, hand in enumerate(hands):
            if holder != owner and six[0] in hand:
                hands[holder] = without(hand, six)
                hands[owner] += six
                if log:
                    log(Event(_HANDS_OVER, SIXES, holder, six, other=owner))
    return layout.with_cards({HANDS: dict(enumerate(hands))})


class NoCommonTrump(AllDealt):
    keys: tuple[str, ...] = ("trumps",)
    trump_fact = Message("fact-trump-own")

    def draw_lots(self, layout: Layout, rng: random.Random) -> Layout:
        return replace(layout, trumps=dict(enumerate(rng.sample(SUITS, len(layout.seats)))))

    def lay_out(self, deck: Cards, layout: Layout, log: Log) -> Layout:
        if log:
            for seat, suit in enumerate(named_trumps(layout)):
                log(Event(OWNS, DEAL, seat, suit=suit))
        return super().lay_out(deck, layout, log)


@dataclass(frozen=True, eq=False, kw_only=True)
class SixesGoHome(OwnTrumps):
    graded: bool = True

    def start(self, layout: Layout, log: Log) -> PilePosition:
        return super().start(_sixes_sent_home(layout, log) if layout.opening else layout, log)

    def traits(self) -> Traits:
        return super().traits() | ({"take": _GRADED} if self.graded else {})

    def portion(self, at: PilePosition) -> int:
        if self.graded:
            return graded_portion(at.table, self.trump(at), _FOR_PLAIN, _FOR_TRUMP)
        return len(at.table)

    def refusal(self, at: PilePosition, move: Move) -> Event:
        why = super().refusal(at, move)
        if why.rule == TAKE:
            return why._replace(kind=_NOT_ALL, targets=at.table[-1:], suit=self.trump(at))
        return why


def _assemble(players: int) -> Parts:
    return Parts(pack(rules.PACK_SIZE), NoCommonTrump(DEAL), SixesGoHome(beat_rule=BEAT, take_rule=TAKE))


GAME = Game(
    id="svoi-kozyri",
    family="pile",
    order=60,
    origin=Origin("russia", 1849),
    aliases=(Message("game-svoi-kozyri.alias"),),
    naming="attested",
    players=range(2, 5),
    options=(_TAKE_OPTION, house_rules.MUST_BEAT, _LAST_ANSWER, _AFTER_LAST_BEAT),
    rules=(DEAL, SIXES, BEAT, TAKE, *rules.SHARED, common.OVER, *common.MANNERS),
    minute=(
        Gist(DEAL.id, Message("minute-svoi-kozyri-deal", pack=rules.PACK_SIZE)),
        Gist(SIXES.id, Message("minute-svoi-kozyri-sixes")),
        rules.LEAD_GIST,
        Gist(BEAT.id, Message("minute-svoi-kozyri-beat")),
        rules.ADD_GIST,
        Gist(
            TAKE.id,
            Message(
                "minute-svoi-kozyri-take", take="graded", must_beat=False, plain=_FOR_PLAIN, trump=_FOR_TRUMP
            ),
        ),
        rules.OVER_GIST,
    ),
    hallmark=Message("game-svoi-kozyri.hallmark"),
    assemble=_assemble,
    kin=Kin("navalka", "alike", Message("game-svoi-kozyri.kin")),
    experiments=house_rules.experiments("all", last_answer=False),
)
