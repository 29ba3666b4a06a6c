"""Making mutants: mutmut's operators, applied to the syntax tree of a file."""

import difflib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import libcst as cst
from libcst.metadata import MetadataWrapper, PositionProvider
from mutmut.mutation.mutators import mutation_operators

#: These calls only tell a reader something, so their arguments are left alone.
_ONLY_WORDS = {"log", "Event", "EventKind", "Message", "Rule", "Gist", "Kin", "Featured", "OptionExperiment"}
#: Changing a string's case has the same effect here as "string.wrap", which is kept.
_REPETITIVE = {"string.lower", "string.upper"}


@dataclass(frozen=True, eq=False)
class Mutant:
    path: Path
    #: The lines of the statement that is changed. Whatever runs none of them cannot tell the difference.
    lines: range
    module: cst.Module
    original: cst.CSTNode
    replacement: cst.CSTNode

    def source(self) -> str:
        return cst.ensure_type(self.module.deep_replace(self.original, self.replacement), cst.Module).code

    def diff(self) -> list[str]:
        lines = difflib.unified_diff(self.module.code.splitlines(), self.source().splitlines(), n=0)
        return [line for line in lines if not line.startswith(("---", "+++", "@@"))]


def mutants_of(path: Path) -> list[Mutant]:
    """mutmut's own walk would pass over constants and decorated classes, where many of the rules are."""
    wrapper = MetadataWrapper(cst.parse_module(path.read_text(encoding="utf-8")))
    places = wrapper.resolve(PositionProvider)
    return [
        Mutant(path, range(places[whole].start.line, places[whole].end.line + 1), wrapper.module, node, new)
        for node, whole in _nodes(wrapper.module, None)
        for kind, name, operator in mutation_operators
        if isinstance(node, kind) and name not in _REPETITIVE
        for new in operator(node)
    ]


def _nodes(node: cst.CSTNode, whole: cst.CSTNode | None) -> Iterator[tuple[cst.CSTNode, cst.CSTNode]]:
    """Each node to mutate, with the simple statement, or the condition of a compound one, that it is in."""
    if isinstance(node, cst.Annotation) or _only_words(node):
        return
    if whole is None and isinstance(node, cst.BaseSmallStatement | cst.BaseExpression):
        whole = node
    yield node, whole or node
    for child in node.children:
        yield from _nodes(child, whole)


def _only_words(node: cst.CSTNode) -> bool:
    return isinstance(node, cst.Call) and isinstance(node.func, cst.Name) and node.func.value in _ONLY_WORDS
