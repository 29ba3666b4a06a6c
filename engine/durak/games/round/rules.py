"""The rules that the round games share."""

from durak.games.core import rules as common
from durak.model.rules import Reading, Rule
from durak.model.text import Text

LEAD = Rule(
    "round.lead",
    Text("The lead", "Ход"),
    Text(
        "The leader lays any one card in the middle of the table, for the next player to beat.",
        "Ходят одной картой, любой: её кладут на середину стола под следующего игрока.",
    ),
)

ANSWER = Rule(
    "round.answer",
    Text("Round the table", "По кругу"),
    Text(
        """Each player in turn beats the top card of the pile with one card, or takes. The beating card becomes
        the top card, and the next player has to beat that.""",
        """Каждый по очереди либо бьёт верхнюю карту одной своей, либо берёт. Побившая карта остаётся сверху,
        и следующему игроку приходится бить уже её.""",
    ),
)

DUTY = Rule(
    "round.must-beat",
    Text("The duty to beat", "Обязанность бить"),
    Text(
        """A player who can beat the top card must do so, even if it costs a trump. The players may agree to
        drop this duty and make taking a free choice.""",
        """Если верхнюю карту есть чем побить, бить обязательно, даже ценой козыря. По уговору от этой
        обязанности можно отказаться и брать по желанию.""",
    ),
)

DISCARD = Rule(
    "round.discard",
    Text("A full round is discarded", "Отбой"),
    Text(
        """When a beat leaves at least as many cards in the pile as there are players still holding cards, the
        pile is discarded, and the player who beat last leads.""",
        """Как только после очередной побитой карты на столе окажется не меньше карт, чем осталось игроков,
        всё уходит в отбой. Новый ход делает тот, кто бил последним.""",
    ),
    readings=(
        Reading(
            Text(
                "The players are counted after the beat, so one who has just gone out is not counted.",
                "Игроков считают после того, как карта побита: только что вышедший уже не в счёт.",
            ),
            Text(
                """The description of Round Durak says that the pile needs fewer cards once someone has left
                the game, but not from which moment. Counting those who hold cards now needs no memory of how
                the round began.""",
                """В описании кругового дурака сказано, что после выхода игрока карт для отбоя нужно меньше,
                но не сказано, с какого момента. Проще всего считать тех, у кого карты есть сейчас: тогда не
                надо помнить, как начинался круг.""",
            ),
        ),
    ),
)

SHARED = (
    common.WHOLE_PACK,
    LEAD,
    common.BEAT,
    ANSWER,
    DUTY,
    DISCARD,
    common.OUT,
    *common.MANNERS,
)
