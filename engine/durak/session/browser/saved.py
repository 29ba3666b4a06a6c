"""A game as a file or a link: who was playing goes with it, so that it opens as it was left."""

from durak.replays import Verified
from durak.replays.model import Played, Replay
from durak.session.levels import Level
from durak.session.players import Players
from durak.session.session import Session, seat_names


def saved_text(players: Players) -> str:
    session = players.session
    return session.replay_text(range(session.variant.players) if players.seat is None else [players.seat])


def is_saved_game(replay: Replay) -> bool:
    """Whether it was saved from a table, and not written to be read."""
    return bool(replay.played_by) or _is_bare_deal(replay)


def as_left(verified: Verified, level: Level) -> Players:
    """The game after the last move of its main line. A replay names no level."""
    session = Session.from_main_line(verified)
    return Players(session, _reader_s_seat(verified.replay, session), level=level)


def _reader_s_seat(replay: Replay, session: Session) -> int | None:
    if replay.played_by:
        return replay.played_by[0] if len(replay.played_by) == 1 else None
    if _is_bare_deal(replay):
        return replay.layout.seats.index(seat_names(replay.variant.players)[0])
    return seat_to_take(session)


def seat_to_take(session: Session) -> int:
    """The seat that is to move, or else the one that ended the game."""
    return (session.moments[-1].seat if session.state.over else session.state.turn) or 0


def _is_bare_deal(replay: Replay) -> bool:
    """What the first release saved, with no `played_by`. Its reader was always South, or the first player."""
    return (
        replay.layout.deck is not None
        and set(replay.layout.seats) == set(seat_names(replay.variant.players))
        and all(isinstance(step, Played) for step in replay.steps)
        and not any(replay.all_prose())
    )
