"""The points on which games are compared. Each mechanism describes itself on those that concern it."""

from durak.model.text import Message, Text

Traits = dict[str, Text]

#: What holds unless a mechanism says otherwise.
USUAL: Traits = {
    "lead": Message("trait-lead-one-card"),
    "adding": Message("trait-no"),
    "transfer": Message("trait-no"),
    "end": Message("trait-end-last-loses"),
}

WHOLE_TABLE = Message("trait-take-everything")
ONE_RANK = Message("trait-lead-one-rank")
FIRST_OUT_WINS = Message("trait-end-first-wins")
