"""Five-card Navalka: a cut for trumps, hands of five, and a stock to draw from."""

import random
from dataclasses import dataclass, replace

from durak.games.core import acts
from durak.games.core import rules as common
from durak.games.core.dealing import Deal, cards_and_a_stock
from durak.games.core.game import Game, Parts
from durak.games.core.layout import Layout
from durak.games.core.options import Settings
from durak.games.pile import rules
from durak.games.pile.navalka import as_agreed
from durak.games.pile.play import Pile, PilePosition
from durak.model.cards import SUITS, Cards, pack
from durak.model.events import Event, EventKind, Log
from durak.model.rules import Reading, Rule, attributed
from durak.model.text import Text

_PACKETS = (3, 2)
_HAND = sum(_PACKETS)

DEAL = Rule(
    "navalka-five.deal",
    Text("The cut and the deal", "Съёмка и раздача"),
    Text(
        """The pack is cut, and the card that comes to the bottom shows trumps. The pack is then shuffled again,
        with that card in it. Each player is dealt three cards at once, then two; the rest are the stock, face
        down. The player on the dealer's left leads, and nobody may decline to play.""",
        """Колоду дают снять: карта, оказавшаяся внизу, указывает козырную масть. Затем колоду вместе с этой
        картой тасуют заново и сдают каждому сразу по три карты, потом по две. Остаток кладут рубашкой вверх.
        Первым ходит игрок слева от сдающего; отказаться от игры нельзя.""",
    ),
    readings=(
        Reading(
            Text("A hand without a trump must be played.", "Без козырей на руках всё равно играют."),
            Text(
                """The source borrows only the play from the other variant, and declining belongs to the deal.
                Besides, with a stock to draw from, a first hand without trumps is no lasting misfortune.""",
                """Из другого варианта источник заимствует только розыгрыш, а отказ относится к раздаче. К тому же
                козыри здесь ещё могут прийти из колоды.""",
            ),
        ),
    ),
)

DRAW = Rule(
    "navalka-five.draw",
    Text("Drawing to five", "Добор до пяти"),
    Text(
        """At the end of each turn, a player with fewer than five cards draws up to five, while the stock lasts.
        Nothing is drawn between beating and adding: the added card comes from what was already in hand.""",
        """Закончив ход, игрок добирает из колоды до пяти карт, пока она не кончится. Сразу после того, как
        побили, не добирают: наваливают одну из тех карт, что уже были на руках.""",
    ),
    readings=(
        Reading(
            Text(
                "The draw comes after the added card, not between the beat and it.",
                "Добирают, когда уже навалили, а не сразу после того, как побили.",
            ),
            Text(
                "The source says to draw after every turn. We count the beat and the added card as one turn.",
                "Источник велит добирать после каждого хода. Побить и навалить мы считаем одним ходом.",
            ),
        ),
    ),
)

_AS_NAVALKA = Reading(
    Text("The play is that of Navalka.", "Розыгрыш такой же, как в навалке."),
    Text(
        """The source refers to “the previous variant”, but its sections are out of order. A second catalogue
        pairs this game with Navalka.""",
        """Источник отсылает к «предыдущему варианту», но разделы в нём перепутаны. В другом каталоге эта игра
        стоит в паре с навалкой.""",
    ),
)

_CUT = EventKind("trump", Text("The cut makes {suit} trumps.", "Колоду снимают: козыри — {suit}."))


class CutAndPackets(Deal):
    keys: tuple[str, ...] = ("trump",)
    trump_fact = Text("a card cut before the deal", "по съёмке перед раздачей")

    @property
    def hands_fact(self) -> Text:
        return cards_and_a_stock(_HAND)

    def draw_lots(self, layout: Layout, rng: random.Random) -> Layout:
        return replace(layout, trump=rng.choice(SUITS))

    def lay_out(self, deck: Cards, layout: Layout, log: Log) -> Layout:
        trump = layout.named_trump()
        hands: dict[int, Cards] = dict.fromkeys(range(len(layout.seats)), ())
        for size in _PACKETS:
            for seat in hands:
                hands[seat] += deck[:size]
                deck = deck[size:]
        if log:
            log(Event(_CUT, DEAL, suit=trump))
            log(Event(acts.DEALT, DEAL, len(hands) - 1, number=_HAND))
        return replace(layout, hands=hands, stock=deck)


@dataclass(frozen=True, eq=False, kw_only=True)
class Refilled(Pile):
    keys: tuple[str, ...] = (*Pile.keys, "stock")

    def refill(self, at: PilePosition, log: Log) -> None:
        lacking = _HAND - at.count(at.turn)
        if lacking > 0 and at.stock:
            drawn, at.stock = at.stock[:lacking], at.stock[lacking:]
            at.receive(at.turn, drawn)
            if log:
                log(Event(acts.DRAWS, DRAW, at.turn, drawn))


def _assemble(players: int, options: Settings) -> Parts:
    return Parts(pack(36), CutAndPackets(), as_agreed(Refilled, options))


GAME = Game(
    id="navalka-five",
    family="pile",
    order=40,
    name=Text("Five-card Navalka", "Навалка закрытая"),
    naming="probable",
    summary=Text(
        "Navalka with hands of five and a stock: beat, add a card, and draw back up to five.",
        "Навалка с пятью картами на руках и колодой: побил, навалил, добрал до пяти.",
    ),
    players=range(2, 7),
    options=(rules.TAKE_OPTION, *rules.OPTIONS),
    rules=(
        DEAL,
        DRAW,
        *attributed((common.BEAT, rules.TAKE, *rules.SHARED, common.OVER), "source", _AS_NAVALKA),
        *common.MANNERS,
    ),
    assemble=_assemble,
)
