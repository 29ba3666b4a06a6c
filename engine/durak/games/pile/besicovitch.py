"""Besicovitch's Game: Own Trumps for two, with open hands that mirror each other."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import cast

from durak.games.core import rules as common
from durak.games.core import traits
from durak.games.core.dealing import Deal, one_at_a_time
from durak.games.core.game import Game, Kin, Origin
from durak.games.core.house_rules import pack_size
from durak.games.core.layout import Layout
from durak.games.core.parts import Parts
from durak.games.core.single_pile import winners
from durak.games.core.traits import Traits
from durak.games.core.view import View
from durak.games.core.worth import Worth, mover
from durak.games.core.zones import DISCARD, HANDS, PILE
from durak.games.pile import rules
from durak.games.pile.own_trumps import OWNS, OwnTrumps
from durak.games.pile.play import PilePosition
from durak.model.cards import CARDS, RANK_NAMES, Card, Cards, Suit, pack
from durak.model.events import Event, EventKind, Log
from durak.model.hands import hand_of, only_suit
from durak.model.moves import Move
from durak.model.rules import Gist, Rule
from durak.model.text import Message, Text
from durak.model.zones import Audience, Zone

_OTHER, _DEALER = 0, 1
_TRUMPS: dict[int, Suit] = {_OTHER: "♦", _DEALER: "♠"}
#: Each black suit, and the red one that mirrors it.
_MIRROR = {"♠": "♦", "♣": "♥"}
# How often the computer lays a card at random, so that two fixed habits cannot go round for ever.
_WHIM = 0.05

DEAL = Rule("besicovitch.deal", wording=Message("rule-besicovitch-deal", pack=rules.PACK_SIZE))

MIRROR = Rule("besicovitch.mirror")

OPEN = Rule("besicovitch.open")

TAKE = Rule("besicovitch.take")

WIN = Rule("besicovitch.win")

OPEN_HANDS = replace(HANDS, seen_by=Audience.EVERYONE)

_MIRRORED = EventKind("besicovitch-mirrored")
_FACE_UP = EventKind("besicovitch-face-up")


class Mirrored(Deal):
    """The black cards that fall to the dealer settle both hands."""

    trump_fact = Message("fact-trump-own")

    @property
    def hands_fact(self) -> Text:
        return Message("fact-deal-mirrored")

    def lay_out(self, deck: Cards, layout: Layout, log: Log) -> Layout:
        kept = one_at_a_time(deck, len(_TRUMPS))[_DEALER]
        hands: dict[int, Cards] = {_OTHER: (), _DEALER: ()}
        for card in deck:
            if card.suit in _MIRROR:
                black, red = (_DEALER, _OTHER) if card in kept else (_OTHER, _DEALER)
                hands[black] += (card,)
                hands[red] += (CARDS[RANK_NAMES[card.rank] + _MIRROR[card.suit]],)
        if log:
            for seat, suit in _TRUMPS.items():
                log(Event(OWNS, DEAL, seat, suit=suit))
            log(Event(_MIRRORED, MIRROR, _DEALER, other=_OTHER))
            log(Event(_FACE_UP, OPEN))
        return layout.with_cards({HANDS: hands}, trumps=_TRUMPS)


@dataclass(frozen=True, eq=False, kw_only=True)
class OpenHands(OwnTrumps):
    zones: tuple[Zone, ...] = (OPEN_HANDS, PILE, DISCARD)

    def start(self, layout: Layout, log: Log) -> PilePosition:
        if layout.opening and layout.lead is None:
            layout = replace(layout, lead=_DEALER)
        return super().start(layout, log)

    def traits(self) -> Traits:
        return super().traits() | {"end": traits.FIRST_OUT_WINS}

    def close_turn(self, at: PilePosition, log: Log, *, faced: bool = True) -> bool:
        if at.hands[at.turn]:
            return True
        at.go_out(at.turn, WIN, log)
        at.finish(log, WIN)
        return False

    def sensible_move(self, view: View, moves: Sequence[Move], worth: Worth, rng: Random) -> Move:
        """Beat cheaply. Then, looking at the other hand, lay what costs it most for what it costs this one."""
        if moves[0].word == "beat":
            return super().sensible_move(view, moves, worth, rng)
        if rng.random() < _WHIM:
            return rng.choice(moves)
        other = 1 - mover(view)
        theirs, their_trump = cast(Cards, view.hands[other]), view.trumps[other]
        their_hand, their_trumps = hand_of(theirs), only_suit(their_trump)

        def gain(card: Card) -> float:
            answers = their_hand & winners(card, their_trump)
            if not answers:
                # They must take the pile, and the larger it is the better.
                return len(view.table) * 2 + (100 if len(moves) == 2 else 0) - worth[card]
            forces_trump = answers & their_trumps == answers
            return 5 * forces_trump - worth[card] - (100 if len(theirs) <= 2 else 0)

        return max(moves, key=lambda move: gain(move.cards[0]))


def _assemble(players: int) -> Parts:
    play = OpenHands(beat_rule=rules.OWN_BEAT, take_rule=TAKE, last_card_rule=WIN)
    return Parts(pack(rules.PACK_SIZE), Mirrored(), play)


GAME = Game(
    id="besicovitch",
    family="pile",
    order=64,
    aliases=(Message("game-besicovitch.alias"),),
    naming="attested",
    players=range(2, 3),
    options=(pack_size((24, 32, 36), rules.PACK_SIZE, DEAL),),
    rules=(
        DEAL,
        MIRROR,
        OPEN,
        rules.LEAD,
        rules.ANSWER,
        rules.OWN_BEAT,
        rules.ADD,
        TAKE,
        rules.DUTY,
        rules.AFTER_TAKE,
        WIN,
        *common.MANNERS,
    ),
    minute=(
        Gist(DEAL.id, Message("minute-besicovitch-deal", pack=rules.PACK_SIZE)),
        Gist(MIRROR.id, Message("minute-besicovitch-mirror")),
        Gist(OPEN.id, Message("minute-besicovitch-open")),
        Gist(rules.OWN_BEAT.id, Message("minute-svoi-kozyri-beat")),
        rules.ADD_GIST,
        Gist(TAKE.id, Message("minute-besicovitch-take")),
        Gist(WIN.id, Message("minute-besicovitch-win")),
    ),
    hallmark=Message("game-besicovitch.hallmark"),
    assemble=_assemble,
    kin=Kin("svoi-kozyri", "stated", Message("game-besicovitch.kin")),
    origin=Origin("england", 1953),
)
