"""Own Trumps: a pile game in which every player has a different trump suit."""

import random
from dataclasses import dataclass, replace

from durak.games.core import acts
from durak.games.core import rules as common
from durak.games.core.dealing import Deal, one_at_a_time
from durak.games.core.game import Game, Parts
from durak.games.core.layout import Layout
from durak.games.core.options import Option, Settings
from durak.games.core.traits import Traits
from durak.games.pile import rules
from durak.games.pile.play import Pile, PilePosition
from durak.model.cards import ACE, CARDS, SUITS, Cards, Suit, pack, without
from durak.model.errors import SetupError
from durak.model.events import Event, EventKind, Log
from durak.model.rules import Reading, Rule, attributed
from durak.model.text import Text

DEAL = Rule(
    "svoi-kozyri.deal",
    Text("Suits and the deal", "Масти и раздача"),
    Text(
        """Each player has a different suit as their own trumps; there is no common trump. The whole pack is dealt
        out one card at a time, and the player on the dealer's left leads first.""",
        """У каждого игрока своя козырная масть, у всех разная; общего козыря нет. Всю колоду раздают по одной
        карте, первым ходит игрок слева от сдающего.""",
    ),
    "outside",
)

SIXES = Rule(
    "svoi-kozyri.sixes",
    Text("The sixes go home", "Шестёрки — хозяевам"),
    Text(
        """After the deal each six is handed to the player whose trump it is, so everyone starts with at least one
        trump. The six of a suit that is nobody's stays where it is.""",
        """После раздачи каждую шестёрку отдают тому, чей это козырь, так что хотя бы один козырь есть у всех.
        Шестёрка ничейной масти остаётся у того, кому пришла.""",
    ),
    "outside",
)

BEAT = Rule(
    "svoi-kozyri.beat",
    Text("What beats what", "Что чем бьётся"),
    Text(
        """A card is beaten by a higher card of the same suit; the ace is highest. A player's own trump also beats
        any card of another suit. It is a trump only while its owner beats with it: on the pile, or in another
        hand, it is a plain card.""",
        """Карту бьёт старшая карта той же масти; старше всех туз. Кроме того, своим козырем можно побить любую
        карту другой масти. Козырь он только для хозяина и только когда тот им бьёт: в куче или в чужих руках это
        простая карта.""",
    ),
    "outside",
)

TAKE = Rule(
    "svoi-kozyri.take",
    Text("Three, five or all", "Три, пять или всё"),
    Text(
        """A player who does not beat takes the top three cards; five if the top card is of their own trump suit;
        and the whole pile if it is their trump ace. If the pile has too few, they take what there is. The players
        may agree instead that the whole pile is always taken.""",
        """Кто не бьёт, тот берёт три верхние карты; если сверху лежит его козырь — пять, а если его козырный туз —
        всю кучу. Когда карт не хватает, берут сколько есть. Можно условиться и о том, чтобы всегда забирать всю
        кучу.""",
    ),
    "reading",
    (
        Reading(
            Text(
                "A take is three cards, five, or the whole pile, according to the top card.",
                "Берут три карты, пять или всю кучу — смотря по тому, что лежит сверху.",
            ),
            Text(
                """We could read the outside reference only in part, and have not checked this scale against a
                printed source. Taking the whole pile, as in Navalka, is therefore offered beside it.""",
                """Справочник нам удалось прочесть лишь частично, а по печатному источнику эту шкалу мы
                не сверяли. Поэтому рядом оставлен вариант, где берут всю кучу, как в навалке.""",
            ),
        ),
    ),
)

_GRADED = Text("three cards, five or all, by the top card", "три карты, пять или все — по верхней карте")
_TAKE_OPTION = Option("take", rules.TAKE_LABEL, {"graded": _GRADED, "all": rules.WHOLE_PILE}, "graded", TAKE)

_OWNS = EventKind(
    "trump", Text("{seat} has {suit} as trumps.", "{seat} получает свою козырную масть — {suit}.")
)
_HANDS_OVER = EventKind(
    "give",
    Text("{seat} hands {cards} to {other}.", "{seat} отдаёт {cards:acc}, её получает {other}."),
)


