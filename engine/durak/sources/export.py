"""The games as plain data, for `rules.json` and `durak games --json`. manual/data.md documents every key."""

from collections.abc import Iterable, Iterator, Sequence

from durak.games import NAMED_SETS
from durak.games.core.game import Game
from durak.games.core.named_set import NamedSet
from durak.games.core.options import Depends, HouseRule, Settings
from durak.model import release
from durak.model.rules import Rule
from durak.model.text import Message, Text
from durak.sources.bibliography import Citation, Work, bibliography
from durak.sources.citations import GameCitations, citations_of
from durak.sources.clauses import Clause, provenance

Data = dict[str, object]


def reference_data(games: Iterable[Game], lang: str) -> Data:
    """The whole of `rules.json`."""
    return {
        "version": release.VERSION,
        "date": release.DATE.isoformat(),
        "language": lang,
        "games": [game_data(game, lang) for game in games],
        "works": [_work(work, lang) for work in bibliography().values()],
    }


def game_data(game: Game, lang: str) -> Data:
    """One game, with the readings and the works that it refers to, so that it can stand alone."""
    cited = citations_of(game)
    sets = [named for named in NAMED_SETS if game.id in named.games]
    return {
        "id": game.id,
        "name": game.name[lang],
        "family": game.family,
        "summary": game.summary[lang],
        "players": list(game.players),
        "version": release.VERSION,
        "names": _names(cited, game, lang),
        "options": [_option(option, lang) for option in game.options],
        "sets": [_named_set(cited, named, lang) for named in sets],
        "rules": [_rule(cited, rule, lang) for rule in game.rules_by_id.values()],
        "readings": [
            {
                "id": reading.id,
                "text": reading.text[lang],
                "reason": reading.reason[lang],
                "rules": [rule.id for rule in rules],
            }
            for reading, rules in cited.readings.items()
        ],
        "works": [_work(work, lang) for work in _works_cited(cited, sets)],
    }


def _option(option: HouseRule, lang: str) -> Data:
    return {
        "name": option.name,
        "label": option.label[lang],
        "values": [{"value": value, "meaning": text[lang]} for value, text in option.meanings.items()],
        "default": None if isinstance(option.default, Depends) else option.default,
        "default_depends": option.default.text[lang] if isinstance(option.default, Depends) else None,
        "rule": option.rule.id,
    }


def _named_set(cited: GameCitations, named: NamedSet, lang: str) -> Data:
    return {
        "id": named.id,
        "names": _names(cited, named, lang),
        "options": dict(named.options),
        "players": named.players,
    }


def _names(cited: GameCitations, named: Game | NamedSet, lang: str) -> list[Data]:
    return [
        {"name": name[lang], "clauses": [_clause(each, lang) for each in clauses]}
        for name, clauses in _clauses_of_names(cited, named)
    ]


def _clauses_of_names(
    cited: GameCitations, named: Game | NamedSet
) -> Iterator[tuple[Text, Sequence[Clause]]]:
    for name in (named.name, *named.aliases):
        yield name, cited.names.get(name.id, ()) if isinstance(name, Message) else ()


def _rule(cited: GameCitations, rule: Rule, lang: str) -> Data:
    usual = cited.game.usual_settings
    return {
        "id": rule.id,
        "title": rule.title[lang],
        "text": rule.text[lang],
        "provenance": provenance(cited.clauses(rule.id)),
        "custom": rule.custom,
        "needs": rule.needs(usual),
        "in_force": {name: list(values) for name, values in rule.conditions if name in usual},
        "wordings": _wordings(cited, rule, lang),
    }


def _wordings(cited: GameCitations, rule: Rule, lang: str) -> list[Data]:
    """Each wording once, with every choice of options that gives it. The usual one is first."""
    game = cited.game
    choices = game.choices(dict(rule.text.arguments).keys() | cited.options_of(rule.id))
    found: dict[tuple[str, str, tuple[Clause, ...]], list[Settings]] = {}
    for choice in filter(rule.in_force, choices):
        worded = rule.under(choice)
        key = worded.title[lang], worded.text[lang], cited.clauses(rule.id, choice)
        found.setdefault(key, []).append(choice)
    return [
        {
            "when": when,
            "title": title,
            "text": text,
            "provenance": provenance(clauses),
            "clauses": [_clause(each, lang) for each in clauses],
        }
        for (title, text, clauses), when in found.items()
    ]


def _clause(clause: Clause, lang: str) -> Data:
    return {
        "mark": clause.mark,
        "note": clause.note[lang] if clause.note else None,
        "reading": clause.reading.id if clause.reading else None,
        "citations": [_citation(each, lang) for each in clause.citations],
    }


def _citation(citation: Citation, lang: str) -> Data:
    return {
        "work": citation.work.id,
        "locator": citation.locator,
        "text": citation.text[lang],
        "address": citation.address,
    }


def _works_cited(cited: GameCitations, sets: Sequence[NamedSet]) -> list[Work]:
    named: list[Game | NamedSet] = [cited.game, *sets]
    groups = [clauses for each in named for _, clauses in _clauses_of_names(cited, each)]
    groups += map(cited.possible_clauses, cited.rules)
    works = {citation.work for clauses in groups for clause in clauses for citation in clause.citations}
    return [work for work in bibliography().values() if work in works]


def _work(work: Work, lang: str) -> Data:
    return {
        "id": work.id,
        "kind": work.kind,
        "name": work.name[lang],
        "entry": work.entry[lang],
        "seen": work.seen[lang],
        "address": work.address,
    }
