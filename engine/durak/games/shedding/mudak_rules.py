"""Mudak's own rules."""

from durak.model.rules import Reading, Rule
from durak.model.text import Text

DEAL = Rule(
    "mudak.deal",
    Text("The deal", "Раздача"),
    Text(
        """Each player is dealt three rows of three cards, one card at a time: face down, face up, and face
        down again. Nobody has a hand, and nobody may look at a face-down card, not even its owner. The rest of
        the pack is the stock. The player on the dealer's left starts.""",
        """Каждому выкладывают, сдавая по одной, три ряда по три карты: закрытый, открытый и снова закрытый. На
        руках карт ни у кого нет, а в закрытые не смотрит даже их хозяин. Остаток колоды кладут посреди стола.
        Начинает игрок слева от сдающего.""",
    ),
    readings=(
        Reading(
            Text(
                "There is no hand: a player sees only face-up cards.",
                "Карт на руках нет: игрок видит только открытые.",
            ),
            Text(
                """The source speaks of cards “in hand” only in stating the aim, and has a played card “turn
                out” too low, as if its owner had not seen it.""",
                """О картах «на руках» источник говорит только в цели игры, а сыгранная карта у него может
                «оказаться» младшей, как будто игрок её не видел.""",
            ),
        ),
    ),
)

SWAP = Rule(
    "mudak.swap",
    Text("The exchange", "Обмен"),
    Text(
        """Before play, if there is a stock, each player in turn may exchange one face-up card for the top card
        of the stock, or pass. The card given up goes under the stock.""",
        """Перед игрой, если в колоде остались карты, каждый по очереди может обменять одну свою открытую карту
        на верхнюю карту колоды или спасовать. Отданную карту кладут под колоду.""",
    ),
    readings=(
        Reading(
            Text(
                "One exchange each; the old card goes under the stock.",
                "Меняют один раз; старая карта уходит под колоду.",
            ),
            Text(
                "The source lets a player exchange any of the three, and says neither how often nor where it goes.",
                "Источник разрешает обменять любую из трёх карт, но не говорит, сколько раз и куда её девать.",
            ),
        ),
    ),
)

OPEN = Rule(
    "mudak.open",
    Text("Starting a pile", "Первая карта стопки"),
    Text(
        "A pile is started with any one card: a face-up one, or a face-down one flipped unseen.",
        "Стопку начинают любой одной картой: открытой или закрытой, которую переворачивают не глядя.",
    ),
)

FOLLOW = Rule(
    "mudak.follow",
    Text("What you must play", "Что нужно класть"),
    Text(
        """A player with face-up cards of the top card's rank must play one or more of them. Failing that, they
        must play one higher face-up card. Failing that, they play any one card, face up or face down. One
        face-up two, ten or joker may always be played instead.""",
        """У кого есть открытые карты того же достоинства, что и верхняя, тот обязан положить одну или несколько
        из них. Если таких нет — одну старшую открытую карту. Если нет и старшей — любую одну карту, открытую
        или закрытую. Вместо этого всегда можно положить одну открытую двойку, десятку или джокера.""",
    ),
    readings=(
        Reading(
            Text(
                """“Higher” goes by rank alone: a ten is higher than a nine, a two is higher than nothing, and
                a joker never counts. Under the sevens option, a two is among the cards below a seven.""",
                """Старшую карту определяют только по достоинству: десятка старше девятки, двойка младше всех
                остальных, джокер не в счёт. При уговоре о семёрках двойка — одна из карт младше семёрки.""",
            ),
            Text(
                "The source says that these cards may always be played, not that they must be.",
                "Источник говорит, что эти карты всегда можно положить, но не говорит, что это обязательно.",
            ),
        ),
    ),
)

FLIP = Rule(
    "mudak.flip",
    Text("Playing blind", "Ход вслепую"),
    Text(
        """A face-down card is chosen unseen and turned over onto the pile, where it counts like any other. The
        examples number a player's face-down cards from 1, in the order dealt.""",
        """Закрытую карту выбирают не глядя и открывают на стопку, где она действует как любая другая. В
        примерах закрытые карты игрока пронумерованы с единицы, в порядке раздачи.""",
    ),
)

FAIL = Rule(
    "mudak.fail",
    Text("A card that is too low", "Если карта не прошла"),
    Text(
        """Whoever plays a card that is too low takes the whole pile with it, turns it face down and puts it
        under their reserve, a private heap beside their rows. The pile's bottom card will come up first, and
        the failed card last. The next player starts a new pile.""",
        """Чья карта не прошла, тот забирает вместе с ней всю стопку, переворачивает её и подкладывает под свой
        запас — закрытые карты рядом со своими рядами. Нижняя карта стопки выйдет оттуда первой, непрошедшая —
        последней. Новую стопку начинает следующий игрок.""",
    ),
)

TEN = Rule(
    "mudak.ten",
    Text("Tens", "Десятки"),
    Text(
        """A ten goes on any card. Unless they make four of a rank, the tens just played send all the cards
        under them to the discard and stay on the table, and the next player plays on them.""",
        """Десятку можно положить на любую карту. Если четырёх десяток подряд не набралось, всё, что лежит под
        только что сыгранными, уходит в сброс, а сами они остаются, и следующий игрок кладёт на них.""",
    ),
)

REFILL = Rule(
    "mudak.refill",
    Text("Filling the rows", "Пополнение рядов"),
    Text(
        """After every card played or flipped, the player fills up to three face-up cards and then to six
        face-down ones, from the top of their reserve and, once that is empty, from the stock. The first new
        face-down card takes the place of the one flipped; others go at the end; a gap left unfilled closes.""",
        """После каждого хода игрок пополняет сначала открытые карты до трёх, затем закрытые до шести: сверху
        своего запаса, а когда он кончится — из колоды. Первая новая закрытая карта ложится на место сыгранной,
        остальные — в конец ряда; если положить нечего, ряд смыкается.""",
    ),
    readings=(
        Reading(
            Text("The reserve is used before the stock.", "Сначала берут из запаса, потом из колоды."),
            Text(
                "The source has players refill from both, and gives no order.",
                "Источник велит пополнять карты и оттуда, и оттуда, а порядка не указывает.",
            ),
        ),
    ),
)

DEALER = Rule(
    "mudak.dealer",
    Text("Who deals", "Кому сдавать"),
    Text(
        "The dealer is chosen afresh for every game, by lot or by wish. Cutting the pack is optional.",
        "Сдающего в каждой партии выбирают заново, по жребию или по желанию. Снимать колоду необязательно.",
    ),
    custom=True,
)

CAP = Rule(
    "mudak.cap",
    Text("The loser's name and cap", "Прозвище и шапочка"),
    Text(
        """The loser is called by the name of the game. In Britain, the source has heard, the loser wears a
        blue cap until somebody else loses.""",
        """Проигравшего зовут так же, как игру. В Великобритании, по слухам, которые передаёт источник, он сидит
        в голубой шапочке, пока не проиграет кто-нибудь другой.""",
    ),
    custom=True,
)

OWN = (DEAL, SWAP, OPEN, FOLLOW, FLIP, FAIL, TEN, REFILL, DEALER, CAP)
