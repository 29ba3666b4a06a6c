"""The rules that the shedding games share."""

from durak.model.rules import Reading, Rule
from durak.model.text import Text

PACK = Rule(
    "shedding.pack",
    Text("The pack", "Колода"),
    Text(
        """The game uses a pack of 52, or two shuffled together. Each player needs nine cards, so six players
        add the two jokers or a second pack, and seven must use two packs.""",
        """Играют колодой в 52 карты или двумя, стасованными вместе. Каждому нужно девять карт, поэтому вшестером
        добавляют двух джокеров или вторую колоду, а всемером без двух колод не обойтись.""",
    ),
    readings=(
        Reading(
            Text("Seven players need two packs.", "Семерым нужны две колоды."),
            Text(
                "The Russian entry allows seven players and names one pack, but seven times nine is 63 cards.",
                "Русское описание допускает семерых при одной колоде, но семь раз по девять — это 63 карты.",
            ),
        ),
    ),
)

RANKS = Rule(
    "shedding.ranks",
    Text("Only rank counts", "Важно только достоинство"),
    Text(
        """Everyone plays on one pile. There are no trumps and suits do not matter; ranks run from two up to
        ace. A card is too low if it ranks below the top card of the pile.""",
        """Все кладут карты в одну стопку. Козырей нет, масть роли не играет; старшинство — от двойки до туза.
        Карта не проходит, если она младше верхней карты стопки.""",
    ),
)

TWO = Rule(
    "shedding.two",
    Text("Twos", "Двойки"),
    Text(
        "A two goes on any card, and no card is too low for a two.",
        "Двойку можно положить на любую карту, и на двойку проходит любая.",
    ),
    readings=(
        Reading(
            Text("Anything goes on a two.", "На двойку проходит любая карта."),
            Text(
                """The Russian entry lists the two at both ends of the ranking. We take it to be highest when
                it is played and lowest once it lies there.""",
                """В русском описании двойка стоит и в начале, и в конце старшинства. Мы понимаем это так: она
                старше всех, когда её кладут, и младше всех, когда она уже лежит.""",
            ),
        ),
    ),
)

FOUR = Rule(
    "shedding.four",
    Text("Four of a rank", "Четыре одинаковые"),
    Text(
        """Four or more cards of one rank lying together on top burn the pile, whoever laid the earlier ones.
        The whole pile is discarded, and the player who completed the four starts a new one; if that player is
        out, the next does. Jokers never make a four, and a joker between the cards breaks the run.""",
        """Если сверху подряд лежат четыре карты одного достоинства или больше, стопка сгорает, кто бы ни
        положил первые из них. Она целиком уходит в сброс, а новую начинает тот, кто положил последнюю карту;
        если он вышел — следующий игрок. Джокеры стопку не сжигают, а джокер между картами прерывает ряд.""",
    ),
)

JOKERS = Rule(
    "shedding.jokers",
    Text("Jokers", "Джокеры"),
    Text(
        """Two jokers may be added for each pack. A joker is played alone, goes on anything and reverses the
        direction of play. The next player answers the top card that is not a joker; if there is none, they may
        play as on an empty pile.""",
        """В каждую колоду можно добавить двух джокеров. Джокера кладут по одному на любую карту, и он меняет
        направление игры. Следующий игрок отвечает на верхнюю карту, не считая джокеров; если других карт в
        стопке нет, он кладёт то же, что мог бы положить на пустой стол.""",
    ),
    readings=(
        Reading(
            Text("Jokers are played one at a time.", "Джокеров кладут только по одному."),
            Text(
                "The Russian entry describes the effect of one joker only; two at once would cancel out.",
                "Русское описание говорит о действии одного джокера; два сразу отменили бы друг друга.",
            ),
        ),
        Reading(
            Text("The card under a joker is the one to match.", "Отвечать нужно на карту под джокером."),
            Text(
                "The Russian entry gives the joker no rank, and does not say what may follow it.",
                "Русское описание не даёт джокеру достоинства и не говорит, что на него класть.",
            ),
        ),
    ),
)

SEVENS = Rule(
    "shedding.sevens",
    Text("Sevens", "Семёрки"),
    Text(
        """By agreement, the order is upside down on a seven: a lower card counts as higher, and a higher one
        as too low. Sevens, twos, tens and jokers still go on it.""",
        """По уговору на семёрке старшинство переворачивается: младшая карта считается старшей, а старшая не
        проходит. Семёрки, двойки, десятки и джокеров на неё класть по-прежнему можно.""",
    ),
    readings=(
        Reading(
            Text("A seven calls for a seven or lower.", "На семёрку кладут семёрку или карту младше."),
            Text(
                """The Russian entry's sentence is garbled: it mentions a seven and a lower card without making
                clear which goes on which. This is the usual rule.""",
                """Фраза в русском описании искажена: в ней есть и семёрка, и младшая карта, но неясно, что на
                что кладут. Мы взяли обычное правило.""",
            ),
        ),
    ),
)

EIGHTS = Rule(
    "shedding.eights",
    Text("Eights", "Восьмёрки"),
    Text(
        """By agreement, an eight reverses the direction of play, whether played or flipped, and even if it
        burns the pile. Several eights in one move reverse it once; an eight that is too low does not.""",
        """По уговору восьмёрка меняет направление игры — и сыгранная в открытую, и открытая вслепую, даже если
        стопка от неё сгорает. Несколько восьмёрок за один ход меняют его один раз, а непрошедшая не меняет.""",
    ),
    readings=(
        Reading(
            Text(
                "Eights reverse once a move, and only if they stand.",
                "Восьмёрки меняют направление раз за ход и только если прошли.",
            ),
            Text(
                "The Russian entry speaks of one eight laid down, not of several, or of one that fails or burns.",
                """Русское описание говорит об одной выложенной восьмёрке и молчит о нескольких, о непрошедшей
                и о сгоревшей.""",
            ),
        ),
    ),
)

FIRST_OUT = Rule(
    "shedding.first-out",
    Text("First out wins", "До первого вышедшего"),
    Text(
        "By agreement, the game ends as soon as one player is out. That player wins, and all the others lose.",
        "По уговору игра кончается, как только кто-нибудь вышел. Он выиграл, а все остальные проиграли.",
    ),
)

BASIC = (RANKS, TWO, FOUR)
OPTIONAL = (PACK, JOKERS, SEVENS, EIGHTS, FIRST_OUT)
