"""What one Fluent file defines, and what is wrong with it when it is read alone."""

import inspect
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from durak.language import catalog, grammar
from durak.model.text import Message, Text
from durak.site.content.faults import Fault, line_at

#: The parser's codes for a message, a term and an attribute with nothing after the `=`.
_NOTHING_THERE = ("E0005", "E0006", "E0012")
#: These are lists of words, and a language may have none to list.
_MAY_BE_EMPTY = "spelling-"
_MOST_FILES_KEPT = 1024


@dataclass
class Definition:
    """A message, a `-term`, or a `message.attribute`."""

    id: str
    path: Path
    line: int
    #: False for a message that only holds attributes.
    has_words: bool = True
    #: Each with the line where it first stands.
    variables: dict[str, int] = field(default_factory=dict)
    references: dict[str, int] = field(default_factory=dict)

    def fault(self, cause: Text, line: int | None = None) -> Fault:
        return Fault(self.path, line or self.line, cause)


@dataclass
class MessageFile:
    definitions: list[Definition] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)


def read_message_file(path: Path, *, with_lines: bool) -> MessageFile:
    """Without lines, everything is said to be on line 1, and the file is parsed once for this and the catalog."""
    try:
        return _read(path, path.read_text(encoding="utf-8-sig"), with_lines)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        return MessageFile(faults=[Fault(path, line, Message("messages-not-utf8"))])


@lru_cache(maxsize=_MOST_FILES_KEPT)
def _read(path: Path, source: str, with_lines: bool) -> MessageFile:
    reader = _Reader(path, source)
    reader.visit(FluentParser().parse(source) if with_lines else catalog.parse(source)[0])
    return reader.file


class _Reader(Visitor):
    def __init__(self, path: Path, source: str) -> None:
        self.file = MessageFile()
        self._path = path
        self._source = source

    def visit_Junk(self, node: ast.Junk) -> None:
        error = node.annotations[0]
        if error.code in _NOTHING_THERE:
            self._fault(error, Message("messages-nothing-after-equals"))
        else:
            self._fault(error, Message("messages-syntax", detail=error.message))

    def visit_Message(self, node: ast.Message | ast.Term) -> None:
        name = f"-{node.id.name}" if isinstance(node, ast.Term) else node.id.name
        self._define(name, node.id, node.value)
        for attribute in node.attributes:
            self._define(f"{name}.{attribute.id.name}", attribute, attribute.value)

    visit_Term = visit_Message

    def visit_VariableReference(self, node: ast.VariableReference) -> None:
        self.file.definitions[-1].variables.setdefault(node.id.name, self._line(node))

    def visit_MessageReference(self, node: ast.MessageReference | ast.TermReference) -> None:
        name = f"-{node.id.name}" if isinstance(node, ast.TermReference) else node.id.name
        target = f"{name}.{node.attribute.name}" if node.attribute else name
        self.file.definitions[-1].references.setdefault(target, self._line(node))

    visit_TermReference = visit_MessageReference

    def visit_FunctionReference(self, node: ast.FunctionReference) -> None:
        name, arguments = node.id.name, node.arguments
        if name in grammar.FUNCTIONS:
            options = {option.name.name: None for option in arguments.named}
            try:
                (value,) = arguments.positional
                inspect.signature(grammar.FUNCTIONS[name]).bind(value, "lang", **options)
            except (TypeError, ValueError):
                self._fault(node, Message("messages-bad-arguments", function=name))
        elif name != "NUMBER":  # Fluent's own.
            known = ", ".join([*grammar.FUNCTIONS, "NUMBER"])
            self._fault(node, Message("messages-no-function", function=name, known=known))
        self.generic_visit(node)

    def _define(self, message_id: str, node: ast.SyntaxNode, words: ast.Pattern | None) -> None:
        self.file.definitions.append(Definition(message_id, self._path, self._line(node), words is not None))
        if words is not None:
            self.visit(words)
            if all(map(_is_blank, words.elements)) and not message_id.startswith(_MAY_BE_EMPTY):
                self._fault(node, Message("messages-empty", id=message_id))

    def _fault(self, node: ast.SyntaxNode, cause: Text) -> None:
        self.file.faults.append(Fault(self._path, self._line(node), cause))

    def _line(self, node: ast.SyntaxNode) -> int:
        return line_at(self._source, node.span.start) if node.span else 1


def _is_blank(element: ast.PatternElement) -> bool:
    if isinstance(element, ast.Placeable):
        return isinstance(element.expression, ast.StringLiteral) and not element.expression.value.strip()
    return isinstance(element, ast.TextElement) and not element.value.strip()
