"""Move words. A game declares its verbs; the reader, the buttons and the lists of moves work from that."""

from dataclasses import KW_ONLY, dataclass
from typing import Literal

from durak.model.events import EventKind
from durak.model.moves import Move
from durak.model.text import Message, Text

#: What follows the word. `cards-on-targets` is `beat C` or `beat A with C`; a `place` is a number from 1.
Arguments = Literal["nothing", "cards", "optional-cards", "cards-on-targets", "place", "suit"]


@dataclass(frozen=True)
class Verb:
    """Its message, `verb-WORD`, finishes the sentence "South tries to…", and is the label of a button.

    The message's `.spellings` lists the ways to type the word; in a verb of two words, the second one.
    """

    word: str
    arguments: Arguments = "nothing"
    _: KW_ONLY
    #: The message to use in place of `verb-WORD`, where a family has its own way to say the move.
    wording: str = ""
    #: What a button calls it, if not the same.
    button: Text | None = None
    #: How a list of moves names it. Without this the move is shown by its cards alone.
    listed: Text | None = None
    #: What a player is asked when this is the first kind of move that is open. By default, its deed.
    prompt: Text | None = None
    #: Says who begins, when play opens with this move.
    opens: EventKind | None = None
    #: A tap on a card never makes this move unasked.
    confirmed: bool = False
    #: The cards are held up for all to see, and stay in the hand.
    keeps_cards: bool = False
    #: The cards that it names lie on the table, and are not the player's own.
    from_table: bool = False

    @property
    def spellings(self) -> Text:
        return Message(f"{self._message_id}.spellings")

    def deed(self, move: Move) -> Text:
        """The move as something to do: "beat the six of clubs with the eight of clubs"."""
        named = {
            "targets": move.targets,
            "cards": move.cards,
            "place": move.place is not None,
            "suit": move.suit,
        }
        return Message(
            self.wording or self._message_id,
            form=next((form for form, given in named.items() if given), "plain"),
            cards=move.cards,
            targets=move.targets,
            number=move.place or 0,
            suit=move.suit or "",
        )

    def messages(self) -> list[Text]:
        return [self.spellings, self.deed(Move(self.word))]

    @property
    def _message_id(self) -> str:
        return f"verb-{self.word.replace(' ', '-')}"
