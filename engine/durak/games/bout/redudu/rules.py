"""Redudu's rules."""

from dataclasses import replace

from durak.games.bout import modern_options, modern_rules, rules
from durak.games.core import rules as common
from durak.model.rules import Reading, Rule, attributed
from durak.model.text import Text

HAND = 7
CAP = 7
PLAYERS_FOR_A_PACK = 3
#: How many more ordinary cards than they hold a player may be transferred: the red joker would beat three.
ALLOWANCE = 2

DEAL = Rule(
    "redudu.deal",
    Text("The deal", "Раздача"),
    Text(
        f"""Take one pack of 52 cards, two black jokers and a red one for every {PLAYERS_FOR_A_PACK} players (round up),
        and deal {HAND} cards each. Turn one card for each player, clockwise: it shows their own trump. Turn one more
        for the table: the common trump. Cut the rest into equal stocks, one for each player and one, with any cards
        left over, for the table; each lies on its trump card. The player on the dealer's left leads.""",
        f"""Берут по колоде на каждых {PLAYERS_FOR_A_PACK} игроков, округляя вверх; в колоде 52 карты, два чёрных
        джокера и один красный. Сдают по {HAND} карт. Затем по часовой стрелке открывают по карте каждому — это его
        собственный козырь, — и ещё одну на середину: общий козырь. Остаток делят поровну на колоды для добора —
        каждому своя и одна общая, куда идут и лишние карты, — и кладут их на открытых козырей. Первым ходит игрок
        слева от сдающего.""",
    ),
    readings=(
        Reading(
            Text(
                "Twelve players at most; the player on the dealer's left leads first.",
                "Игроков не больше двенадцати; первым ходит игрок слева от сдающего.",
            ),
            Text(
                """The source sets no bound and names no first leader. With several trump suits there is no plain
                “lowest trump”, so we use the seat that starts in its other games.""",
                """Источник не ограничивает число игроков и не говорит, кто начинает. Козырей несколько, и «младшего»
                среди них не выбрать, поэтому ход отдан тому, кто начинает в других играх этого источника.""",
            ),
        ),
        Reading(
            Text("Trump suits may coincide.", "Козырные масти могут совпадать."),
            Text(
                "The source never has a card turned again, and from four players on there are not suits enough.",
                "Переоткрывать козыря источник не велит, да уже при четырёх игроках мастей на всех не хватит.",
            ),
        ),
        modern_rules.JOKER_NOT_TURNED,
    ),
)

BEAT = replace(
    common.BEAT,
    text=Text(
        """Within a suit the higher card wins. Between suits, a common trump beats any ordinary card; no other suit
        beats it.""",
        """Внутри масти старшая карта бьёт младшую. Общий козырь бьёт любую обычную карту другой масти, а его самого
        другой мастью не побить.""",
    ),
    readings=(
        Reading(
            Text(
                "Within a trump suit, too, only a higher card beats.",
                "В козырной масти тоже бьёт только старшая.",
            ),
            Text(
                """The source has a trump beat “any card”, which would let a low trump beat a high one. It also says
                that the play is like Transfer Durak, where that cannot be.""",
                """По источнику козырь бьёт «любую карту», и выходит, что младший козырь бил бы старшего. Но там же
                розыгрыш уподоблен переводному дураку, где такого не бывает.""",
            ),
        ),
        modern_rules.TWINS,
    ),
)

OWN_TRUMP = Rule(
    "redudu.own-trump",
    Text("Own trumps", "Свой козырь"),
    Text(
        """A defender's own trump beats any ordinary card of another suit, except a common trump. It counts only for
        its owner, and only in defence.""",
        """Свой козырь отбивающегося бьёт любую обычную карту другой масти, кроме общего козыря. Для остальных
        игроков, а также в нападении это простая масть.""",
    ),
)

JOKERS = Rule(
    "redudu.jokers",
    Text("The jokers", "Редуды"),
    Text(
        """A black joker beats one or two ordinary cards. The red joker beats up to three ordinary cards, or a black
        joker, alone or with one ordinary card. The red joker itself is beaten only by a black joker and a common
        trump together.""",
        """Чёрная редуда (джокер) бьёт одну или две обычные карты. Красная бьёт до трёх обычных карт или чёрную
        редуду — одну либо вместе с обычной картой. Саму красную редуду можно побить только двумя картами разом:
        чёрной редудой и общим козырем.""",
    ),
    readings=(
        Reading(
            Text(
                "A joker may beat fewer cards than it could; for leading and throwing in, jokers are one rank.",
                "Редуда может побить и меньше карт, чем ей по силам; при ходе и подкидывании все редуды равны.",
            ),
            Text(
                """The source gives each joker's full strength and nothing on attacking with them. Read as exact
                numbers, they would leave the best card in the pack helpless against a single six.""",
                """Источник называет полную силу редуд, а о ходе с них молчит. Если считать эти числа точными, старшая
                карта колоды окажется бессильна против одинокой шестёрки.""",
            ),
        ),
    ),
)

