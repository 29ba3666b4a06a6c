"""“Where did I go wrong?”, worked out one decision at a time, so that the page can show progress and leave."""

from durak.computer.review import Mistake, judged, worst
from durak.frames.lines import move_label
from durak.frames.table import Data
from durak.model.text import Message
from durak.replays import Verified
from durak.session.reviewing import annotated, decisions, verdict
from durak.session.session import Session


class MistakeSearch:
    """It holds for as long as no move is made or taken back."""

    def __init__(self, session: Session, seat: int) -> None:
        self._session, self.seat = session, seat
        self._decisions = decisions(session, seat)
        self._answers: list[Mistake | None] = []

    @property
    def finished(self) -> bool:
        return len(self._answers) == len(self._decisions)

    def judge_next(self) -> Data:
        """Gives the progress."""
        self._answers += judged([self._decisions[len(self._answers)]])
        return {"done": len(self._answers), "total": len(self._decisions)}

    def replay_text(self) -> str:
        return annotated(self._session, self.seat, worst(self._answers))

    def found(self, replay: Verified, lang: str) -> list[Data]:
        """Each mistake, with the step of the annotated `replay` at which its better line begins."""
        steps = (step for step, moment in enumerate(replay.moments) if moment.kind == "try")
        return [
            {
                "title": _title(mistake, lang),
                "proved": mistake.proved,
                "verdict": verdict(mistake, lang)[lang],
                "step": step,
            }
            for mistake, step in zip(worst(self._answers), steps, strict=True)
        ]


def _title(mistake: Mistake, lang: str) -> str:
    made = mistake.decision
    return Message("play-mistake", number=made.number, move=move_label(made.state, made.move, lang))[lang]
