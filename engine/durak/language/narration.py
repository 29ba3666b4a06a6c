"""Events as sentences.

An act's sentence may hold these placeholders:

- `{seat}`, `{other}`: a player's name. Names are never declined, so Russian sentences keep them in the
  nominative and use the present tense, which has no gender.
- `{cards}`, `{targets}`: the cards by name. `{count}`: how many `cards` there are, as "two cards";
  `{number}`: the event's `number`, likewise. In Russian these take a case: `{cards:acc}`, `{count:ins}`.
- `{figure}`: the event's `number` as a bare figure. `{suit}`: "clubs", «трефы».
"""

from collections.abc import Sequence
from string import Formatter

from durak.language.grammar import cards_in_words, count_in_words, suit_in_words
from durak.model.events import Event
from durak.model.text import Text


def sentence(event: Event, seats: Sequence[str], lang: str, template: Text | None = None) -> str:
    """The event in words, by its act's sentence unless another `template` is given."""
    pattern = (template or event.kind.text)[lang]
    words = "".join(
        literal + (_fill(event, field, case or "nom", seats, lang) if field else "")
        for literal, field, case, _ in Formatter().parse(pattern)
    )
    return words if pattern.startswith(("{seat}", "{other}")) else words[:1].upper() + words[1:]


def _fill(event: Event, field: str, case: str, seats: Sequence[str], lang: str) -> str:
    match field:
        case "seat" | "other":
            seat: int = getattr(event, field)
            return seats[seat]
        case "cards" | "targets":
            return cards_in_words(getattr(event, field), lang, case)
        case "count":
            return count_in_words(len(event.cards), lang, case)
        case "number":
            return count_in_words(event.number, lang, case)
        case "figure":
            return str(event.number)
        case "suit" if event.suit:
            return suit_in_words(event.suit, lang)
    raise KeyError(f"the act {event.kind.name} cannot fill {{{field}}}")
