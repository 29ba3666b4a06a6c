"""Shithead's own rules."""

from durak.model.rules import Reading, Rule, attributed
from durak.model.text import Text

DEAL, EXPOSE, PLAY, DRAW, TAKE, TEN, FACE_UP, FACE_DOWN = attributed(
    (
        Rule(
            "shithead.deal",
            Text("The deal", "Раздача"),
            Text(
                """Each player is dealt, one card at a time, three cards face down, three face up and three in
                hand. Nobody may look at a face-down card, not even its owner. The rest is the stock.""",
                """Сдают по одной: каждому три закрытые карты, три открытые и три на руки. В закрытые не смотрит
                даже их хозяин. Остаток колоды кладут посреди стола.""",
            ),
        ),
        Rule(
            "shithead.expose",
            Text("Choosing the face-up cards", "Выбор открытых карт"),
            Text(
                """Before play, each player in turn, from the dealer's left, chooses which three of the six
                cards they can see will lie face up. The other three are their hand.""",
                """Перед игрой каждый по очереди, начиная с игрока слева от сдающего, решает, какие три из шести
                видимых ему карт будут лежать открытыми. Остальные три он берёт на руки.""",
            ),
        ),
        Rule(
            "shithead.play",
            Text("Playing", "Ход"),
            Text(
                """A player lays one or more cards of one rank, equal to the top card or higher. On an empty
                pile any rank will do.""",
                """За ход кладут одну или несколько карт одного достоинства — того же, что у верхней карты, или
                старше. Новую стопку можно начать с любого достоинства.""",
            ),
        ),
        Rule(
            "shithead.draw",
            Text("Drawing", "Добор"),
            Text(
                "After playing, a player draws until holding three cards, for as long as the stock lasts.",
                "Сделав ход, игрок добирает из колоды до трёх карт, пока она не кончится.",
            ),
        ),
        Rule(
            "shithead.take",
            Text("Taking the pile", "Взять стопку"),
            Text(
                """A player who cannot play, or would rather not, takes the whole pile into the hand and draws
                nothing. The next player starts a new pile.""",
                """Кто не может или не хочет ходить, тот забирает всю стопку на руки и ничего не добирает. Новую
                стопку начинает следующий игрок.""",
            ),
        ),
        Rule(
            "shithead.ten",
            Text("Tens", "Десятки"),
            Text(
                """A ten goes on any card and burns the pile: it is all discarded, the ten too, and the same
                player starts a new one (the next player, if that one is out).""",
                """Десятку можно положить на любую карту, и она сжигает стопку: всё уходит в сброс вместе с
                десяткой, а новую стопку начинает тот же игрок (если он вышел — следующий).""",
            ),
        ),
        Rule(
            "shithead.face-up",
            Text("The face-up cards", "Открытые карты"),
            Text(
                """Only when hand and stock are both gone does a player play from the face-up cards; one move
                never mixes the two. To take the pile then, they pick up one face-up card with it, and must
                play out that new hand before returning to the row.""",
                """Открытыми картами играют, лишь когда кончились и карты на руках, и колода; смешивать их с
                картами из руки в одном ходе нельзя. Кто теперь берёт стопку, тот забирает с ней одну свою
                открытую карту и вернётся к остальным, только снова освободив руку.""",
            ),
        ),
        Rule(
            "shithead.face-down",
            Text("The face-down cards", "Закрытые карты"),
            Text(
                """With the face-up cards gone too, a player must flip one face-down card, unseen, onto the
                pile. If it is too low, they pick it up with the pile, and the next player starts a new one.
                The examples number a player's face-down cards from 1, in the order dealt.""",
                """Когда кончились и открытые, игрок обязан не глядя перевернуть на стопку одну закрытую карту.
                Если она не прошла, он забирает её на руки вместе со стопкой, а новую начинает следующий. В
                примерах закрытые карты игрока пронумерованы с единицы, в порядке раздачи.""",
            ),
        ),
    ),
    "outside",
)

FIRST = Rule(
    "shithead.first",
    Text("Who starts", "Кто начинает"),
    Text(
        """The player with the lowest card in hand starts, counting from three up to ace, then two, then joker.
        Among equals it is the one nearest the dealer's left. They need not play that card.""",
        """Начинает тот, у кого на руках самая младшая карта; счёт идёт от тройки до туза, затем двойка, затем
        джокер. При равенстве начинает ближайший слева от сдающего. Ходить именно этой картой необязательно.""",
    ),
    "reading",
    (
        Reading(
            Text(
                "The lowest card in hand decides who starts.", "Первый ход определяет младшая карта на руках."
            ),
            Text(
                """We could read our outside reference only in part, and a game needs a rule that always names
                one player. Twos and jokers count last because they are strong cards.""",
                """Справочник мы смогли прочесть лишь частично, а игре нужно правило, которое всегда
                указывает на одного игрока. Двойки и джокеры идут в конце, потому что это сильные карты.""",
            ),
        ),
    ),
)

OWN = (DEAL, EXPOSE, FIRST, PLAY, DRAW, TAKE, TEN, FACE_UP, FACE_DOWN)
