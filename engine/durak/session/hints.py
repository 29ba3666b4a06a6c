"""The expert's move with its reason, from what the seat to move knows and nothing else."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from durak.computer.expert import USUAL, Choice, Effort, choose
from durak.computer.knowledge import Knowledge, variant_known
from durak.computer.playouts import DRAWN
from durak.computer.weighing import Weighed
from durak.frames.lines import move_label
from durak.games.core.view import playable
from durak.games.core.worth import PRECIOUS, mover
from durak.model.cards import Cards
from durak.model.moves import Move
from durak.model.text import Message, Text
from durak.session.session import Session
from durak.state import State, variant_of

#: A lead of so many standard errors is called clear, or slight. Less is no real difference.
_CLEAR, _SLIGHT = 2.0, 1.0
#: Of more legal moves than this, only so many are compared with the hinted one.
_MOST_COMPARED = 200


class Hint(NamedTuple):
    move: Move
    reason: str


def hint(session: Session, lang: str, effort: Effort = USUAL) -> Hint:
    """For the seat whose turn it is. Asking again gives the same answer."""
    knowledge = session.knowledge(session.state.turn)
    choice = choose(knowledge, Random(len(session.moments)), effort)
    return Hint(choice.move, reason(knowledge, choice, lang)[lang])


def reason(knowledge: Knowledge, choice: Choice, lang: str) -> Text:
    """What the move does, if that is worth saying, and then what was found of it."""
    if len(knowledge.legal_moves()) == 1:
        return Message("hint-only-move")
    imagined = knowledge.sample(Random(0))
    purpose, finding = _purpose(knowledge, imagined, choice.move), _finding(imagined, choice, lang)
    return purpose + finding if purpose else finding


def _finding(imagined: State, choice: Choice, lang: str) -> Text:
    if choice.proved is not None:
        result = {0.0: "loss", DRAWN: "draw", 1.0: "win"}[choice.proved]
        return Message(f"hint-proved.{result}")
    if not choice.weighed:
        return Message("hint-untried")
    chosen, rival = _with_nearest_rival(choice.move, choice.weighed)
    lead, deals, other = chosen.lead_over(rival), len(chosen.scores), move_label(imagined, rival.move, lang)
    if lead.mean < _SLIGHT * lead.error:
        return Message("hint-level", deals=deals, other=other)
    return Message(
        "hint-ahead",
        clear=lead.mean >= _CLEAR * lead.error,
        deals=deals,
        other=other,
        chance=round(100 * chosen.chance),
        theirs=round(100 * rival.chance),
    )


def _with_nearest_rival(move: Move, weighed: Sequence[Weighed]) -> tuple[Weighed, Weighed]:
    """The move and the one that it leads least surely, each over the deals that both were tried in."""
    chosen = next(each for each in weighed if each.move == move)

    def sureness(other: Weighed) -> float:
        lead = chosen.lead_over(other)
        return lead.mean / lead.error

    rival = min((each for each in weighed if each is not chosen), key=sureness)
    deals = min(len(chosen.scores), len(rival.scores))
    return Weighed(move, chosen.scores[:deals]), Weighed(rival.move, rival.scores[:deals])


def _purpose(knowledge: Knowledge, imagined: State, move: Move) -> Text | None:
    variant, view, legal = variant_known(knowledge), knowledge.view, knowledge.legal_moves()
    worth = variant.play.worth(variant.pack, view)
    trump = view.trumps[mover(view)] if view.trumps else view.trump
    spent = _spent(imagined, move)
    others = {card for other in islice(legal, _MOST_COMPARED) for card in _spent(imagined, other)} - {*spent}
    if len(spent) > 1:
        return Message("hint-sheds", count=len(spent))
    if not any(worth[card] >= PRECIOUS or card.suit == trump for card in spent):
        if any(card.suit == trump for card in others):
            return Message("hint-purpose.keeps-trumps")
        if any(worth[card] >= PRECIOUS for card in others):
            return Message("hint-purpose.keeps-strong")
    all_compared = len(legal) <= _MOST_COMPARED
    if spent and others and all_compared and worth[spent[0]] < min(worth[card] for card in others):
        return Message("hint-purpose.weakest")
    return None


def _spent(state: State, move: Move) -> Cards:
    """The move's cards that the player no longer has after it. Some moves only show cards, or rearrange them."""
    seat = state.turn or 0
    zones = variant_of(state).zones
    before, after = (Counter(playable(each.view(seat), zones, seat)) for each in (state, state.play(move)))
    return tuple((Counter(move.cards) & (before - after)).elements())
