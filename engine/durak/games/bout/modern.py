"""Modern Durak put together from its options. Its three named forms differ only in their defaults."""

from dataclasses import replace

from durak.games.bout import jokers, modern_options, modern_rules, rules, throwing
from durak.games.bout.attack import Capped, FirstBoutApart, Limit, NoLimit, OneRank
from durak.games.bout.modern_rules import CAP, HAND
from durak.games.bout.play import Bout
from durak.games.bout.position import BoutPosition
from durak.games.bout.supply import EndlessStock, Stock
from durak.games.bout.transfer import Transfer
from durak.games.core import acts
from durak.games.core import rules as common
from durak.games.core.dealing import WithStock, pack_announced
from durak.games.core.game import Parts
from durak.games.core.layout import Layout
from durak.games.core.options import Settings
from durak.model.cards import DIAMONDS, JOKERS, Cards, pack
from durak.model.errors import SetupError
from durak.model.events import Event, EventKind, Log
from durak.model.hands import cards_in, holds, only_suit
from durak.model.text import Text

PLAYERS = range(2, modern_options.MOST_PLAYERS + 1)

RULES = (
    modern_rules.DEAL,
    modern_rules.FIRST_LEAD,
    modern_rules.LEAD,
    modern_rules.BEAT,
    *rules.PLAY,
    replace(modern_rules.ADD, readings=modern_rules.ADD.readings + modern_options.ADD_RANKS.readings),
    modern_rules.LIMIT,
    modern_rules.REFILL,
    common.OVER_BY_ANALOGY,
    modern_rules.EPAULETTES,
    *common.MANNERS,
    *modern_options.RULES,
    *modern_rules.CUSTOMS,
)

_THROWERS = {"attacker": throwing.attacker_alone, "neighbours": throwing.neighbours, "all": throwing.everyone}

_LOWEST_TRUMP = EventKind(
    "first-lead",
    Text("{seat} holds the lowest trump, {cards}.", "Младший козырь — {cards}, его показывает {seat}."),
)
_NO_TRUMPS = EventKind("first-lead", Text("Nobody holds a trump.", "Козырей нет ни у кого."))
_KEPT_QUIET = EventKind(
    "first-lead", Text("The lowest trump is not declared.", "Младшего козыря никто не объявляет.")
)
_ALWAYS_DIAMONDS = EventKind(
    "trump",
    Text("Whatever card is turned, {suit} are trumps.", "Какую бы карту ни открыли, козыри — {suit}."),
)


class _Deal(WithStock):
    keys = ("lead",)


class _DiamondsDeal(_Deal):
    trump_fact = Text("always diamonds", "всегда бубны")

    def lay_out(self, deck: Cards, layout: Layout, log: Log) -> Layout:
        if log:
            log(Event(acts.DEALT, self.rule, len(layout.seats) - 1, number=self.hand))
            log(Event(_ALWAYS_DIAMONDS, modern_options.SPADES_APART, suit=DIAMONDS))
        return replace(super().lay_out(deck, layout, None), trump=DIAMONDS)


def _lowest_trump(at: BoutPosition, named: int | None, log: Log) -> int:
    lowest = cards_in(sum(at.hands) & only_suit(at.trump))[:1]
    seat = 0
    while lowest and not holds(at.hands[seat], lowest[0]):
        seat += 1
    if log:
        act = _NO_TRUMPS if not lowest else _LOWEST_TRUMP if named in (None, seat) else _KEPT_QUIET
        log(Event(act, modern_rules.FIRST_LEAD, seat, lowest))
    return seat if named is None else named


def throw_ins(
    limit: Limit, throwers: str = "all", after_take: str = "limit", ranks: str = "table"
) -> throwing.Voluntary:
    """Throwing in, by default as Throw-in Durak has it."""
    return throwing.Voluntary(
        add_rule=modern_rules.ADD,
        throwers=_THROWERS[throwers],
        throwers_rule=modern_options.THROWERS,
        limit=limit,
        after_take={"none": None, "limit": limit, "unlimited": NoLimit(modern_options.AFTER_TAKE)}[
            after_take
        ],
        after_take_rule=modern_options.AFTER_TAKE,
        defence_only=modern_options.ADD_RANKS if ranks == "defence" else None,
    )


def assemble(players: int, options: Settings) -> Parts:
    size, packs = int(options["pack"]), int(options["packs"])
    _check_seats(players, size, packs)
    kind, spades_apart = jokers.KINDS.get(str(options["jokers"])), options["spades_apart"]
    fixed_trump = DIAMONDS if spades_apart else None
    supply = (
        EndlessStock(modern_rules.REFILL, HAND, fixed_trump, recycle_rule=modern_options.ENDLESS)
        if options["endless"]
        else Stock(modern_rules.REFILL, HAND, fixed_trump)
    )
    limit: Limit = Capped(modern_rules.LIMIT, CAP)
    if options["first_bout_five"]:
        limit = FirstBoutApart(limit.rule, Capped(modern_options.FIRST_BOUT, modern_options.FIRST_CAP), limit)
    play = Bout(
        leads=OneRank(modern_rules.LEAD),
        limit=limit,
        defence=jokers.ModernDefence(
            packs > 1, kind, modern_options.JOKERS, modern_options.SPADES_APART if spades_apart else None
        ),
        supply=supply,
        throwing=throw_ins(
            limit, str(options["throwers"]), str(options["after_take"]), str(options["add_ranks"])
        ),
        transfer=Transfer(
            rule=modern_options.TRANSFER,
            limit=limit,
            supply=supply,
            allowed=bool(options["transfer"]),
            show_rule=modern_options.SHOW,
            showing=bool(options["show_transfer"]),
        ),
        first_leader=_lowest_trump,
        epaulettes=modern_rules.EPAULETTES,
    )
    deal = (_DiamondsDeal if spades_apart else _Deal)(modern_rules.DEAL, HAND)
    cards = (pack(size) + (JOKERS if kind else ())) * packs
    return Parts(cards, deal, play, pack_announced(cards, modern_options.PACKS))


def _check_seats(players: int, size: int, packs: int) -> None:
    each = modern_options.PLAYERS_FOR_A_PACK[size]
    if players > each * packs:
        needed = -(-players // each)
        raise SetupError(
            Text(
                f"""A pack of {size} seats at most {each} players, so {players} need {needed} packs: set the option
                packs: {needed}.""",
                f"""Колоды из {size} карт хватает самое большее на {each} игроков, а их {players}: укажите
                настройку packs: {needed}.""",
            ),
            "seats",
        )
