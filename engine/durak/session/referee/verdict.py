"""The answer to a dispute, if it is the same at every table that was tried; otherwise, what it hangs on."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from durak.games.core.layout import ImpossibleTable
from durak.games.core.standing import Standing
from durak.language.narration import Sentence
from durak.model.errors import DurakError, SetupError
from durak.model.events import Event
from durak.model.moves import Move
from durak.model.rules import Rule
from durak.model.text import Message, Text
from durak.replays.other_rules import Agreement, nearby_variants
from durak.session.referee.dispute import Dispute, first_stage, has_bouts
from durak.session.referee.guesses import FIRST_BOUT, Guess, Guesses, Unknown
from durak.state import State, play_logged, refusal, spelled_out


class Trial(NamedTuple):
    """The move at one whole table. `why` is its refusal, if it met one."""

    guess: Guess
    standing: Standing
    state: State
    move: Move
    why: Event | None

    @property
    def allowed(self) -> bool:
        return self.why is None


class Verdict(NamedTuple):
    allowed: bool
    rule: Rule
    #: The reason for a refusal, unless it would tell of cards that were only guessed.
    why: Event | None
    #: Who is asked before the player in dispute.
    after: tuple[int, ...]
    granted: Text | None


class Otherwise(NamedTuple):
    """A house rule that turns the verdict round: for `certain`, or with some of the unknown cards."""

    agreement: Agreement
    certain: bool


def judge(dispute: Dispute) -> Verdict | Unknown:
    """Raises a `DurakError` in a player's words if no table fits the dispute."""
    guesses = Guesses(dispute)
    usual = _usual_trial(guesses)
    trials = [usual]
    for trial in _trials_around(guesses, usual):
        if trial.allowed != usual.allowed:
            return _deciding(guesses, usual, trial)
        trials.append(trial)
    if usual.why is None:
        told: list[Event] = []
        play_logged(usual.state, usual.move, told.append, dispute.seat)
        return Verdict(True, told[0].rule, None, usual.standing.after, usual.standing.granted)
    alike = {trial.why for trial in trials if trial.why and trial.why.kind is usual.why.kind}
    return Verdict(False, usual.why.rule, usual.why if len(alike) == 1 else None, (), usual.standing.granted)


def other_answers(dispute: Dispute, allowed: bool) -> list[Otherwise]:
    """For each option that could turn the verdict round, the values that do."""
    found = []
    for agreement, variant in nearby_variants(dispute.variant):
        if has_bouts(first_stage(variant)) != has_bouts(first_stage(dispute.variant)):
            continue
        guesses = Guesses(replace(dispute, variant=variant))
        if dispute.move.word not in variant.verbs:
            if allowed:
                found.append(Otherwise(agreement, certain=True))
            continue
        with suppress(DurakError):
            usual = _usual_trial(guesses)
            at_first = (
                _try(guesses, {**usual.guess, FIRST_BOUT: True}) if dispute.first_bout is None else None
            )
            if any(trial and trial.allowed != allowed for trial in (usual, at_first)):
                trials = (usual, *_trials_around(guesses, usual))
                found.append(Otherwise(agreement, all(trial.allowed != allowed for trial in trials)))
    return found


def _trial(guesses: Guesses, guess: Guess) -> Trial:
    dispute = guesses.dispute
    standing = guesses.play.as_it_lies(guesses.layout(guess), dispute.seat, dispute.move)
    if dispute.seat in standing.at.out:
        raise SetupError(Message("referee-fault.no-table"))
    if any(standing.at.view().trumps[seat] for seat in dispute.without_trumps):
        raise SetupError(Message("referee-fault.trumps"), "trumps")
    state = State(dispute.variant, standing.at)
    move = spelled_out(state, dispute.move)
    why = standing.barred or refusal(state, dispute.seat, move) or standing.too_soon
    return Trial(guess, standing, state, move, why)


def _try(guesses: Guesses, guess: Guess) -> Trial | None:
    """`None` if the guess makes a table that could not be."""
    try:
        return _trial(guesses, guess)
    except SetupError:
        return None


def _trials_around(guesses: Guesses, usual: Trial) -> Iterator[Trial]:
    return filter(None, (_try(guesses, guess) for guess in guesses.around(usual.guess)))


def _usual_trial(guesses: Guesses) -> Trial:
    errors = []
    for guess in guesses.ordinary():
        try:
            return _trial(guesses, guess)
        except SetupError as error:
            errors.append(error)
    raise DurakError(_fault(errors, guesses.dispute.names))


def _fault(errors: list[SetupError], names: tuple[str, ...]) -> Text:
    """Why no guess made a table. Most set-up errors speak of a replay's keys, and so are not passed on."""
    for error in errors:
        if isinstance(error, ImpossibleTable):
            return error.text + Sentence(error.why, names)
    keys = {error.where[0] for error in errors if error.where}
    return Message(
        "referee-fault.trumps" if keys and keys <= {"trump", "trumps"} else "referee-fault.no-table"
    )


def _deciding(guesses: Guesses, usual: Trial, other: Trial) -> Unknown:
    """Goes from one guess to the other, an unknown at a time, and gives the one at which the answer turns."""
    guess = dict(usual.guess)
    *earlier, last = (unknown for unknown in guesses.values if guess[unknown] != other.guess[unknown])
    for unknown in earlier:
        guess[unknown] = other.guess[unknown]
        if (trial := _try(guesses, guess)) and trial.allowed != usual.allowed:
            return unknown
    return last
