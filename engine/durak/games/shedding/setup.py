"""The options, the pack and the deal of the shedding games."""

from dataclasses import dataclass, replace
from typing import TypedDict

from durak.games.core import acts as common_acts
from durak.games.core.dealing import Deal, one_at_a_time
from durak.games.core.layout import Layout
from durak.games.core.options import Depends, Option, Settings
from durak.games.shedding import rules
from durak.model.cards import JOKERS, Cards, pack
from durak.model.errors import SetupError
from durak.model.events import Event, EventKind, Log
from durak.model.rules import Rule
from durak.model.text import Text

PLAYERS = range(2, 8)
ROW = 3
EACH = 3 * ROW


def _switch(name: str, rule: Rule, off: Text, on: Text) -> Option:
    return Option(name, rule.title, {False: off, True: on}, False, rule)


_ORDINARY = Text("an ordinary card", "обычная карта")
OPTIONS = (
    Option(
        "packs",
        Text("Packs", "Число колод"),
        {1: Text("one pack", "одна колода"), 2: Text("two packs shuffled together", "две колоды вместе")},
        1,
        rules.PACK,
        setup=True,
    ),
    Option(
        "jokers",
        rules.JOKERS.title,
        {False: Text("no jokers", "без джокеров"), True: Text("two for each pack", "по два на колоду")},
        Depends(
            lambda players, earlier: players == 6 and earlier["packs"] == 1,
            Text("only for six players with one pack", "только вшестером с одной колодой"),
        ),
        rules.JOKERS,
        setup=True,
    ),
    _switch(
        "sevens", rules.SEVENS, _ORDINARY, Text("a seven calls for a low card", "на семёрку кладут младшую")
    ),
    _switch(
        "eights", rules.EIGHTS, _ORDINARY, Text("an eight reverses play", "восьмёрка меняет направление")
    ),
    _switch(
        "first_out_wins",
        rules.FIRST_OUT,
        Text("play on until one player is left", "играют, пока не останется один"),
        Text("the first player out ends the game", "первый вышедший заканчивает игру"),
    ),
)


class Agreed(TypedDict):
    """The options that change play."""

    sevens: bool
    eights: bool
    first_out_wins: bool


def agreed(options: Settings) -> Agreed:
    return Agreed(
        sevens=bool(options["sevens"]),
        eights=bool(options["eights"]),
        first_out_wins=bool(options["first_out_wins"]),
    )


def pack_for(players: int, options: Settings) -> Cards:
    cards = (pack(52) + (JOKERS if options["jokers"] else ())) * int(options["packs"])
    needed = players * EACH
    if needed <= len(cards):
        return cards
    fault = Text(
        f"Each player needs nine cards, so {players} players need {needed}, but the pack has {len(cards)}.",
        f"Каждому игроку нужно девять карт, на всех — {needed}, а в колоде их {len(cards)}.",
    )
    if needed <= len(cards + JOKERS):
        hint = Text("Set “jokers: true” or “packs: 2”.", "Укажите «jokers: true» или «packs: 2».")
        raise SetupError(fault + hint, "options", "jokers")
    hint = Text("Set the option “packs: 2”.", "Укажите настройку «packs: 2».")
    raise SetupError(fault + hint, "seats")


@dataclass(frozen=True)
class ThreeRows(Deal):
    """Three rows of three to each player, into the `zones` of the layout; the rest is the stock."""

    rule: Rule
    zones: tuple[str, str, str]
    kind: EventKind
    fact: Text
    trump_fact = Text("none", "нет")

    @property
    def hands_fact(self) -> Text:
        return self.fact

    def lay_out(self, deck: Cards, layout: Layout, log: Log) -> Layout:
        players = len(layout.seats)
        dealt = one_at_a_time(deck[: EACH * players], players)

        def rows(zone: str) -> dict[int, Cards]:
            return {
                seat: tuple(card for place, card in enumerate(cards) if self.zones[place // ROW] == zone)
                for seat, cards in dealt.items()
            }

        if log:
            log(Event(common_acts.PACK, rules.PACK, number=len(deck)))
            log(Event(self.kind, self.rule, players - 1))
        return replace(
            layout, hands=rows("hands"), up=rows("up"), down=rows("down"), stock=deck[EACH * players :]
        )
