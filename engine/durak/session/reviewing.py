"""A review of one seat's play, in words and as side lines of a replay."""

from collections.abc import Sequence

from durak.computer.playouts import DRAWN
from durak.computer.review import Decision, Mistake
from durak.frames.lines import move_label
from durak.model.text import LANGUAGES, Message, Text
from durak.replays.model import Claim, Expected, Played, Prose, Step, Tried
from durak.replays.writer import replay_text
from durak.session.session import Session

_RESULTS = {0.0: "loss", DRAWN: "draw", 1.0: "win"}


def decisions(session: Session, seat: int) -> list[Decision]:
    """The seat's moves that were made on its turn, and had an alternative."""
    made = zip(session.knowledge_so_far(seat), session.moments, session.moments[1:], strict=False)
    return [
        Decision(number, knowledge, after.move, before.state)
        for number, (knowledge, before, after) in enumerate(made, 1)
        if after.move and after.seat == seat and len(knowledge.legal_moves()) > 1
    ]


def verdict(mistake: Mistake, lang: str) -> Text:
    """What the move cost. It begins by saying whether that is proved or estimated."""
    better = move_label(mistake.decision.state, mistake.line[0], lang)
    if mistake.proved:
        made, best = _RESULTS[mistake.chance], _RESULTS[mistake.better_chance]
        return Message("review-proved", better=better, made=made, best=best)
    made_share, best_share = round(100 * mistake.chance), round(100 * mistake.better_chance)
    return Message("review-estimated", better=better, made=made_share, best=best_share, deals=mistake.deals)


def annotated(session: Session, seat: int, mistakes: Sequence[Mistake]) -> str:
    """The game as a replay, with the better line before each mistake and a note on the move itself."""
    by_number = {each.decision.number: each for each in mistakes}
    steps: list[Step] = []
    for number, moment in enumerate(session.moments[1:], 1):
        assert moment.move is not None and moment.seat is not None
        mistake, note = by_number.get(number), None
        if mistake:
            steps.append(_side_line(mistake, session.layout.seats))
            note = Prose({lang: verdict(mistake, lang)[lang] for lang in LANGUAGES}, 0)
        steps.append(Played(0, note, moment.seat, moment.move))
    names = {lang: session.names(lang)[seat] for lang in LANGUAGES}
    title = Prose({lang: Message("review-title", seat=names[lang])[lang] for lang in LANGUAGES}, 0)
    summary = Message("review-summary", count=len(mistakes))
    return replay_text(session.variant, session.layout, steps, title=title, note=summary, origin="recorded")


def _side_line(mistake: Mistake, seats: Sequence[str]) -> Tried:
    """A proved win carries its claim, so that `durak check` proves it again."""
    state, steps = mistake.decision.state, list[Step]()
    seat = state.turn or 0
    for move in mistake.line:
        steps.append(Played(0, None, state.turn or 0, move))
        state = state.play(move)
        if mistake.proved and len(steps) == 1 and not state.over:
            winner = seats[seat] if mistake.better_chance == 1 else None
            steps.append(Expected(0, None, (Claim(0, "wins", None, winner),)))
    words = Message("review-line", proved=mistake.proved)
    return Tried(0, Prose({lang: words[lang] for lang in LANGUAGES}, 0), tuple(steps))