TRANSFER = Rule(
    "redudu.transfer",
    Text("Any attack may be transferred", "Перевести можно любой ход"),
    Text(
        """After any lead, throw-in or transfer, and before beating again, the defender may add cards of the unbeaten
        cards' rank and pass the attack to the next player, becoming the attacker. Cards already beaten stay on the
        table, and share its fate.""",
        """После любого хода, подкидывания или перевода отбивающийся, пока не начал бить, может добавить карты того
        же достоинства, что и непобитые, и перевести всё на следующего игрока; переведший считается ходившим. Уже
        побитые карты остаются на столе и делят судьбу остальных.""",
    ),
    readings=(
        Reading(
            Text(
                "The chance to transfer ends with the defender's next beat; beaten cards are not cleared away.",
                "Побив очередную карту, перевести уже нельзя; побитые карты при переводе со стола не убирают.",
            ),
            Text(
                """The source allows a throw-in to be transferred and gives no detail. We treat each throw-in as
                Transfer Durak treats a lead.""",
                """Источник разрешает переводить подкинутое, не вдаваясь в подробности. Мы обходимся с каждым
                подкидыванием так же, как переводной дурак — с первым ходом.""",
            ),
        ),
    ),
)

JOKER_TRANSFER = Rule(
    "redudu.joker-transfer",
    Text("A joker transfers anything", "Редуда переводит всё"),
    Text(
        """One or more jokers transfer any cards, and then lie there as attack cards that must be beaten too. One
        transfer never mixes jokers and ordinary cards, and once a joker is among the unbeaten cards, only jokers
        transfer.""",
        """Одной или несколькими редудами можно перевести любые карты, и сами редуды после этого тоже нужно бить.
        Смешивать в одном переводе редуды и обычные карты нельзя, а если среди непобитых есть редуда, переводят
        только редудами.""",
    ),
    readings=(
        Reading(
            Text(
                "An unbeaten joker can be transferred only by a joker.",
                "Непобитую редуду переводит только редуда.",
            ),
            Text(
                """The source says that a transferring joker does not stand in for the card that it transfers, but
                plays for itself. So no ordinary rank matches it.""",
                """По источнику редуда при переводе не заменяет переводимую карту, а играет сама за себя. Значит,
                обычной карты одного с ней достоинства не бывает.""",
            ),
        ),
    ),
)

TRANSFER_LIMIT = Rule(
    "redudu.transfer-limit",
    Text("How much may be transferred", "Сколько можно перевести"),
    Text(
        f"""A transfer has its own limit: the unbeaten ordinary cards may number {ALLOWANCE} more than the new
        defender holds, since one of that player's cards might be the red joker. It may take the bout past {CAP}
        attack cards.""",
        f"""У перевода свой предел: непобитых обычных карт может быть на {ALLOWANCE} больше, чем карт у нового
        отбивающегося, — вдруг у него красная редуда. Всего карт в заходе при этом может стать и больше {CAP}.""",
    ),
    readings=(
        Reading(
            Text("There is no transfer to a player with no cards.", "На игрока без карт не переводят."),
            Text(
                "The source's count starts from one card, and an empty hand cannot hide a red joker.",
                "Счёт в источнике начинается с одной карты, а в пустой руке красной редуды быть не может.",
            ),
        ),
    ),
)

REFILL = Rule(
    "redudu.refill",
    Text("Drawing", "Добор"),
    Text(
        f"""After each bout players draw up to {HAND} cards, the attacker first and the defender last: from their own
        stock, then from the common one, and never from another player's.""",
        f"""После каждого захода добирают до {HAND} карт, первым — ходивший, последним — отбивавшийся: сначала из
        своей колоды, потом из общей. Из чужой не берут никогда.""",
    ),
    readings=(rules.REFILL_ORDER,),
)

LIMIT = modern_rules.limit_rule(
    CAP,
    Reading(
        Text(f"A bout has up to {CAP} attack cards.", f"В заходе может быть до {CAP} карт нападения."),
        Text(
            "In Transfer Durak the limit equals a full hand, and here a hand is one card larger.",
            "В переводном дураке предел равен полной руке, а здесь рука на одну карту больше.",
        ),
    ),
)

_AS_PEREVODNOY = Reading(
    Text(
        "What the source leaves to Transfer Durak is played as that game is today, with no options.",
        "Всё, в чём источник отсылает к переводному дураку, играется по его нынешним правилам, без вариантов.",
    ),
    Text(
        "We do not have the source's own description of Transfer Durak.",
        "Описания переводного дурака из того же источника у нас нет.",
    ),
)

_BORROWED = (
    modern_rules.LEAD,
    rules.DEFEND,
    rules.TAKE,
    modern_rules.ADD,
    modern_options.ANYONE_THROWS,
    modern_options.ADDING_AFTER_TAKE,
    LIMIT,
    modern_rules.EPAULETTES,
)

NAMES = Rule(
    "redudu.names",
    Text("Reduda and redudak", "Редуда и редудак"),
    Text(
        """A joker is a reduda; if a pack's jokers are all of one colour, its blank card serves as the red one. The
        loser is the redudak, and deals next.""",
        """Джокера здесь зовут редудой; если в колоде все джокеры одного цвета, красной редудой служит пустышка.
        Проигравший — редудак, ему и сдавать.""",
    ),
    custom=True,
)

RULES = (
    DEAL,
    BEAT,
    OWN_TRUMP,
    JOKERS,
    *attributed(_BORROWED, "reading", _AS_PEREVODNOY),
    TRANSFER,
    JOKER_TRANSFER,
    TRANSFER_LIMIT,
    REFILL,
    rules.OUT,
    rules.DRAW,
    common.OVER,
    *common.MANNERS,
    NAMES,
)
