"""The points on which games are compared. Each mechanism describes itself on those that concern it."""

from dataclasses import dataclass

from durak.model.text import Message, Text

Traits = dict[str, Text]

YES, NO = Message("trait-yes"), Message("trait-no")
ONE_CARD = Message("trait-lead-one-card")
ONE_RANK = Message("trait-lead-one-rank")
WHOLE_TABLE = Message("trait-take-everything")
FIRST_OUT_WINS = Message("trait-end-first-wins")

#: What holds unless a mechanism says otherwise.
USUAL: Traits = {
    "lead": ONE_CARD,
    "adding": NO,
    "after_take": NO,
    "transfer": NO,
    "must_beat": NO,
    "swap": NO,
    "end": Message("trait-end-last-loses"),
    "draw": NO,
    "epaulettes": NO,
}


@dataclass(frozen=True)
class Wider(Text):
    """A trait that allows all that a `narrower` one does, so that a player may remember either."""

    text: Text
    narrower: Text

    def __getitem__(self, lang: str) -> str:
        return self.text[lang]


def yes_if(holds: object) -> Text:
    return YES if holds else NO


def remembered_as(point: str, trait: Text) -> list[Text]:
    """The trait, and whatever else a player could truly say of it. Any game may be led with one card."""
    narrower = remembered_as(point, trait.narrower) if isinstance(trait, Wider) else []
    return [trait, *narrower, *([ONE_CARD] if point == "lead" else [])]
