"""Scripts and styles without their comments and spare spaces."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, ClassVar

import rcssmin
import rjsmin
from pygments.lexer import inherit
from pygments.lexers.javascript import JavascriptLexer
from pygments.token import String

_STAND_IN = re.compile("`\0(\\d+)`")


class _Lexer(JavascriptLexer):
    """Pygments alone would end a template literal's `${…}` at the first `}` inside it."""

    tokens: ClassVar[dict[str, list[Any]]] = {"interp-inside": [(r"\{", String.Interpol, "#push"), inherit]}


def minify_styles(source: str) -> str:
    return str(rcssmin.cssmin(source))


@lru_cache(maxsize=64)
def minify_script(source: str) -> str:
    """rjsmin would take the spaces out of a template literal that stands inside another, so it is shown none."""
    pieces = list(_split_at_literals(source))
    code = "".join(f"`\0{index}`" if index % 2 else piece for index, piece in enumerate(pieces))
    return _STAND_IN.sub(lambda found: pieces[int(found[1])], rjsmin.jsmin(code))


def _split_at_literals(source: str) -> Iterator[str]:
    """Code and outermost template literals in turn, beginning and ending with code."""
    start, depth, in_literal = 0, 0, False
    for index, kind, text in _Lexer().get_tokens_unprocessed(source):
        if kind is String.Interpol:
            depth += -1 if text == "}" else 1
        elif kind is String.Backtick and text == "`" and depth == 0:
            end = index + 1 if in_literal else index
            yield source[start:end]
            start, in_literal = end, not in_literal
    yield source[start:]
