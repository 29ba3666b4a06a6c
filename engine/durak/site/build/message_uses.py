"""Where the engine's Python, its templates and the games' declarations use messages."""

import ast
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from jinja2 import Environment, nodes

from durak.model.text import Joined, Message, Text
from durak.sources import bibliography
from durak.sources.citation_files import every_file

#: Stands in an id for a part that is worked out when the code runs.
ANY = "*"

_SAY_ONE = ("Message", "say")
_SAY_EVERY_ATTRIBUTE = ("attributes", "attribute_words")
_MENTION = re.compile(rf"\b(?:{'|'.join(_SAY_ONE + _SAY_EVERY_ATTRIBUTE)})\(")
#: Here messages are named after declarations, which list them exactly: `f"rule-{id}"` does not use every rule's.
_DECLARING = ("model", "games", "sources")
_MOST_FILES_KEPT = 1024


@dataclass(frozen=True)
class Use:
    id: str
    #: The variables that it is given, or None if the source does not tell.
    variables: frozenset[str] | None
    #: A file and a line. A message that is named after a declaration has none.
    place: tuple[Path, int] | None = None


def uses_in_sources(engine: Path) -> Iterator[Use]:
    for path in sorted([*engine.rglob("[!.]*.py"), *engine.rglob("[!.]*.html")]):
        declaring = path.relative_to(engine).parts[0] in _DECLARING
        for use in _uses_in_file(path, path.read_text(encoding="utf-8")):
            if not use.id.startswith(ANY) and not (declaring and ANY in use.id.partition(".")[0]):
                yield use


def uses_in_texts(texts: Iterable[object]) -> Iterator[Use]:
    for text in texts:
        if isinstance(text, Joined):
            yield from uses_in_texts(text.parts)
        elif isinstance(text, Message):
            yield Use(text.id, frozenset(name for name, _ in text.arguments))
            yield from uses_in_texts(value for _, value in text.arguments if isinstance(value, Text))


def uses_in_citations() -> Iterator[Use]:
    """Raises `SourcesError` if the bibliography or a file of citations cannot be read."""
    for work in bibliography.bibliography().values():
        for message in work.messages():
            yield Use(message.id, frozenset(dict(message.arguments)), (bibliography.PATH, work.line))
    for clause in (clause for file in every_file() for clause in file.clauses()):
        yield from (Use(each.id, frozenset(), (clause.path, clause.line)) for each in clause.messages())


def declared_at(engine: Path, message_id: str) -> tuple[Path, int]:
    """The line that a message is named after: for `rule-krugovoy-take`, the one with "krugovoy.take"."""
    name = message_id.partition(".")[0].partition("-")[2]
    return place_in_games(engine, '"' + "[-._ ]".join(map(re.escape, name.split("-"))) + '"')


def place_in_games(engine: Path, pattern: str) -> tuple[Path, int]:
    """The first line of the games' modules that matches."""
    literal = re.compile(pattern)
    for path in sorted(engine.glob("games/**/[!.]*.py")):
        for number, line in enumerate(path.read_text(encoding="utf-8").split("\n"), 1):
            if literal.search(line):
                return path, number
    return engine / "games" / "__init__.py", 1


@lru_cache(maxsize=_MOST_FILES_KEPT)
def _uses_in_file(path: Path, source: str) -> list[Use]:
    if not _MENTION.search(source):
        return []
    return list(_in_python(path, source) if path.suffix == ".py" else _in_template(path, source))


def _in_python(path: Path, source: str) -> Iterator[Use]:
    for call in ast.walk(ast.parse(source, path)):
        if isinstance(call, ast.Call) and call.args:
            function = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
            if function in _SAY_ONE:
                names = frozenset(keyword.arg for keyword in call.keywords if keyword.arg)
                variables = names if len(names) == len(call.keywords) else None
                yield from (Use(each, variables, (path, call.lineno)) for each in _python_ids(call.args[0]))
            elif function in _SAY_EVERY_ATTRIBUTE:
                yield from (
                    Use(f"{each}.{ANY}", None, (path, call.lineno)) for each in _python_ids(call.args[0])
                )


def _python_ids(node: ast.expr) -> list[str]:
    if isinstance(node, ast.IfExp):
        return _python_ids(node.body) + _python_ids(node.orelse)
    parts = node.values if isinstance(node, ast.JoinedStr) else [node]
    return ["".join(str(part.value) if isinstance(part, ast.Constant) else ANY for part in parts)]


def _in_template(path: Path, source: str) -> Iterator[Use]:
    for call in Environment().parse(source, filename=str(path)).find_all(nodes.Call):
        if isinstance(call.node, nodes.Name) and call.node.name in _SAY_ONE and call.args:
            variables = None if call.dyn_kwargs else frozenset(keyword.key for keyword in call.kwargs)
            yield from (Use(each, variables, (path, call.lineno)) for each in _template_ids(call.args[0]))


def _template_ids(node: nodes.Expr) -> list[str]:
    if isinstance(node, nodes.CondExpr) and node.expr2:
        return _template_ids(node.expr1) + _template_ids(node.expr2)
    parts = node.nodes if isinstance(node, nodes.Concat) else [node]
    return ["".join(str(part.value) if isinstance(part, nodes.Const) else ANY for part in parts)]
