"""The options of the modern games, each with its rule."""

from dataclasses import replace

from durak.games.bout.modern_rules import CAP
from durak.games.core.options import Option, Value, pack_option
from durak.model.rules import Reading, Rule
from durak.model.text import Text

FIRST_CAP = 5
MOST_PLAYERS = 12
PLAYERS_FOR_A_PACK = {24: 4, 36: 6, 52: 6}

PACKS = Rule(
    "durak.packs",
    Text("Other packs", "Другие колоды"),
    Text(
        f"""Several packs may be shuffled together, which makes the game longer. Outside references also know a pack
        of 24 and the full 52. Each pack seats {PLAYERS_FOR_A_PACK[36]} players ({PLAYERS_FOR_A_PACK[24]} if it has
        24 cards), up to {MOST_PLAYERS} in all.""",
        f"""Можно смешать несколько колод — игра выйдет длиннее. Другие справочники знают также колоды в 24 и в 52
        карты. Одной колоды хватает на {PLAYERS_FOR_A_PACK[36]} игроков (колоды в 24 карты — на
        {PLAYERS_FOR_A_PACK[24]}), а всего за столом может быть до {MOST_PLAYERS} человек.""",
    ),
    readings=(
        Reading(
            Text(
                "The bounds on players, and on packs (three at most), are ours.",
                "Пределы для числа игроков и колод (не больше трёх) установлены нами.",
            ),
            Text(
                """The article sets none. Everyone must be dealt a full hand, and a reference has to stop
                somewhere.""",
                "В статье их нет. Но каждому нужно сдать полную руку, а справочнику — где-то остановиться.",
            ),
        ),
    ),
)

THROWERS = Rule(
    "durak.throwers",
    Text("Who may throw in", "Кто подкидывает"),
    Text(
        """In the basic game only the attacker throws in; in the throw-in game everyone but the defender may.
        Outside references add a middle way: only the defender's two neighbours, that is the attacker and the next
        player after the defender who holds cards.""",
        """В основной игре подкидывает только ходивший, в подкидном — все, кроме отбивающегося. Другие
        справочники знают и средний путь: подкидывают только соседи, то есть ходивший и ближайший игрок с картами
        по другую руку от отбивающегося.""",
    ),
)

AFTER_TAKE = Rule(
    "durak.after-take",
    Text("Throwing in after a take", "Подкидывание вдогонку"),
    Text(
        """In the basic game a take ends the bout. Outside references let the throwers, once round, add more cards
        of the table's ranks first, within the usual limit; the cards on the table do not yet count as the
        defender's. Played “do zavala”, until the defender is buried, there is no limit at all.""",
        """В основной игре слово «беру» заканчивает заход. По другим справочникам, после него каждый, кто вправе
        подкидывать, по одному разу в свой черёд докладывает подходящие карты — в обычных пределах, причём карты на
        столе ещё не считаются взятыми. А при игре «до завала» никаких пределов нет.""",
    ),
)

# The same two rules for games that have Throw-in Durak's defaults and no options.
ANYONE_THROWS = replace(
    THROWERS,
    text=Text("Everyone but the defender may throw in.", "Подкидывать могут все, кроме отбивающегося."),
)
ADDING_AFTER_TAKE = replace(
    AFTER_TAKE,
    text=Text(
        """When the defender takes, the others may first add more cards of the table's ranks, once round and within
        the usual limit; the cards on the table do not yet count as the defender's.""",
        """Когда отбивающийся решил взять, остальные по одному разу в свой черёд могут доложить ему подходящие
        карты — в обычных пределах, причём карты на столе ещё не считаются взятыми.""",
    ),
)

TRANSFER = Rule(
    "durak.transfer",
    Text("Transfer", "Перевод"),
    Text(
        """Where transfers are played, a defender may add one or more cards of the attack's rank and pass the whole
        attack to the next player, becoming the attacker. Outside references allow this only while no card of the
        bout is beaten. The limit must hold for the new defender, so there is no transfer to someone with too few
        cards.""",
        """Если играют с переводом, отбивающийся может положить одну или несколько карт того же достоинства, что и
        ход, и всё это придётся бить следующему игроку, а ходившим считается тот, кто перевёл. По другим справочникам,
        переводить можно, лишь пока не побита ни одна карта. Предел действует и для нового отбивающегося: на того,
        кому не хватит карт, перевести нельзя.""",
    ),
    readings=(
        Reading(
            Text("The usual limit applies to a transfer.", "На перевод распространяется обычный предел."),
            Text(
                """The article gives the transfer one sentence, and does not consider a next player who is short of
                cards. We protect that player like any other defender.""",
                """Переводу в статье отведена одна фраза, и случай, когда следующему игроку не хватает карт, не
                разобран. Мы обходимся с ним как с любым отбивающимся.""",
            ),
        ),
    ),
)

