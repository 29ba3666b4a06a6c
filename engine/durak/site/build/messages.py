"""The promise about messages: every language defines just those that are used, and each can be filled in."""

import fnmatch
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from durak import games
from durak.model.text import DEFAULT_LANGUAGE, LOCALES, Message, Text
from durak.site.build.message_files import Definition, read_message_file
from durak.site.build.message_uses import (
    ANY,
    Use,
    declared_at,
    uses_in_citations,
    uses_in_sources,
    uses_in_texts,
)
from durak.site.content.faults import Fault, display_path, with_suggestion
from durak.sources.files import SourcesError

#: One language's definitions, by id.
Definitions = dict[str, Definition]

#: A language that declines its nouns selects on this; another need not.
_OWN_AFFAIR = {"case"}


def check_messages(engine: Path = LOCALES.parent, declared: Iterable[Text] | None = None) -> list[Fault]:
    """The faults of `engine/locales`. `declared` stands in for the messages of the games and citations."""
    texts = None if declared is None else list(declared)
    # Finding lines means parsing every file again, so it waits until there is a fault to place.
    return _faults(engine, texts, with_lines=False) and _faults(engine, texts, with_lines=True)


def _faults(engine: Path, declared: Iterable[Text] | None, *, with_lines: bool) -> list[Fault]:
    languages: dict[str, Definitions] = {}
    faults: list[Fault] = []
    for folder in sorted(engine.glob("locales/[a-z]*/")):
        languages[folder.name] = {}
        faults += _read_language(folder, languages[folder.name], with_lines)
    if faults:
        return faults  # What a broken file fails to define would only be reported again as missing.
    try:
        cited = list(uses_in_citations()) if declared is None else []
    except SourcesError as error:
        return [Fault(error.path, error.line, error.cause)]
    declared = games.declared_messages() if declared is None else declared
    uses = [*uses_in_sources(engine), *cited, *dict.fromkeys(uses_in_texts(declared))]
    faults += _undefined(engine, uses, languages)
    for lang, defined in languages.items():
        faults += _bad_references(defined)
        faults += _unsupplied(uses, defined)
        faults += _unused(uses, defined)
        if lang != DEFAULT_LANGUAGE:
            faults += _untranslated(languages[DEFAULT_LANGUAGE], DEFAULT_LANGUAGE, defined, lang)
            faults += _untranslated(defined, lang, languages[DEFAULT_LANGUAGE], DEFAULT_LANGUAGE)
            faults += _different_variables(defined, languages[DEFAULT_LANGUAGE])
    return faults


def _read_language(folder: Path, defined: Definitions, with_lines: bool) -> Iterator[Fault]:
    for path in sorted(folder.rglob("[!.]*.ftl")):
        file = read_message_file(path, with_lines=with_lines)
        yield from file.faults
        for definition in file.definitions:
            first = defined.setdefault(definition.id, definition)
            if first is not definition:
                yield definition.fault(
                    Message("messages-twice", id=first.id, place=_place(first.path, first.line))
                )


def _undefined(engine: Path, uses: list[Use], languages: Mapping[str, Definitions]) -> Iterator[Fault]:
    """What no language defines. What only some do is reported as untranslated."""
    known = {each.id: each for defined in languages.values() for each in defined.values() if each.has_words}
    in_code = {use.id for use in uses if use.place}
    for use in uses:
        if not _meant(use, known) and (use.place or use.id not in in_code):
            cause = with_suggestion(Message("messages-missing", id=use.id), use.id, known)
            yield Fault(*(use.place or declared_at(engine, use.id)), cause)


def _bad_references(defined: Definitions) -> Iterator[Fault]:
    for definition in defined.values():
        for target, line in definition.references.items():
            if target not in defined or not defined[target].has_words:
                cause = Message("messages-no-reference", id=definition.id, target=target)
                yield definition.fault(with_suggestion(cause, target, defined.keys() - {target}), line)
            elif definition.id in _reached([target], defined):
                yield definition.fault(Message("messages-circle", id=definition.id), line)


def _unsupplied(uses: list[Use], defined: Definitions) -> Iterator[Fault]:
    """A use that may mean any of several messages is not known to mean each, so it is held to no variables."""
    for use in uses:
        if use.variables is not None and use.id in defined:
            for variable, holder in _variables(use.id, defined).items():
                if variable not in use.variables:
                    given = ", ".join(f"${name}" for name in sorted(use.variables))
                    cause = Message(
                        "messages-unsupplied", id=use.id, variable=variable, given=given or "none"
                    )
                    yield holder.fault(cause, holder.variables[variable])


def _unused(uses: list[Use], defined: Definitions) -> Iterator[Fault]:
    used = _reached([message_id for use in uses for message_id in _meant(use, defined)], defined)
    for definition in defined.values():
        if definition.has_words and definition.id not in used:
            yield definition.fault(Message("messages-unused", id=definition.id))


def _untranslated(defined: Definitions, lang: str, others: Definitions, other_lang: str) -> Iterator[Fault]:
    """Terms are a language's own affair. Of a message that is missing whole, the attributes are not named."""
    for definition in defined.values():
        name, _, attribute = definition.id.partition(".")
        twin = others.get(definition.id)
        if name.startswith("-") or (attribute and name not in others):
            continue
        if twin is None or (definition.has_words and not twin.has_words):
            folder = next(each for each in definition.path.parents if each.match(f"locales/{lang}"))
            path = folder.with_name(other_lang) / definition.path.relative_to(folder)
            path = others[name].path if name in others else path
            yield definition.fault(
                Message("messages-untranslated", id=definition.id, file=display_path(path))
            )


def _different_variables(defined: Definitions, originals: Definitions) -> Iterator[Fault]:
    for definition in defined.values():
        original = originals.get(definition.id)
        if original and original.has_words and definition.has_words:
            ours, theirs = _variables(definition.id, defined), _variables(definition.id, originals)
            for variable in sorted((ours.keys() ^ theirs.keys()) - _OWN_AFFAIR):
                place = _place(original.path, original.line)
                yield definition.fault(
                    Message(
                        "messages-variable.extra" if variable in ours else "messages-variable.lacking",
                        id=definition.id,
                        variable=variable,
                        place=place,
                    )
                )


def _meant(use: Use, defined: Definitions) -> list[str]:
    """The ids that a use may mean."""
    if ANY not in use.id:
        return [use.id] if use.id in defined else []
    return [each for each in fnmatch.filter(defined, use.id) if each.count(".") == use.id.count(".")]


def _reached(ids: list[str], defined: Definitions, *, terms: bool = True) -> Definitions:
    """These definitions, and all that they refer to, directly or not."""
    reached: Definitions = {}
    waiting = list(ids)
    while waiting:
        each = waiting.pop()
        if each in defined and each not in reached and (terms or not each.startswith("-")):
            reached[each] = defined[each]
            waiting += defined[each].references
    return reached


def _variables(message_id: str, defined: Definitions) -> dict[str, Definition]:
    """The variables that a message needs, each with where it stands. A term sees only its own arguments."""
    reached = _reached([message_id], defined, terms=False)
    return {variable: holder for holder in reached.values() for variable in holder.variables}


def _place(path: Path, line: int) -> str:
    return f"{display_path(path)}:{line}"
