"""From a file's bytes to its text, however an editor saved it."""

import codecs
import re
from functools import cache

from durak.model import limits
from durak.model.names import INVISIBLE
from durak.model.text import Message
from durak.replays.model import ReplayError
from durak.replays.tabs import TAB, align_step_keys

# The mark of UTF-32 begins with that of UTF-16, so it is tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_RUSSIAN_WORD = re.compile(r"[А-ЯЁ]?[а-яё]+|[А-ЯЁ]+|[A-Za-zА-яЁё]{2}")
# KOI8-R has its capitals where Windows-1251 has small letters: «Север» comes out as «уЕЧЕТ».
_CASE_TURNED = re.compile(r"\b[а-я][А-Я]{2}")

_ODD_SPACE = "\u00a0\u2000-\u200a\u202f\u3000"
_LINE_START = r"(?<![^\r\n])"
_INDENT = re.compile(rf"{_LINE_START}[ \t{_ODD_SPACE}{INVISIBLE}-]+")
_AFTER_KEY = re.compile(rf"(?<![^\r\n{{,])([ \t{_ODD_SPACE}-]*+\w++:)[{_ODD_SPACE}{INVISIBLE}]+")
_FENCE = re.compile(rf"{_LINE_START}```\w*+ *+(?![^\r\n])")
_SLASHES = re.compile(rf"{_LINE_START}//([^\r\n]*)")
#: Stands for `//` while a text is edited as YAML. Unicode leaves its second character for private use.
HIDDEN_SLASHES = "#\ue02f"
_ESCAPE = re.compile(r"\\\\|\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", re.IGNORECASE)


def decode(data: bytes) -> str:
    """The text of a replay file, with its line ends as they are. Raises `ReplayError`."""
    if len(data) > limits.BYTES.most:
        raise ReplayError(limits.BYTES.fault)
    mark = next((mark for mark in _MARKS if data.startswith(mark)), b"")
    encoding, data = _MARKS.get(mark) or _unmarked(data), data[len(mark) :]
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        if not mark and encoding == "utf-8" and (text := _windows_russian(data)):
            return text
        before = data[: error.start].decode(encoding, "replace")
        raise ReplayError(Message("file-bad-encoding"), line_at(before, len(before))) from None


def line_at(text: str, index: int) -> int:
    return text.count("\n", 0, index) + text.count("\r", 0, index) - text.count("\r\n", 0, index) + 1


def _unmarked(data: bytes) -> str:
    """A replay starts with a Latin letter or a sign, so in UTF-16 one of its first two bytes is zero."""
    return {0: "utf-16-be", 1: "utf-16-le"}.get(data.find(0, 0, 2), "utf-8")


def _windows_russian(data: bytes) -> str | None:
    """Nearly any bytes can be read as Windows-1251, so that reading stands only if it looks like Russian."""
    as_utf8 = data.decode("utf-8", "replace")
    beyond_ascii = len(as_utf8) - len(as_utf8.encode("ascii", "ignore"))
    text = data.decode("cp1251", "replace")
    if beyond_ascii >= 2 * as_utf8.count("\ufffd") or "\ufffd" in text or _CASE_TURNED.search(text):
        return None
    words = [word for word in re.findall(r"[^\W\d_]+", text) if not word.isascii()]
    strange = sum(not _RUSSIAN_WORD.fullmatch(word) for word in words)
    return text if 4 * strange <= len(words) else None


def plain_layout(text: str, *, keep_comments: bool = False) -> str:
    """The text with what YAML cannot take as layout made plain, line for line.

    That is no-break spaces and invisible characters in an indent or after a key, tabs where nothing is indented
    with spaces, the fence of a Markdown block, a line of `//` comment, and JSON's two-part escapes.
    With `keep_comments` such a comment stays, as one of YAML's own that begins with `HIDDEN_SLASHES`.
    """
    tab = "\t" if re.search(f"{_LINE_START} ", text) else TAB

    @cache
    def plain(indent: str) -> str:
        return re.sub(f"[{_ODD_SPACE}]", " ", re.sub(f"[{INVISIBLE}]", "", indent).replace("\t", tab))

    def escape(found: re.Match[str]) -> str:
        return bytes.fromhex(found[1] + found[2]).decode("utf-16-be") if found[1] else found[0]

    text = _FENCE.sub("", text)
    bare = _SLASHES.sub("", text)
    text = _SLASHES.sub(rf"{HIDDEN_SLASHES}\1", text) if keep_comments else bare
    if tab == TAB and "\t" in text:
        text = align_step_keys(text)
    if re.search(rf"[\t{_ODD_SPACE}{INVISIBLE}]", text):
        text = _AFTER_KEY.sub(r"\1 ", _INDENT.sub(lambda found: plain(found[0]), text))
    return _ESCAPE.sub(escape, text) if bare.lstrip().startswith("{") else text
