"""The sentences that the shedding games share."""

from durak.model.events import EventKind
from durak.model.text import Text

OPENS = EventKind("play", Text("{seat} starts a pile with {cards}.", "{seat} начинает стопку {cards:ins}."))
PLAYS = EventKind("play", Text("{seat} plays {cards}.", "{seat} кладёт {cards:acc}."))
FLIPS = EventKind(
    "flip",
    Text(
        "{seat} flips face-down card {figure}: it is {cards}.",
        "{seat} открывает закрытую карту № {figure}: это {cards}.",
    ),
)
TOO_LOW = EventKind(
    "too-low", Text("{targets} cannot be followed by {cards}.", "На {targets:acc} {cards:acc} не положить.")
)
FAILS = EventKind(
    "too-low", Text("That will not do on {targets}.", "На {targets:acc} такая карта не проходит.")
)
RESETS = EventKind("two", Text("No card is too low for a two.", "На двойку пройдёт любая карта."))
GO_LOW = EventKind("seven", Text("On a seven the order is upside down.", "На семёрке старшинство обратное."))
BURNS = EventKind(
    "burn", Text("The pile burns: {number} to the discard.", "Стопка сгорает: {number} — в сброс.")
)
TURNS = {
    1: EventKind("reverse", Text("Play now goes clockwise.", "Теперь игра идёт по часовой стрелке.")),
    -1: EventKind(
        "reverse", Text("Play now goes anticlockwise.", "Теперь игра идёт против часовой стрелки.")
    ),
}
NEW_PILE = EventKind("next", Text("{seat} is to start a new pile.", "Новую стопку начинает {seat}."))
WINS = EventKind(
    "over",
    Text("{seat} is out first and wins; the others lose.", "{seat} выигрывает, остальные проигрывают."),
)

# Reasons for a refusal.
MIXED = EventKind(
    "refusal",
    Text("Cards played together must be of one rank.", "Вместе кладут только карты одного достоинства."),
)
NO_SUCH_PLACE = EventKind(
    "refusal", Text("{seat} has no face-down card {figure}.", "Закрытой карты № {figure} у игрока нет.")
)
