"""Finding replay files and getting their text."""

from pathlib import Path

from durak.replays.model import Replay, ReplayError
from durak.replays.reader import parse
from durak.text import Text

SUFFIXES = (".yaml", ".yml", ".json")


def find_replays(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.suffix.lower() in SUFFIXES and not path.is_dir())


def load(path: Path | str) -> Replay:
    try:
        data = Path(path).read_bytes()
        text = data.decode("utf-8-sig")
    except OSError as error:
        fault = Text(f"The file cannot be read: {error.strerror}.", f"Файл не читается: {error.strerror}.")
        raise ReplayError(fault, 1, str(path)) from None
    except UnicodeDecodeError as error:
        fault = Text("The file is not UTF-8 text.", "Файл записан не в кодировке UTF-8.")
        raise ReplayError(fault, data.count(b"\n", 0, error.start) + 1, str(path)) from None
    return parse(text, str(path))
