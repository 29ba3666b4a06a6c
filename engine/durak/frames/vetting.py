"""All that can be wrong with a replay that is true: `durak check` finds here whatever would stop a build."""

from durak.frames.choices import questions
from durak.replays import ReplayError, Verified
from durak.replays.model import STRICT_FORMAT, Slip


def vet(verified: Verified) -> list[Slip]:
    """Work out the replies to its questions. Failing that is an error, and in an older format a warning."""
    try:
        questions(verified)
    except ReplayError as error:
        if verified.replay.format >= STRICT_FORMAT:
            raise
        return [Slip(error.line, error.text)]
    return []
