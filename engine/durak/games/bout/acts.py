"""The sentences of the bout games."""

from durak.events import Act
from durak.text import Text

GIVES_UP = Act("take", Text("{seat} takes.", "{seat} берёт."))
PICKS_UP = Act("pick-up", Text("{seat} picks up {cards}.", "{seat} забирает со стола {cards:acc}."))
BEATEN_OFF = Act(
    "discard",
    Text(
        "{seat} has beaten off the attack: {count} go to the discard.",
        "{seat} отбивается: {count} — в отбой.",
    ),
)

# Reasons for a refusal.
WHICH_CARD = Act(
    "refusal",
    Text(
        "Several cards are unbeaten, so the move must say which one it beats.",
        "Непобитых карт несколько, поэтому нужно указать, какую из них бьют.",
    ),
)
NOT_ATTACKING = Act(
    "refusal", Text("The unbeaten cards do not include {cards}.", "Среди непобитых карт этого нет: {cards}.")
)
ONE_ON_ONE = Act("refusal", Text("One card beats one card.", "Одну карту бьют одной картой."))
SHORT_HAND = Act(
    "refusal",
    Text(
        "That would leave more unbeaten cards than {seat}, with {number}, could answer.",
        "Непобитых карт оказалось бы слишком много: {seat} держит всего {number:acc}.",
    ),
)
