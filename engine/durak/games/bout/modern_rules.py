"""The rules of the modern games, as far as they need no option."""

from dataclasses import replace

from durak.games.bout import rules
from durak.games.core import rules as common
from durak.model.rules import Reading, Rule
from durak.model.text import Text

HAND = 6
CAP = 6

JOKER_NOT_TURNED = Reading(
    Text(
        """A joker that would be turned for trumps changes places with the next ordinary card that is not itself to
        be turned (with the last one before it, if there is no next).""",
        """Если на месте открываемого козыря оказался джокер, его меняют местами со следующей обычной картой,
        которую открывать не нужно (а если такой нет — с ближайшей предыдущей).""",
    ),
    Text(
        "A joker has no suit to show, and the sources do not foresee the case.",
        "У джокера нет масти, а источники такого случая не предусматривают.",
    ),
)

TWINS = Reading(
    Text(
        "With several packs, a card does not beat its twin.",
        "Когда колод несколько, карта не бьёт точно такую же.",
    ),
    Text(
        "The sources ask for a higher card, and make no exception for an equal one.",
        "Источники требуют старшей карты и для равной исключения не делают.",
    ),
)

DEAL = rules.deal_rule(HAND, rules.NO_CARD_LEFT, JOKER_NOT_TURNED)
REFILL = rules.refill_rule(HAND)
BEAT = replace(common.BEAT, readings=(TWINS,))

FIRST_LEAD = Rule(
    "durak.first-lead",
    Text("The lowest trump starts", "Первый ход — у младшего козыря"),
    Text(
        """The first lead belongs to whoever holds the lowest trump. That player may keep quiet so as not to give
        the card away, and then someone else starts.""",
        """Первым ходит тот, у кого младший козырь. Он вправе промолчать, чтобы не выдавать свою карту, — тогда
        начинает кто-нибудь другой.""",
    ),
    readings=(
        Reading(
            Text(
                """Of two equal trumps, the one nearer the dealer's left counts. If nobody has a trump, the player
                on the dealer's left starts.""",
                """При двух одинаковых козырях ходит тот, кому раньше начали сдавать карты. Если козырей нет
                ни у кого, начинает игрок слева от сдающего.""",
            ),
            Text(
                "The article covers neither case, so we fall back on the seat that starts in the old games.",
                "В статье нет ни того ни другого случая, поэтому мы отдаём ход тому, кто начинает в старинных играх.",
            ),
        ),
    ),
)

LEAD = Rule(
    "bout.lead",
    Text("The lead", "Ход"),
    Text(
        "The attacker leads one card, or several cards of one rank, to the next player.",
        "Ходят под следующего игрока — одной картой или несколькими картами одного достоинства.",
    ),
)

ADD = Rule(
    "durak.throw-in",
    Text("Throwing in", "Подкидывание"),
    Text(
        """Whenever every card on the table is beaten, the attack may go on with cards of a rank that already lies
        there, one rank at a time, and the defender must answer those too. The bout is beaten off only when nobody
        adds anything.""",
        """Когда все карты на столе побиты, можно подкинуть ещё — того достоинства, какое на столе уже есть, по
        одному достоинству за раз. Их тоже придётся бить. Заход отбит, только когда больше никто не подкидывает.""",
    ),
    readings=(
        Reading(
            Text(
                """The attacker is asked first, then any other throwers clockwise. After each answer from the
                defender the asking starts afresh, and someone who passed before may still add.""",
                """Первым подкидывает ходивший, за ним остальные по часовой стрелке. После каждого ответа
                отбивающегося очередь начинается заново, и спасовавший раньше может передумать.""",
            ),
            Text(
                """The article gives no order, and at a real table it is a race. A record of a game needs one, and
                this one shuts nobody out for good.""",
                """В статье очерёдности нет, а за настоящим столом подкидывают наперегонки. Но для записи партии
                порядок нужен, а этот никого не лишает права подкинуть.""",
            ),
        ),
    ),
)


def limit_rule(cap: int, reading: Reading) -> Rule:
    return Rule(
        "durak.limit",
        Text("How many cards", "Сколько можно подкинуть"),
        Text(
            f"""A bout has at most {cap} attack cards, and no lead or throw-in may leave more unbeaten cards on the
            table than the defender holds.""",
            f"""За один заход под игрока кладут не больше {cap} карт, причём непобитых карт на столе не может быть
            больше, чем у него на руках.""",
        ),
        readings=(reading,),
    )


LIMIT = limit_rule(
    CAP,
    Reading(
        Text(
            "The limit counts attack cards as they are laid.",
            "Предел относится к картам, которые кладут под отбивающегося.",
        ),
        Text(
            """The article words it as a limit on the cards that a defender picks up. Taken literally it would count
            the defender's own beating cards, and would not limit a bout that is beaten off.""",
            """В статье ограничено число карт, которые отбивающийся забирает. При буквальном чтении сюда вошли бы
            и его собственные карты, а отбитый заход не был бы ограничен вовсе.""",
        ),
    ),
)

EPAULETTES = Rule(
    "durak.epaulettes",
    Text("Epaulettes", "Погоны"),
    Text(
        """If the loser took the last bout, and its unbeaten cards were two or more of one rank, they are the
        loser's epaulettes. They change nothing but the size of the disgrace.""",
        """Если проигравший взял последний заход, а непобитыми в нём остались две или больше карт одного
        достоинства, ему «вешают погоны». На исход это не влияет — только на самолюбие.""",
    ),
    readings=(
        Reading(
            Text(
                "Epaulettes take at least two cards; those thrown in after the take count.",
                "На погоны нужно не меньше двух карт; подкинутые вдогонку тоже считаются.",
            ),
            Text(
                "The article speaks of cards of one rank, in the plural, given to the loser in the last move.",
                "Статья говорит о картах одного достоинства — во множественном числе, — отданных последним ходом.",
            ),
        ),
    ),
)

CUSTOMS = (
    Rule(
        "durak.dealing",
        Text("Singly, in twos or in threes", "По одной, по две или по три"),
        Text(
            "Some deal one card at a time, some two or three; there is no agreed way.",
            "Кто сдаёт по одной карте, кто по две или по три: единого обычая нет.",
        ),
        custom=True,
    ),
    Rule(
        "durak.fool",
        Text("The fool", "Дурак"),
        Text(
            """The loser is the durak, the fool. Everyone else has won, in whatever order they went
            out.""",
            "Проигравший остаётся в дураках. Все остальные выиграли, в каком бы порядке они ни вышли.",
        ),
        custom=True,
    ),
    Rule(
        "durak.rising-epaulettes",
        Text("Promotion", "Повышение в звании"),
        Text(
            "Epaulettes are thought finer still if their rank rises from deal to deal.",
            "Погоны ценятся ещё выше, если от партии к партии их достоинство растёт.",
        ),
        custom=True,
    ),
)
