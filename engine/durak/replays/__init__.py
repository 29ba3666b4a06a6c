"""Replay files: reading, verifying and writing them."""

from durak.replays.files import find_replays, load
from durak.replays.model import Replay, ReplayError
from durak.replays.reader import parse
from durak.replays.verifier import Verified, depends_on, verify

__all__ = ["Replay", "ReplayError", "Verified", "depends_on", "find_replays", "load", "parse", "verify"]
