"""The sentences of the bout games."""

from durak.model.events import EventKind
from durak.model.text import Text

GIVES_UP = EventKind("take", Text("{seat} takes.", "{seat} берёт."))
PICKS_UP = EventKind("pick-up", Text("{seat} picks up {cards}.", "{seat} забирает со стола {cards:acc}."))
BEATEN_OFF = EventKind(
    "discard",
    Text(
        "{seat} has beaten off the attack: {count} go to the discard.",
        "{seat} отбивает заход: {count} — в отбой.",
    ),
)
BEATEN_PAIRS_GO = EventKind(
    "discard", Text("The beaten pairs go to the discard.", "Побитые пары уходят в отбой.")
)
ADD = EventKind("add", Text("{seat} throws in {cards}.", "{seat} подкидывает {cards:acc}."))
ADD_TO_OWN = EventKind(
    "add",
    Text(
        "{seat} adds {cards} to the attack that they must answer.", "{seat} подкидывает {cards:acc} себе же."
    ),
)
KEEPS_TRUMP = EventKind(
    "pass", Text("{seat} keeps the trump and passes.", "{seat} оставляет козыря себе и пасует.")
)
JOINS_IN = EventKind(
    "thrower",
    Text("The attacker is not the only one who may throw in.", "Подкидывать может не только тот, кто ходил."),
)
NOTHING_FOLLOWS = EventKind(
    "no-adding", Text("Nothing more may be thrown in.", "Вдогонку ничего не подкидывают.")
)
TRANSFER = EventKind(
    "transfer",
    Text(
        "{seat} transfers the attack with {cards}: {other} must defend.",
        "{seat} переводит {cards:ins}: теперь отбивается {other}.",
    ),
)
SHOW = EventKind(
    "show",
    Text(
        "{seat} transfers by showing {cards}, and keeps it: {other} must defend.",
        "{seat} показывает {cards:acc} и переводит, не расставаясь с картой: теперь отбивается {other}.",
    ),
)
RECYCLED = EventKind(
    "recycle",
    Text(
        "The stock is empty, so the discard takes its place.",
        "Колода кончилась, и новой колодой становится отбой.",
    ),
)
EPAULETTES = EventKind(
    "epaulettes", Text("{seat} is given epaulettes: {cards}.", "{seat} получает погоны: {cards}.")
)

# Reasons for a refusal.
MIXED_RANKS = EventKind(
    "refusal",
    Text("Cards laid together must be of one rank.", "Вместе кладут только карты одного достоинства."),
)
RANK_NOT_ON_TABLE = EventKind(
    "refusal", Text("No card of that rank is on the table.", "Карт такого достоинства на столе нет.")
)
RANK_NOT_IN_DEFENCE = EventKind(
    "refusal",
    Text(
        "The defender has not beaten with a card of that rank.",
        "Картой такого достоинства в этом заходе не били.",
    ),
)
NOT_THE_LED_RANK = EventKind(
    "refusal",
    Text("Only the rank that was led may be added.", "Подкидывают только то достоинство, с которого пошли."),
)
MUST_ADD = EventKind(
    "refusal",
    Text("{seat} still has to throw in {cards}.", "Сначала нужно подкинуть {cards:acc}."),
    Text("{seat} still has cards to throw in.", "Сначала нужно подкинуть всё, что положено."),
)
FULL_BOUT = EventKind(
    "refusal",
    Text(
        "This bout has room for only {number} in attack.", "В этом заходе можно выложить только {number:acc}."
    ),
)
NO_TRANSFERS = EventKind(
    "refusal", Text("That is not allowed at this table.", "За этим столом так не играют.")
)
TOO_LATE_TO_TRANSFER = EventKind(
    "refusal",
    Text("{seat} has begun to beat, so it is too late.", "{seat} уже отбивается, так что переводить поздно."),
)
NOT_THE_ATTACKS_RANK = EventKind(
    "refusal",
    Text(
        "These cards do not match the rank of the attack.", "Эти карты не совпадают с ходом по достоинству."
    ),
)
NOBODY_TO_FACE_IT = EventKind(
    "refusal",
    Text(
        "The next player has no cards to defend with.", "Переводить не на кого: у следующего игрока нет карт."
    ),
)
CANNOT_SHOW = EventKind(
    "refusal",
    Text(
        "Only the trump of the attack's rank can be shown.",
        "Показать можно только козыря того же достоинства, что и ход.",
    ),
)
SHOWN_BEFORE = EventKind("refusal", Text("{cards} has been shown already.", "{cards:acc} уже показывали."))
WHICH_CARD = EventKind(
    "refusal",
    Text(
        "Several cards are unbeaten, so the move must say which one it beats.",
        "Непобитых карт несколько, поэтому нужно указать, какую из них бьют.",
    ),
)
NOT_ATTACKING = EventKind(
    "refusal",
    Text(
        "The unbeaten cards do not include {cards}.",
        "Бить нужно то, что лежит на столе непобитым, а не {cards:acc}.",
    ),
)
ONE_ON_ONE = EventKind("refusal", Text("One card beats one card.", "Одну карту бьют одной картой."))
SHORT_HAND = EventKind(
    "refusal",
    Text(
        "That would leave more unbeaten cards than {seat}, with {number}, could answer.",
        "{seat} столько не покроет: на руках всего {number}.",
    ),
)