ADD_RANKS = Rule(
    "durak.add-ranks",
    Text("Only the defender's ranks", "Подкидывают только к картам защиты"),
    Text(
        "By agreement, only the ranks of the cards that the defender has beaten with may be thrown in.",
        "По уговору подкидывать разрешается только те достоинства, которыми отбивающийся бил.",
    ),
    readings=(
        Reading(
            Text(
                "By default any rank on the table may be thrown in, those of the attack too.",
                "По умолчанию подкидывать можно к любой карте на столе, в том числе к картам нападения.",
            ),
            Text(
                """The article names only the defender's cards, while the outside references allow both sides'. We
                follow them, and keep the article's wording as an option.""",
                """В статье названы только карты защиты, а другие справочники разрешают подкидывать к любым. Мы
                следуем им, а буквальное прочтение статьи оставляем как вариант.""",
            ),
        ),
    ),
)

FIRST_BOUT = Rule(
    "durak.first-bout",
    Text("A shorter first bout", "Первый заход короче"),
    Text(
        f"By agreement, the very first bout of a deal has at most {FIRST_CAP} attack cards, however it ends.",
        f"По уговору в самом первом заходе партии кладут не больше {FIRST_CAP} карт, чем бы он ни кончился.",
    ),
    "outside",
)

SHOW = Rule(
    "durak.show",
    Text("Transfer by showing", "Перевод показом"),
    Text(
        """By agreement, where transfers are played, the trump of the attack's rank need only be shown to transfer,
        and stays in the hand. No card is laid, so the new defender needs only as many cards as are on the
        table.""",
        """По уговору в игре с переводом козыря того же достоинства, что и ход, достаточно показать: ход переведён,
        а козырь остаётся на руках. Карт на столе не прибавляется, так что новому отбивающемуся нужно лишь столько
        карт, сколько там уже лежит.""",
    ),
    "outside",
    (
        Reading(
            Text(
                "Each trump may be shown once in a deal, whoever holds it; its twins count as the same card.",
                """Каждого козыря можно показать один раз за партию, у кого бы он ни был; одинаковые карты из разных
                колод считаются за одну.""",
            ),
            Text(
                """Without some bound, two players with twin trumps could pass one attack to and fro for ever. This
                one is easy to check at the table.""",
                """Без ограничения двое с одинаковыми козырями могли бы переводить один ход без конца. А за таким
                правилом легко уследить за столом.""",
            ),
        ),
    ),
)

SPADES_APART = Rule(
    "durak.spades-apart",
    Text("Spades apart", "Пики — только пиками"),
    Text(
        """In the so-called Japanese game diamonds are always trumps, whatever card is turned, and they have no
        power over spades: no card of another suit beats a spade.""",
        """В так называемом японском дураке козыри всегда бубны, какую бы карту ни открыли, но над пиками они не
        властны: пику нельзя побить картой другой масти.""",
    ),
    "outside",
)

ENDLESS = Rule(
    "durak.endless",
    Text("The endless game", "Бесконечная игра"),
    Text(
        """By agreement, whenever a card must be drawn and the stock is empty, the discard becomes the stock, the
        bout just beaten off included. A player with no cards who finds both empty is out for good.""",
        """По уговору, когда нужно добирать, а колода кончилась, новой колодой становится отбой — вместе с только
        что отбитыми картами. Кто остался без карт, когда пусты и колода, и отбой, тот выходит насовсем.""",
    ),
    readings=(
        Reading(
            Text(
                "The discard is not shuffled: its earliest card is drawn first. Trumps stay the same.",
                "Отбой не тасуют: первой берут карту, которая попала в него раньше всех. Козырь не меняется.",
            ),
            Text(
                """The article says only that cards are taken from the discard. Turning it over as it lies is the
                least that will do, and lets a game be replayed exactly.""",
                """В статье сказано только, что карты берут из отбоя. Проще всего перевернуть его как есть — к тому
                же тогда партию можно в точности повторить.""",
            ),
        ),
    ),
)

