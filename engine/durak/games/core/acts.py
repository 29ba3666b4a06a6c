"""The sentences for things that happen in more than one family."""

from durak.model.events import EventKind
from durak.model.text import Text

PACK = EventKind("pack", Text("The pack has {number}.", "В колоде {number}."))
DEALT_ALL = EventKind("deal", Text("{seat} deals out the whole pack.", "{seat} раздаёт всю колоду."))
DEALT = EventKind("deal", Text("{seat} deals {number} each.", "{seat} сдаёт каждому {number:acc}."))
DEALER_SHOWS = EventKind(
    "trump",
    Text(
        "The dealer's last card is {cards}, so {suit} are trumps.",
        "Последняя карта сдающего — {cards}: козыри — {suit}.",
    ),
)
TURNED = EventKind(
    "trump",
    Text(
        "{cards} is turned up and goes under the stock: {suit} are trumps.",
        "Под колоду лицом вверх ложится {cards}: козыри — {suit}.",
    ),
)
STARTS = EventKind("start", Text("{seat} is to move.", "Начинает {seat}."))

LEAD = EventKind("lead", Text("{seat} leads {cards}.", "{seat} ходит {cards:ins}."))
BEAT = EventKind(
    "beat", Text("{seat} beats {targets} with {cards}.", "{seat} бьёт {targets:acc} {cards:ins}.")
)
TRUMPED = EventKind(
    "beat",
    Text("{seat} beats {targets} with a trump, {cards}.", "{seat} бьёт {targets:acc} козырем — {cards:ins}."),
)
TAKE = EventKind("take", Text("{seat} takes {cards}.", "{seat} берёт {cards:acc}."))
TOOK_FREELY = EventKind(
    "choice",
    Text("{seat} could have beaten, but does not have to.", "Побить было чем, но это не обязательно."),
)
PASS = EventKind("pass", Text("{seat} passes.", "{seat} пасует."))
SKIPPED = EventKind("skip", Text("{seat} cannot add anything.", "{seat} ничего подкинуть не может."))
NO_MORE = EventKind("skip", Text("{seat} can add no more.", "{seat} больше ничего подкинуть не может."))
DRAWS = EventKind(
    "draw",
    Text("{seat} draws {cards}.", "{seat} берёт из колоды {cards:acc}."),
    Text("{seat} draws {count}.", "{seat} берёт из колоды {count:acc}."),
)
DISCARD = EventKind("discard", Text("{count} go to the discard.", "{count} — в отбой."))
LEADS_NEXT = EventKind("next", Text("{seat} leads next.", "Следующим ходит {seat}."))
FACES = EventKind("next", Text("{seat} now faces {cards}.", "Теперь отбивается {seat}: сверху {cards}."))
LAST_ANSWER = EventKind(
    "last-answer",
    Text(
        "Only {seat} has cards left, and gets one last answer.",
        "С картами остаётся только {seat}: за этим игроком последний ответ.",
    ),
)

OUT = EventKind(
    "out", Text("{seat} has no cards left and is out.", "{seat} остаётся без карт и выходит из игры.")
)
LOST = EventKind(
    "over",
    Text(
        "{seat} is left holding cards and loses; {other} was out first and wins.",
        "{seat} остаётся с картами и проигрывает, а выигрывает {other}.",
    ),
)
DRAWN = EventKind("over", Text("Nobody has cards left: it is a draw.", "Карт не осталось ни у кого: ничья."))

# Reasons for a refusal.
TOO_LATE = EventKind("refusal", Text("The game is already over.", "Игра уже окончена."))
OUT_OF_TURN = EventKind(
    "refusal", Text("{other} is to move, not {seat}.", "Сейчас играет {other}, а не {seat}.")
)
WRONG_WORD = EventKind(
    "refusal", Text("That kind of move cannot be made at this point.", "Такого хода сейчас сделать нельзя.")
)
NOT_HELD = EventKind(
    "refusal",
    Text(
        "{seat} does not have {cards} to play.",
        "{seat} не может сыграть {cards:ins}: играют только своими картами.",
    ),
)
ONE_CARD = EventKind("refusal", Text("Only one card may be laid here.", "Здесь кладут только одну карту."))
NOT_ON_TOP = EventKind(
    "refusal", Text("The card to beat is the top one, {cards}.", "Бить нужно верхнюю карту — {cards:acc}.")
)
TOO_WEAK = EventKind(
    "refusal", Text("{targets} cannot be beaten with {cards}.", "{targets:acc} {cards:ins} не побить.")
)
COULD_BEAT = EventKind(
    "refusal",
    Text(
        "{seat} can beat with {cards}, and so must.",
        "{seat} может побить {cards:ins}, а значит, брать нельзя.",
    ),
    Text("{seat} can beat, and so must.", "{seat} может побить, а значит, брать нельзя."),
)
