"""The rules that the bout games share."""

from durak.model.rules import Reading, Rule
from durak.model.text import Text


def deal_rule(hand: int, *readings: Reading) -> Rule:
    return Rule(
        "bout.deal",
        Text("The deal", "Раздача"),
        Text(
            f"""Each player is dealt {hand} cards, one at a time, starting on the dealer's left. The next card
            is turned face up, and its suit is trumps. The rest of the pack, the stock, lies face down on that
            card, which will be drawn last.""",
            f"""Каждому сдают {hand} карт, по одной, начиная с игрока слева от сдающего. Следующую карту
            открывают: её масть — козырная. Остальную колоду кладут поверх неё рубашкой вверх, так что
            открытый козырь возьмут последним.""",
        ),
        readings=readings,
    )


def refill_rule(hand: int) -> Rule:
    return Rule(
        "bout.refill",
        Text("Drawing", "Добор"),
        Text(
            f"""After each bout, while the stock lasts, everyone with fewer than {hand} cards draws up to {hand}:
            the attacker first, then the others clockwise, the defender last.""",
            f"""После каждого захода, пока есть колода, игроки добирают до {hand} карт: первым — тот, кто
            ходил, за ним остальные по часовой стрелке, последним — тот, кто отбивался.""",
        ),
        readings=(REFILL_ORDER,),
    )


REFILL_ORDER = Reading(
    Text(
        "Any other players draw after the attacker and before the defender, clockwise.",
        "Прочие игроки добирают по часовой стрелке после ходившего и перед отбивавшимся.",
    ),
    Text(
        """The sources put the attacker first and are silent about players who are neither attacking nor
        defending. The order matters only when the stock runs out.""",
        """Источники ставят первым ходившего, а о тех, кто не ходил и не отбивался, молчат. Порядок важен,
        только когда колода подходит к концу.""",
    ),
)

NO_CARD_LEFT = Reading(
    Text(
        "If the hands use up the whole pack, the dealer's last card shows trumps.",
        "Если на раздачу ушла вся колода, козыря показывает последняя карта сдающего.",
    ),
    Text(
        """The sources assume that a card is left to turn. This is how the old games that deal out the whole pack
        choose their trumps.""",
        """Источники исходят из того, что открыть всегда есть что. А так козыря назначают в старинных играх, где
        раздаётся вся колода.""",
    ),
)

DEFEND = Rule(
    "bout.defend",
    Text("Defending", "Защита"),
    Text(
        """The defender, who sits next after the attacker, answers the attack cards in any order, laying one
        card on each. If every one is beaten, the bout is beaten off: all its cards go face down to the discard,
        and the defender leads next.""",
        """Отбивается игрок, сидящий следом за ходившим. Он кроет карты в любом порядке, каждую — одной своей.
        Если покрыты все, заход отбит: карты уходят в отбой рубашкой вверх, и следующим ходит отбившийся.""",
    ),
)

TAKE = Rule(
    "bout.take",
    Text("Taking", "Кто не отбился — берёт"),
    Text(
        """A defender who cannot beat every card, or would rather not, picks up all the cards on the table,
        including any already used for beating, and loses the lead: the player after the defender leads next.""",
        """Кто не может или не хочет покрыть все карты, тот забирает всё со стола, в том числе карты, которыми
        уже успел побить. Свой ход он теряет: ходит следующий за ним игрок.""",
    ),
    readings=(
        Reading(
            Text(
                "The defender may take at any point, even with cards that would beat.",
                "Взять можно в любой момент, даже если есть чем отбиться.",
            ),
            Text(
                """The sources say what happens when a card stays unbeaten, but not whether a defender may leave
                it so on purpose. With hidden hands, nobody at the table could check.""",
                """Источники объясняют, что бывает, если карта осталась непобитой, но не говорят, можно ли
                оставить её так нарочно. А проверить это при закрытых картах всё равно некому.""",
            ),
        ),
    ),
)

OUT = Rule(
    "bout.out",
    Text("Going out", "Выход из игры"),
    Text(
        """Players go out only when a bout is finished, if they have no cards and none to draw; of several, the
        one who laid their last card earlier is out first. If the lead would have been theirs, it passes to the
        next player.""",
        """Из игры выходят только по окончании захода, если карт не осталось и добирать неоткуда; из нескольких
        игроков раньше выходит тот, кто раньше положил последнюю карту. Если ходить должен был вышедший, ход
        переходит к следующему.""",
    ),
)

DRAW = Rule(
    "bout.draw",
    Text("A draw", "Ничья"),
    Text(
        """The defender always gets to answer the last attack. If beating it uses up the last cards in the
        game, it is a draw: nobody wins and nobody loses.""",
        """Ответить на последний ход разрешается всегда. Если после этого карт не останется ни у кого — ничья:
        нет ни победителя, ни проигравшего.""",
    ),
    "reading",
    (
        Reading(
            Text(
                "The last bout is played to its end, and may leave nobody with cards.",
                "Последний заход доигрывают до конца, и без карт могут остаться все.",
            ),
            Text(
                """No source mentions a draw. Each calls the loser the one who is left with cards, and a defender
                who has beaten everything with their last ones is not.""",
                """Ничью не упоминает ни один источник. Но проигравшим везде назван тот, кто остался с картами,
                а отбившийся последними картами с ними не остался.""",
            ),
        ),
    ),
)

#: What every bout cites, besides the common rules.
PLAY = (DEFEND, TAKE, OUT, DRAW)
