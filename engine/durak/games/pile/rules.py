"""The rules and options that the pile games share."""

from durak.games.core import rules as common
from durak.games.core.facing import LAST_ANSWER, must_beat_option
from durak.games.core.options import Option
from durak.model.rules import Reading, Rule
from durak.model.text import Text

LEAD = Rule(
    "pile.lead",
    Text("The lead", "Ход"),
    Text(
        "When the table is empty, the player to move starts a pile with any one card.",
        "Если стол пуст, очередной игрок ходит одной картой, любой: с неё начинается куча.",
    ),
)

ANSWER = Rule(
    "pile.answer",
    Text("Beat or take", "Бить или брать"),
    Text(
        """The next player either beats the top card of the pile with one card, or takes. The cards underneath
        need no answer, but they stay where they are: nothing is ever discarded.""",
        """Следующий игрок либо бьёт верхнюю карту кучи одной своей, либо берёт. На карты под ней отвечать не
        нужно, но со стола они не уходят: отбоя в этой игре нет.""",
    ),
)

ADD = Rule(
    "pile.add",
    Text("Then add a card", "Побил — навали"),
    Text(
        """Having beaten, the same player must add one more card, of any suit and rank. This is the card that
        the next player has to beat.""",
        """Побив, тот же игрок обязан положить сверху ещё одну карту любой масти и любого достоинства. Её и
        должен бить следующий.""",
    ),
)

LAST_CARD = Rule(
    "pile.last-card",
    Text("Beating with the last card", "Если побил последней картой"),
    Text(
        """A player who beats with the only card in their hand adds nothing. Their turn ends, and the next player
        faces the beating card.""",
        """Кто побил единственной оставшейся на руках картой, тот сверху ничего не кладёт. Очередь переходит
        дальше, и следующему игроку приходится бить эту самую карту.""",
    ),
    "reading",
    (
        Reading(
            Text(
                "A beat that empties the hand ends the turn, and the beating card is the one to beat next.",
                "Побив последней картой, игрок заканчивает ход, и бить дальше нужно её.",
            ),
            Text(
                """What we have read asks for a beat and then another card, and does not provide for a player who
                has no other. Play has to go on from something, and the beating card is on top.""",
                """Известные нам описания велят побить и положить ещё карту, но молчат о том, как быть, если её
                нет. Игру надо с чего-то продолжать, а сверху лежит побившая карта.""",
            ),
        ),
    ),
)

AFTER_TAKE = Rule(
    "pile.after-take",
    Text("After a take", "После того как взяли"),
    Text(
        """Taking ends the turn. The next player faces whichever card is now on top, even one that they laid
        themselves, or leads if nothing is left.""",
        """Взявший больше ничего не кладёт. Следующий игрок бьёт карту, которая оказалась сверху, даже если сам
        её положил, а если куча разобрана — ходит.""",
    ),
    "reading",
    (
        Reading(
            Text(
                "After a take the next player faces the uncovered card, or leads to an empty table.",
                "После взятия следующий игрок бьёт открывшуюся карту, а на пустой стол ходит.",
            ),
            Text(
                """Of the old descriptions of pile games, only that of Polish Durak says what follows a take: the
                next player must beat the uncovered card. We carry that over to its relatives.""",
                """Из старых описаний игр с кучей только описание польского дурака говорит, что бывает после
                взятия: следующий бьёт открывшуюся карту. Мы переносим это на родственные игры.""",
            ),
        ),
    ),
)

DUTY = Rule(
    "pile.must-beat",
    Text("Taking by choice", "Брать можно по желанию"),
    Text(
        """A player may take even with a card in hand that would beat. The players may agree instead that whoever
        can beat must.""",
        """Взять можно и тогда, когда есть чем побить. Но можно условиться и иначе: кто может побить, тот
        обязан.""",
    ),
    "reading",
    (
        Reading(
            Text(
                "Taking is a free choice, and the duty to beat is an option.",
                "Берут по желанию, а обязанность бить вводится только по уговору.",
            ),
            Text(
                """The description of Navalka says that the next player is to beat («должен побить»), but then
                speaks of one who has not beaten, not of one who could not. The stronger word of the round games,
                «обязан», is absent. The text bears either sense, so both can be played.""",
                """В описании навалки сказано, что игрок «должен побить», но берёт там «не покрывший», а не тот,
                кто не смог покрыть. Более строгого «обязан», как в играх по кругу, нет. Понять можно и так и
                этак, поэтому доступны оба варианта.""",
            ),
        ),
    ),
)

TAKE = Rule(
    "navalka.take",
    Text("Taking the pile", "Сколько брать"),
    Text(
        """A player who does not beat takes the whole pile. The players may agree beforehand that the top card
        alone is enough; the taker may then still choose to take everything.""",
        """Кто не бьёт, тот забирает всю кучу. Можно заранее условиться, что достаточно взять одну верхнюю карту;
        право забрать всё за игроком остаётся и тогда.""",
    ),
    readings=(
        Reading(
            Text(
                "Without an agreement, the whole pile is taken.",
                "Если уговора не было, берут всю кучу.",
            ),
            Text(
                "The source leaves the choice to the players. We made the way that it names first the default.",
                "Источник оставляет выбор игрокам. Основным мы сделали тот способ, который назван в нём первым.",
            ),
        ),
    ),
)

TAKE_LABEL = Text("What is taken", "Сколько берут")
WHOLE_PILE = Text("always the whole pile", "всегда всю кучу")
TAKE_OPTION = Option(
    "take",
    TAKE_LABEL,
    {
        "all": WHOLE_PILE,
        "top": Text("the top card, or the whole pile by choice", "верхнюю карту, а по желанию — всю кучу"),
    },
    "all",
    TAKE,
)

OPTIONS = (must_beat_option(False, DUTY), LAST_ANSWER)
SHARED = (LEAD, ANSWER, ADD, LAST_CARD, AFTER_TAKE, DUTY, common.OUT, common.LAST_ANSWER)
