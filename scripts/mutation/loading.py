"""Importing the games afresh, with other text in place of a file's. Nothing is written to disk."""

import importlib
import sys
from collections.abc import Mapping
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType
from unittest.mock import patch

from mutation import playing

#: The games, and what holds on to their classes. The rest of the package stays, so moves and steps stay valid.
_IMPORTED_AFRESH = (
    "durak.games",
    "durak.state",
    "durak.computer",
    "durak.replays.claims",
    "durak.replays.verifier",
)


def load_engine(changed: Mapping[Path, str]) -> None:
    """From now on `playing` uses a new copy of the games, with empty caches and the `changed` files' text."""
    from_disk = SourceFileLoader.get_code

    def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
        source = changed.get(Path(loader.path))
        if source is None:
            return from_disk(loader, name)
        return compile(source, loader.path, "exec", dont_inherit=True)

    for name in [name for name in sys.modules if name.startswith(_IMPORTED_AFRESH)]:
        del sys.modules[name]
    with patch.object(SourceFileLoader, "get_code", get_code):
        importlib.reload(playing)
