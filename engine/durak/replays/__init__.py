"""Replay files: reading them, verifying them, and turning them into frames for the viewer."""

from durak.replays.files import find_replays, load
from durak.replays.frames import Film, film
from durak.replays.model import Replay, ReplayError
from durak.replays.reader import parse
from durak.replays.verifier import Verified, depends_on, verify

__all__ = [
    "Film",
    "Replay",
    "ReplayError",
    "Verified",
    "depends_on",
    "film",
    "find_replays",
    "load",
    "parse",
    "verify",
]
