"""Rules that games of several families share."""

from dataclasses import replace

from durak.model.rules import Reading, Rule
from durak.model.text import Text

WHOLE_PACK = Rule(
    "common.deal-all",
    Text("The deal", "Раздача"),
    Text(
        """The whole pack is dealt out one card at a time, starting on the dealer's left. The last card is
        shown to everyone: its suit is trumps, and the dealer keeps it. The player on the dealer's left leads
        first.""",
        """Всю колоду раздают по одной карте, начиная с игрока слева от сдающего. Последнюю карту показывают
        всем: её масть становится козырной, а сама она достаётся сдающему. Первым ходит игрок слева
        от сдающего.""",
    ),
    readings=(
        Reading(
            Text(
                "The last card goes to the dealer even when the pack does not divide evenly.",
                "Последняя карта достаётся сдающему, даже если колода не делится поровну.",
            ),
            Text(
                """The source allows numbers of players that do not divide the pack, yet wherever it says
                whose the trump card is, it is the dealer's.""",
                """Источник допускает и такое число игроков, на которое колода не делится, но везде, где
                сказано, кому достаётся открытый козырь, назван сдающий.""",
            ),
        ),
    ),
)

BEAT = Rule(
    "common.beat",
    Text("What beats what", "Что чем бьётся"),
    Text(
        """A card is beaten by a higher card of the same suit; the ace is highest. Any trump beats any card
        of another suit, and only a higher trump beats a trump.""",
        """Карту бьёт старшая карта той же масти; старше всех туз. Любой козырь бьёт любую некозырную карту,
        а его самого можно побить только старшим козырем.""",
    ),
)

LAST_ANSWER = Rule(
    "common.last-answer",
    Text("The last answer", "Последний ответ"),
    Text(
        """The players may agree that someone left alone in the game, with a card still to beat, makes one
        more move: beats it or takes. Beating it with their own last card draws the game; otherwise they have
        lost.""",
        """Можно условиться, что игрок, который остался один, а карта перед ним ещё не побита, делает
        последний ход: бьёт или берёт. Если он побил своей последней картой — ничья, иначе он проиграл.""",
    ),
    "reading",
    (
        Reading(
            Text(
                "The game stops the moment one player is left; a last answer is offered only as an option.",
                "Игра кончается, как только остаётся один игрок; последний ответ возможен лишь по уговору.",
            ),
            Text(
                """No source mentions a draw, or says whether the last card played must still be answered. The
                default takes the old texts literally; the option gives the ending that we use for the bout
                games.""",
                """Ни один источник не упоминает ничью и не говорит, нужно ли отвечать на последнюю
                сыгранную карту. По умолчанию мы следуем букве старых описаний, а уговор позволяет закончить
                партию так, как у нас кончаются игры с заходами.""",
            ),
        ),
    ),
)

OUT = Rule(
    "common.out",
    Text("Going out", "Выход из игры"),
    Text(
        """A player who has played their last card, and has none to draw, is out at once. Play goes on without
        them; if the lead would have been theirs, it passes to the next player.""",
        """Сыграв последнюю карту, игрок сразу выходит из игры, если добирать неоткуда. Остальные играют
        дальше; если ходить должен был вышедший, ход переходит к следующему игроку.""",
    ),
)

OVER = Rule(
    "common.over",
    Text("The end of the game", "Конец игры"),
    Text(
        """The game is over when only one player still has cards. That player has lost, and whoever went out
        first is the winner.""",
        """Игра кончается, когда карты остаются только у одного игрока. Он проиграл, а победителем считается
        тот, кто вышел первым.""",
    ),
)

#: The same ending, for a game whose own description is not known to name a winner.
OVER_BY_ANALOGY = replace(
    OVER,
    readings=(
        Reading(
            Text("The first player out is called the winner.", "Победителем назван тот, кто вышел первым."),
            Text(
                """The compilation says so of Round Durak, Navalka, Polish Durak, Durak with Pairs and Redudu, and
                we carry it over to the other games. It does not change who loses. In the article on the modern
                game, everyone but the fool wins.""",
                """Так сказано в сборнике о круговом и польском дураке, навалке, дураках с пар и редуду, а мы
                переносим это на остальные игры. Проигравший от этого не меняется. По статье о современной игре
                выигрывают все, кроме дурака.""",
            ),
        ),
    ),
)

TURN = Rule(
    "common.turn",
    Text("In turn", "По очереди"),
    Text(
        """Nobody plays out of turn. Unless a rule says otherwise, the turn passes clockwise, to the next
        player who is still in the game.""",
        """Вне очереди играть нельзя. Если правила не велят иного, очередь переходит по часовой стрелке к
        следующему игроку, который ещё не вышел.""",
    ),
)

WORD = Rule(
    "common.word",
    Text("The right kind of move", "Всякому ходу своё время"),
    Text(
        """A player may make only the kind of move that the moment calls for: there is no taking from an
        empty table, for instance, and no skipping a turn unless a rule allows it.""",
        """Делать можно лишь то, что положено в эту минуту: нельзя, например, взять с пустого стола или
        пропустить ход, если правила этого не разрешают.""",
    ),
)

HELD = Rule(
    "common.held",
    Text("Your own cards", "Только свои карты"),
    Text(
        "A player may play only cards that they have.",
        "Играть можно только теми картами, которые у игрока есть.",
    ),
)

#: What goes without saying at any table. Every game cites these.
MANNERS = (TURN, WORD, HELD)

LOSER_DEALS = Rule(
    "common.loser-deals",
    Text("Who deals next", "Кому сдавать"),
    Text("The loser deals the next game.", "Следующую партию сдаёт проигравший."),
    custom=True,
)
