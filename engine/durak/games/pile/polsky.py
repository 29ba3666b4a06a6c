"""Polish Durak: nothing is dealt, and cards are drawn from a ring round the trump card."""

from dataclasses import replace

from durak.games.core import rules as common
from durak.games.core.dealing import Deal
from durak.games.core.game import Game, Parts
from durak.games.core.layout import Layout
from durak.games.core.options import Settings
from durak.games.pile.ring import Ring
from durak.model.cards import Cards, pack
from durak.model.events import Event, EventKind, Log
from durak.model.rules import Reading, Rule
from durak.model.text import Text

DEAL = Rule(
    "polsky.deal",
    Text("The ring", "Круг"),
    Text(
        """Nobody is dealt a hand. The top card is laid face up in the middle: it shows trumps and starts the pile.
        The other cards are spread round it in a ring, face down. The player on the dealer's left begins by laying
        a card on the trump card, which does not have to be beaten.""",
        """На руки карт не сдают. Верхнюю карту кладут в открытую на середину стола: она указывает козырь, с неё же
        начинается куча. Остальные раскладывают вокруг рубашкой вверх. Игрок слева от сдающего начинает игру: кладёт
        карту на открытого козыря, бить которого не нужно.""",
    ),
)

LAY = Rule(
    "polsky.lay",
    Text("Laying a card", "Ход под соседа"),
    Text(
        """A player lays one card on the pile for the next player to beat: any card from the hand, or any card of
        the ring, drawn blind and laid whatever it is. If the table is empty, that card starts a new pile.""",
        """Под следующего игрока кладут одну карту: любую с руки или вытянутую наугад из круга, какой бы она ни
        оказалась. Если стол пуст, с неё начинается новая куча.""",
    ),
)

ANSWER = Rule(
    "polsky.answer",
    Text("Beat or draw", "Бить или тянуть"),
    Text(
        """The next player beats the top card with one card from the hand or, while the ring lasts, draws from it.
        A drawn card that beats is played. One that does not is picked up, together with the top card. Either way
        the player then lays a card. Simply taking is not allowed while the ring lasts.""",
        """Следующий игрок бьёт верхнюю карту одной картой с руки или, пока круг не разобран, тянет из него. Если
        вытянутая карта бьёт, ею и бьют; если нет — забирают и её, и верхнюю карту кучи. В любом случае игрок
        затем ходит под соседа. Просто взять, пока в круге есть карты, нельзя.""",
    ),
    readings=(
        Reading(
            Text("There is no taking while the ring lasts.", "Пока круг не разобран, просто взять нельзя."),
            Text(
                """At this stage the source describes only picking up the top card together with a drawn one. Taking
                without drawing first appears once the ring is gone.""",
                """В этой части игры источник описывает лишь один способ взять: верхнюю карту вместе с вытянутой.
                Брать, ничего не вытягивая, начинают, только когда круг разобран.""",
            ),
        ),
    ),
)

TAKE = Rule(
    "polsky.take",
    Text("Taking three", "Берут три карты"),
    Text(
        """Once the ring is gone, a player either beats and then lays a card, or takes the top three cards of the
        pile (all of it, if there are fewer) and lays nothing. The next player faces the card now on top, even one
        of their own, or leads if the table is empty.""",
        """Когда круг разобран, игрок либо бьёт и ходит под соседа, либо берёт три верхние карты кучи (если их
        меньше — все) и ничего не кладёт. Следующий бьёт карту, которая оказалась сверху, даже если сам её
        положил, а на пустой стол ходит.""",
    ),
    readings=(
        Reading(
            Text(
                "A pile of fewer than three cards is taken whole, the trump card too.",
                "Если в куче меньше трёх карт, берут все, вместе с открытым козырем.",
            ),
            Text(
                "The source does not foresee so small a pile, and gives the trump card no special protection.",
                "О такой маленькой куче источник не говорит, а открытый козырь в нём ничем не выделен.",
            ),
        ),
        Reading(
            Text("A player may take even when able to beat.", "Взять можно и тогда, когда есть чем побить."),
            Text(
                """The source speaks of taking by a player who cannot beat, and says that the next one must beat the
                uncovered card, so a stricter reading is possible. But earlier it lets a player with cards in hand
                draw instead of using them, and we keep that freedom to the end.""",
                """В источнике берёт тот, кто «не может побить», а открывшуюся карту следующий бить «обязан», так что
                возможно и более строгое прочтение. Но выше игроку с картами на руках позволено не пускать их в
                дело, а тянуть, и эту свободу мы сохраняем до конца партии.""",
            ),
        ),
    ),
)

WIN = Rule(
    "polsky.win",
    Text("Winning", "Кто выиграл"),
    Text(
        """Once the ring is gone, the first player with no cards wins and the game ends; there is no loser. An empty
        hand counts for nothing while the ring lasts. If several hands are empty when its last card is drawn, the
        first of them wins, counting clockwise from the player who drew it and starting with that player.""",
        """Когда круг разобран, выигрывает первый, кто остался без карт, и на этом игра кончается; проигравшего нет.
        Пока в круге есть карты, остаться без карт — ещё не победа. Если в тот момент, когда вытянута последняя
        карта, без карт сидят несколько игроков, выигрывает первый из них по часовой стрелке, начиная с самого
        тянувшего.""",
    ),
    readings=(
        Reading(
            Text(
                "The first winner ends the game, and nobody wins before the ring is gone.",
                "Игра кончается с первым выигравшим, а выиграть до конца круга нельзя.",
            ),
            Text(
                """The source names a winner and no loser. Everyone starts with an empty hand, so shedding everything
                can count only when there is nothing to draw; ties go by the order of play.""",
                """Источник называет только победителя. Начинают все без карт, поэтому «сбросить все карты» можно
                лишь тогда, когда тянуть уже нечего; при равенстве решает очерёдность.""",
            ),
        ),
    ),
)

_SPREAD = EventKind(
    "trump",
    Text(
        "{seat} turns up {cards} and spreads the other cards round it: {suit} are trumps.",
        "{seat} открывает {cards:acc} и раскладывает остальные карты вокруг: козыри — {suit}.",
    ),
)


class RingDeal(Deal):
    trump_fact = Text("the card in the middle of the ring", "карта в середине круга")

    @property
    def hands_fact(self) -> Text:
        return Text("no hands; the pack lies in a ring", "на руки не сдают, колода лежит по кругу")

    def lay_out(self, deck: Cards, layout: Layout, log: Log) -> Layout:
        if log:
            log(Event(_SPREAD, DEAL, len(layout.seats) - 1, deck[:1], suit=deck[0].suit))
        return replace(layout, pile=deck[:1], stock=deck[1:], trump=deck[0].suit)


def _assemble(players: int, options: Settings) -> Parts:
    play = Ring(
        lead_rule=LAY,
        add_rule=LAY,
        answer_rule=ANSWER,
        take_rule=TAKE,
        after_take_rule=TAKE,
        duty_rule=TAKE,
        win_rule=WIN,
        takes=3,
    )
    return Parts(pack(36), RingDeal(), play)


GAME = Game(
    id="polsky",
    family="pile",
    order=50,
    name=Text("Polish Durak", "Дурак польский"),
    naming="attested",
    summary=Text(
        "Nothing is dealt: players draw blind from a ring of cards, and keep what fails to beat.",
        "Карт не сдают: их тянут наугад из круга, а что не побило — остаётся на руках.",
    ),
    players=range(2, 7),
    rules=(DEAL, LAY, common.BEAT, ANSWER, TAKE, WIN, *common.MANNERS),
    assemble=_assemble,
)
