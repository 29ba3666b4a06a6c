"""Changing keys and values in someone's YAML, while every other character stays as it was."""

import json
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress

import yaml

from durak.model.errors import DurakError
from durak.model.names import find_name
from durak.replays.nodes import LINE_BREAK
from durak.replays.yaml_parser import with_either_parser
from durak.replays.yaml_text import Value, block_lines, inline

_BLOCK_STYLES = ("|", ">")
_BLOCK_COMMENT = re.compile(r"[|>]\S*( +#[^\r\n]*)")
_LINE_END = re.compile(r"\r\n|\n|\r")
_LINE_TEXT = re.compile(r"\S(?:[^\r\n]*\S)?")
_LITERAL = re.compile(r"true|false|null|0|[1-9][0-9]*")


def entries(node: yaml.Node, known: Collection[str]) -> dict[str, yaml.Node]:
    """A map's values by key, with the keys that are among `known` spelt as they are there."""
    return {find_name(key.value, known) or key.value: value for key, value in node.value}


class Splicer:
    """Collects edits to the nodes under `root`; `result` applies them. Edits must not overlap.

    New text follows the file: its line ends, its indents, and JSON if the file is JSON.
    """

    def __init__(self, text: str) -> None:
        """Raises `yaml.YAMLError` if the text is not YAML."""
        self._text = text
        documents = with_either_parser(lambda loader: list(yaml.compose_all(text, loader)))
        self.root = next(root for root in documents if isinstance(root, yaml.MappingNode))
        self.is_json = bool(self.root.flow_style and self.root.value[0][0].style == '"')
        self._newline = next((end for end in ("\r\n", "\n", "\r") if end in text), "\n")
        first = 1 if text.startswith("\ufeff") else 0
        self._line_starts = [first, *(found.end() for found in LINE_BREAK.finditer(text)), len(text)]
        self._edits: list[tuple[int, int, str]] = []

    def result(self) -> str:
        parts, done = [], 0
        # Insertions at one place keep the order in which they were made.
        for start, end, new in sorted(self._edits, key=lambda edit: edit[:2]):
            parts += [self._text[done:start], new]
            done = end
        return "".join(parts) + self._text[done:]

    def rename(self, key: yaml.Node, name: str) -> None:
        """Respell a key. A quoted key may touch its value, so it stays quoted."""
        if key.value != name:
            quoted = json.dumps(name, ensure_ascii=False)
            self._edits.append((*self._span(key), quoted if _style(key) else self._inline(name)))

    def replace(self, node: yaml.Node, value: Value, through: yaml.Node | None = None) -> None:
        """Write a value on one line in place of a node, or of all from that node `through` another."""
        start, end = self._span(node)[0], self._span(through or node)[1]
        end = start + len(self._text[start:end].rstrip())
        if start == end:  # An empty value: the new one goes right after the colon.
            start = end = len(self._text[:start].rstrip(" "))
        comment = _BLOCK_COMMENT.match(self._text, start, end)
        new = (" " if start == end else "") + self._inline(value) + (comment[1] if comment else "")
        self._edits.append((start, end, new))

    def replace_with_list(self, node: yaml.Node, items: Sequence[str]) -> None:
        """Write a list in place of a scalar, unless that is a block, which may hold comments."""
        if _style(node) not in _BLOCK_STYLES:
            self._edits.append((*self._span(node), f"[{', '.join(map(self._inline, items))}]"))

    def reword(
        self, node: yaml.Node, new: str, literal: bool = False, by_line: Callable[[str], str] | None = None
    ) -> None:
        """Change a scalar's text if it differs; a block stays a block.

        A `literal` may be a number, a boolean or null. `by_line` rewords one line, so that line breaks can stay.
        """
        if node.value.strip("\n").replace("\n", " ") == new:
            return
        start, end = self._span(node)
        lines, block = self._lines_of(node), _style(node) in _BLOCK_STYLES
        if by_line and lines and LINE_BREAK.search(self._text, start, end):
            with suppress(DurakError):  # A card's name may run over the end of a line.
                edits = [(begin, stop, by_line(self._text[begin:stop])) for begin, stop in lines]
                if " ".join(edit[2] for edit in edits) == new:
                    self._edits += edits
                    return
        if not block:
            self._edits.append(
                (start, end, new if literal and _LITERAL.fullmatch(new) else self._inline(new))
            )
        elif lines:
            self._edits.append((lines[0][0], lines[-1][1], new))

    def surround(self, node: yaml.Node, before: str, after: str) -> None:
        """Add words at both ends of a scalar, inside its quotes."""
        if _style(node) in _BLOCK_STYLES:
            self.replace(node, " ".join(f"{before} {node.value} {after}".split()))
            return
        (start, end), quote = self._span(node), len(_style(node))
        self._insert(start + quote, before and f"{before} ")
        self._insert(end - quote, after and f" {after}")

    def add_first_item(self, empty_list: yaml.Node, value: Value) -> None:
        self._insert(self._span(empty_list)[0] + 1, self._inline(value))

    def add(self, node: yaml.Node, new: Mapping[str, Value], before: Collection[str] = ()) -> None:
        """Put new entries in a map: ahead of the first of the keys `before`, or else after its last entry."""
        if not new:
            return
        assert isinstance(node, yaml.MappingNode)
        following = next((key for key, _ in node.value if find_name(key.value, before)), None)
        if node.flow_style:
            pairs = self._inline(new)[1:-1]
            if following:
                self._insert(self._span(following)[0], f"{pairs}, ")
            elif node.value:
                self._insert(self._span(node.value[-1][1])[1], f", {pairs}")
            else:
                self._insert(self._span(node)[0] + 1, pairs)
        else:
            indent = " " * node.value[0][0].start_mark.column
            at = self._line_before(following) if following else self._line_after(node)
            if at > self._line_starts[0] and self._text[at - 1] not in "\r\n":
                self._insert(at, self._newline)
            self._insert(at, "".join(f"{indent}{line}{self._newline}" for line in block_lines(new)))

    def _insert(self, at: int, new: str) -> None:
        self._edits.append((at, at, new))

    def _inline(self, value: Value) -> str:
        return json.dumps(value, ensure_ascii=False) if self.is_json else inline(value)

    def _span(self, node: yaml.Node) -> tuple[int, int]:
        """By line and column, since builds of libyaml differ in what a mark's `index` counts."""
        start, end = (self._line_starts[mark.line] + mark.column for mark in (node.start_mark, node.end_mark))
        return start, end

    def _lines_of(self, node: yaml.Node) -> list[tuple[int, int]]:
        """The span of a scalar's own text on each of its lines: no quotes, indents, block header or comments."""
        (start, end), block = self._span(node), _style(node) in _BLOCK_STYLES
        quote = 0 if block else len(_style(node))
        lines = [found.span() for found in _LINE_TEXT.finditer(self._text, start + quote, end - quote)]
        return [line for line in lines[1:] if self._text[line[0]] != "#"] if block else lines

    def _line_before(self, key: yaml.Node) -> int:
        """Where the key's line starts, or the comment that stands over it, unless that one heads the file."""
        line = key.start_mark.line
        while line and self._text.startswith("#", self._line_starts[line - 1]):
            line -= 1
        return int(self._line_starts[line or key.start_mark.line])

    def _line_after(self, node: yaml.Node) -> int:
        while isinstance(node, yaml.CollectionNode) and not node.flow_style:
            node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
        found = _LINE_END.search(self._text, self._span(node)[1] - 1)
        return found.end() if found else len(self._text)


def _style(node: yaml.Node) -> str:
    """A scalar's quote or block sign; empty for anything else."""
    return getattr(node, "style", None) or ""