def _own_trumps(layout: Layout) -> tuple[Suit, ...]:
    owners: dict[Suit, str] = {}
    for seat, name in enumerate(layout.seats):
        suit = layout.trumps.get(seat)
        if suit is None:
            fault = Text(
                f"{name} has no trump suit: give every seat its own under “trumps”.",
                f"У игрока {name} нет козырной масти: укажите в «trumps» свою для каждого.",
            )
            raise SetupError(fault, "trumps")
        if suit in owners:
            fault = Text(
                f"{owners[suit]} and {name} both have {suit} as trumps. Give each seat a different suit.",
                f"У игроков {owners[suit]} и {name} один и тот же козырь, {suit}. Дайте каждому свою масть.",
            )
            raise SetupError(fault, "trumps", seat)
        owners[suit] = name
    return tuple(owners)


def _sixes_sent_home(layout: Layout, trumps: tuple[Suit, ...], log: Log) -> Layout:
    hands = list(layout.each(layout.hands))
    for owner, suit in enumerate(trumps):
        six = (CARDS[f"6{suit}"],)
        for holder, hand in enumerate(hands):
            if holder != owner and six[0] in hand:
                hands[holder] = without(hand, six)
                hands[owner] += six
                if log:
                    log(Event(_HANDS_OVER, SIXES, holder, six, other=owner))
    return replace(layout, hands=dict(enumerate(hands)))


class NoCommonTrump(Deal):
    keys: tuple[str, ...] = ("trumps",)
    trump_fact = Text("each player's own suit", "у каждого своя масть")

    @property
    def hands_fact(self) -> Text:
        return Text("the whole pack", "вся колода")

    def draw_lots(self, layout: Layout, rng: random.Random) -> Layout:
        return replace(layout, trumps=dict(enumerate(rng.sample(SUITS, len(layout.seats)))))

    def lay_out(self, deck: Cards, layout: Layout, log: Log) -> Layout:
        if log:
            for seat, suit in enumerate(_own_trumps(layout)):
                log(Event(_OWNS, DEAL, seat, suit=suit))
            log(Event(acts.DEALT_ALL, DEAL, len(layout.seats) - 1))
        return replace(layout, hands=one_at_a_time(deck, len(layout.seats)))


@dataclass(frozen=True, eq=False, kw_only=True)
class OwnTrumps(Pile):
    keys: tuple[str, ...] = ("hands", "trumps", "pile")

    graded: bool

    def start(self, layout: Layout, log: Log) -> PilePosition:
        trumps = _own_trumps(layout)
        at = super().start(_sixes_sent_home(layout, trumps, log) if layout.opening else layout, log)
        at.trumps = trumps
        return at

    def traits(self) -> Traits:
        return super().traits() | ({"take": _GRADED} if self.graded else {})

    def common_trump(self, layout: Layout) -> None:
        return None

    def trump(self, at: PilePosition) -> Suit:
        return at.trumps[at.turn]

    def portion(self, at: PilePosition) -> int:
        if self.graded and at.table:
            top = at.table[-1]
            if top.suit != self.trump(at):
                return 3
            if top.rank != ACE:
                return 5
        return len(at.table)


def _assemble(players: int, options: Settings) -> Parts:
    play = OwnTrumps(
        beat_rule=BEAT,
        take_rule=TAKE,
        graded=options["take"] == "graded",
        must_beat=bool(options["must_beat"]),
        last_answer=bool(options["last_answer"]),
    )
    return Parts(pack(36), NoCommonTrump(), play)


GAME = Game(
    id="svoi-kozyri",
    family="pile",
    order=60,
    name=Text("Own Trumps", "Свои козыри"),
    aliases=(Text("Each Their Own Trump", "Всяк свой козырь"),),
    naming="attested",
    summary=Text(
        "Beat and add as in Navalka, but every player has a trump suit of their own.",
        "Бьют и наваливают, как в навалке, только козырная масть у каждого своя.",
    ),
    players=range(2, 5),
    options=(_TAKE_OPTION, *rules.OPTIONS),
    rules=(
        DEAL,
        SIXES,
        BEAT,
        TAKE,
        *attributed((*rules.SHARED, common.OVER_BY_ANALOGY, *common.MANNERS), "outside"),
    ),
    assemble=_assemble,
)
