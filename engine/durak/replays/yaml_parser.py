"""One YAML syntax for the command and the browser.

PyYAML has two parsers. The quick one, libyaml, is missing in a browser, and the one in Python refuses some of what
it reads. Here that one is taught the difference, and has the last word on whatever libyaml refuses.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import yaml

T = TypeVar("T")
#: One of PyYAML's loader classes.
Loader = Any

QUICK_LOADER = getattr(yaml, "CSafeLoader", None)
_BYTE_ORDER_MARK = "\ufeff"


class PortableLoader(yaml.SafeLoader):
    """Takes a tab for a space wherever it does not indent, and a `?` inside […] or {…} for a letter.

    It also skips a byte order mark that begins a line, and needs no space before a header's comment.
    Like libyaml, it refuses an escape that stands for no character.
    """

    @contextmanager
    def _reading(
        self, sign: str, stand_in: str, where: Callable[[int], bool] = lambda ahead: True
    ) -> Iterator[None]:
        """The scanner decides by `peek` but takes its text by `prefix`, so values keep the sign itself."""
        usual = self.peek

        def peek(index: int = 0) -> str:
            found: str = usual(index)
            return stand_in if found == sign and where(index) else found

        self.peek = peek  # type: ignore[method-assign]
        try:
            yield
        finally:
            self.peek = usual  # type: ignore[method-assign]

    def scan_to_next_token(self) -> None:
        super().scan_to_next_token()
        while True:
            if self.peek() == _BYTE_ORDER_MARK and self.column == 0:
                self.column += 1
            elif self.peek() != "\t" or (self.allow_simple_key and not self.flow_level):
                return
            self.forward()
            super().scan_to_next_token()

    def scan_plain(self) -> Any:
        if not self.flow_level:
            return super().scan_plain()
        with self._reading("?", "x"):
            return super().scan_plain()

    def scan_plain_spaces(self, indent: int, start_mark: Any) -> Any:
        line = self.line
        with self._reading("\t", " ", lambda ahead: self.line == line or self.column + ahead >= indent):
            return super().scan_plain_spaces(indent, start_mark)

    def scan_flow_scalar(self, style: Any) -> Any:
        start = self.get_mark()
        try:
            token = super().scan_flow_scalar(style)
            token.value.encode()
        except (ValueError, OverflowError):
            raise yaml.scanner.ScannerError(None, None, "found an escape of no character", start) from None
        return token

    def scan_block_scalar_indicators(self, start_mark: Any) -> Any:
        with self._reading("\t", " "), self._reading("#", " "):
            return super().scan_block_scalar_indicators(start_mark)

    def scan_block_scalar_ignored_line(self, start_mark: Any) -> None:
        with self._reading("\t", " "):
            super().scan_block_scalar_ignored_line(start_mark)

    def scan_yaml_directive_value(self, start_mark: Any) -> Any:
        with self._reading("#", " ", lambda ahead: self.buffer[self.pointer - 1].isdigit()):
            return super().scan_yaml_directive_value(start_mark)

    def scan_directive(self) -> Any:
        with self._reading("\t", " "):
            return super().scan_directive()


def with_either_parser(read: Callable[[Loader], T]) -> T:
    """What `read` makes of a text with the loader class that it is given."""
    if QUICK_LOADER:
        try:
            return read(QUICK_LOADER)
        except yaml.YAMLError:
            pass
    return read(PortableLoader)
