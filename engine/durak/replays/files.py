"""Finding replay files and getting their text."""

from pathlib import Path

from durak import limits
from durak.replays.encoding import decode
from durak.replays.model import Replay, ReplayError
from durak.replays.reader import parse
from durak.text import Text

SUFFIXES = (".yaml", ".yml", ".json")


def find_replays(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.suffix.lower() in SUFFIXES and not path.is_dir())


def read_text(path: Path | str) -> str:
    """The text of a replay file in any accepted encoding. No more is read than a replay may hold."""
    try:
        with Path(path).open("rb") as file:
            return decode(file.read(limits.BYTES.most + 1))
    except ReplayError as error:
        raise ReplayError(error.text, error.line, str(path)) from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        fault = Text(f"The file cannot be read: {cause}.", f"Файл не читается: {cause}.")
        raise ReplayError(fault, 1, str(path)) from None


def load(path: Path | str) -> Replay:
    return parse(read_text(path), str(path))