JOKERS = Rule(
    "durak.jokers",
    Text("Jokers", "Джокеры"),
    Text(
        """By agreement, a red and a black joker are added for each pack, with one of four powers. A joker beats any
        ordinary card; or only the joker of the trumps' colour does, and the other beats cards of its own colour; or
        a joker beats only an ace of its colour, and any ordinary card beats it; or a joker beats one or two
        ordinary cards at once.""",
        """По уговору в каждую колоду добавляют красного и чёрного джокера и выбирают для них одно из четырёх правил.
        Либо джокер бьёт любую обычную карту; либо так бьёт только джокер цвета козырей, а второй — лишь карты
        своего цвета; либо джокер бьёт только туза своего цвета, зато его самого бьёт любая обычная карта; либо
        джокер бьёт одну или сразу две обычные карты.""",
    ),
    readings=(
        Reading(
            Text(
                """Jokers are a rank of their own and may be led. They never beat each other, and except under the
                ace rule nothing beats them.""",
                """Джокеры — отдельное достоинство, и ими можно ходить. Друг друга они не бьют, и побить джокера
                вообще нельзя, если только не играют по правилу о тузе.""",
            ),
            Text(
                """The article describes jokers as defenders only, and names a card that beats them in just one of
                its four variants.""",
                """Статья описывает джокеров только в защите, а чем их бить, говорит лишь в одном варианте из
                четырёх.""",
            ),
        ),
        Reading(
            Text(
                "Where the trumps' colour matters, the other joker beats any card of its own colour.",
                "Если важен цвет козырей, второй джокер бьёт любую карту своего цвета.",
            ),
            Text(
                "The article does not say what that joker does; with no power at all it could never defend.",
                "О втором джокере статья молчит, а совсем без силы он не годился бы для защиты.",
            ),
        ),
    ),
)

RULES = (PACKS, THROWERS, AFTER_TAKE, TRANSFER, ADD_RANKS, FIRST_BOUT, SHOW, SPADES_APART, ENDLESS, JOKERS)


def _switch(name: str, rule: Rule, off: Text, on: Text, default: Value = False) -> Option:
    return Option(name, rule.title, {False: off, True: on}, default, rule)


def options(throwers: str, after_take: str, transfer: bool) -> tuple[Option, ...]:
    """All the options, with the three defaults that tell the modern games apart."""
    who: dict[Value, Text] = {
        "attacker": Text("the attacker alone", "только ходивший"),
        "neighbours": Text("the defender's two neighbours", "два соседа отбивающегося"),
        "all": Text("everyone but the defender", "все, кроме отбивающегося"),
    }
    later: dict[Value, Text] = {
        "none": Text("nothing is added", "нельзя"),
        "limit": Text("within the usual limit", "в обычных пределах"),
        "unlimited": Text("without any limit", "до завала, без ограничений"),
    }
    packs: dict[Value, Text] = {
        1: Text("one pack", "одна колода"),
        2: Text("two packs", "две колоды"),
        3: Text("three packs", "три колоды"),
    }
    ranks: dict[Value, Text] = {
        "table": Text("any rank on the table", "к любой карте на столе"),
        "defence": Text("only the ranks of beating cards", "только к картам, которыми били"),
    }
    jokers: dict[Value, Text] = {
        "none": Text("no jokers", "без джокеров"),
        "any": Text("a joker beats any card", "джокер бьёт любую карту"),
        "trump-colour": Text("the trumps' colour beats any card", "любую карту бьёт джокер цвета козырей"),
        "ace": Text("a joker beats only an ace of its colour", "джокер бьёт только туза своего цвета"),
        "double": Text("a joker beats two cards at once", "джокер бьёт две карты сразу"),
    }
    return (
        Option("throwers", THROWERS.title, who, throwers, THROWERS),
        Option("after_take", AFTER_TAKE.title, later, after_take, AFTER_TAKE),
        _switch(
            "transfer",
            TRANSFER,
            Text("no transfers", "переводить нельзя"),
            Text("an attack may be passed on", "ход можно перевести"),
            transfer,
        ),
        pack_option(tuple(PLAYERS_FOR_A_PACK), 36, PACKS),
        Option("packs", Text("Number of packs", "Число колод"), packs, 1, PACKS, setup=True),
        Option("add_ranks", Text("Ranks to throw in", "К чему подкидывают"), ranks, "table", ADD_RANKS),
        _switch(
            "first_bout_five",
            FIRST_BOUT,
            Text(f"up to {CAP} cards, like any other", f"до {CAP} карт, как обычно"),
            Text(f"up to {FIRST_CAP} cards", f"до {FIRST_CAP} карт"),
        ),
        _switch(
            "show_transfer",
            SHOW,
            Text("a transferring card is always laid", "при переводе карту всегда кладут"),
            Text("a trump need only be shown", "козыря достаточно показать"),
        ),
        _switch(
            "spades_apart",
            SPADES_APART,
            Text("spades are like any suit", "пики — обычная масть"),
            Text("diamonds are trumps, but not against spades", "козыри — бубны, но пик они не бьют"),
        ),
        _switch(
            "endless",
            ENDLESS,
            Text("the discard is out of play", "отбой в игру не возвращается"),
            Text("the discard becomes a new stock", "отбой становится новой колодой"),
        ),
        Option("jokers", JOKERS.title, jokers, "none", JOKERS),
    )
