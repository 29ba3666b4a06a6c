"""Every wording, option value and name has its citations, and the citations name nothing unknown."""

from collections.abc import Iterator

from durak.games import GAMES, NAMED_SETS
from durak.games.core.game import Game
from durak.games.core.options import Value, spell_settings, spell_value
from durak.model.rules import Rule
from durak.model.text import DEFAULT_LANGUAGE, Message, Text
from durak.site.content.faults import Fault, with_suggestion
from durak.site.content.project import Project
from durak.sources import bibliography
from durak.sources.citation_files import CitationFile, every_file, game_file
from durak.sources.citations import GameCitations, citations_of


def check_citations(game: Game) -> Iterator[Fault]:
    cited, path = citations_of(game), game_file(game.id)
    if not cited.files:
        yield Fault(path, 1, Message("cite-game-uncited", game=game.id))
        return
    for name in _names(game):
        if name not in cited.names:
            yield Fault(path, 1, Message("cite-name-uncited", name=name))
    for rule in game.rules_by_id.values():
        yield from _rule_faults(cited, rule)


def check_citation_files() -> Iterator[Fault]:
    """Whatever a file names belongs to some game that reads it."""
    for file in every_file():
        games = [game for game in GAMES.values() if file in citations_of(game).files]
        if games:
            yield from _unknown_ids(file, games)
        else:
            yield Fault(file.path, 1, Message("cite-file-unused"))


def check_works_cited(project: Project) -> Iterator[Fault]:
    """Some rule, name or page cites each work. A site without the bibliography's page lists none."""
    if not project.bibliography_page(DEFAULT_LANGUAGE) or project.left_out:
        return
    clauses = (clause for file in every_file() for clause in file.clauses())
    cited = {citation.work.id for clause in clauses for citation in clause.citations}
    cited.update(*(page.works for page in project.pages.values()))
    for work in bibliography.bibliography().values():
        if work.id not in cited:
            yield Fault(bibliography.PATH, work.line, Message("cite-work-uncited", work=work.id))


def _names(game: Game) -> list[str]:
    """The ids of the messages of the game's names, and of its named sets' names."""
    sets = (name for named in NAMED_SETS if game.id in named.games for name in (named.name, *named.aliases))
    return [name.id for name in (game.name, *game.aliases, *sets) if isinstance(name, Message)]


def _rule_faults(cited: GameCitations, rule: Rule) -> Iterator[Fault]:
    game, clauses = cited.game, cited.rules[rule.id]
    if not clauses:
        yield Fault(game_file(game.id), 1, Message("cite-rule-uncited", rule=rule.id))
        return
    place = clauses[0].path, clauses[0].line
    choices = game.choices(cited.options_of(rule.id))
    if (bare := next((each for each in choices if not cited.clauses(rule.id, each)), None)) is not None:
        cause = Message(
            "cite-wording-uncited", game=game.id, rule=rule.id, setting=spell_settings(bare) or "—"
        )
        yield Fault(*place, cause)
    for name, value in _rewording_values(game, rule):
        if not any(spell_value(value) in clause.when.get(name, ()) for clause in clauses):
            setting = spell_settings({name: value})
            yield Fault(*place, Message("cite-value-uncited", game=game.id, rule=rule.id, setting=setting))


def _rewording_values(game: Game, rule: Rule) -> Iterator[tuple[str, Value]]:
    """The unusual values that reword the rule, or that choose between forms of it.

    A clause must name each. Otherwise a new value would pass under the citations of the old ones.
    """
    variables = dict(rule.text.arguments)
    for option in game.options:
        usual = game.usual_settings[option.name]
        in_force = [value for value in (usual, *option.values) if rule.in_force({option.name: value})]
        for value in (each for each in option.values if each in in_force and each != usual):
            if (option.rule.id == rule.id and len(set(in_force)) > 1) or (
                option.name in variables and usual in in_force and _rewords(game, rule, option.name, value)
            ):
                yield option.name, value


def _rewords(game: Game, rule: Rule, option: str, value: Value) -> bool:
    others = game.choices(dict(rule.text.arguments).keys() - {option})
    return any(
        rule.under(choice).text[DEFAULT_LANGUAGE]
        != rule.under({**choice, option: value}).text[DEFAULT_LANGUAGE]
        for choice in others
    )


def _unknown_ids(file: CitationFile, games: list[Game]) -> Iterator[Fault]:
    names = {name for game in games for name in _names(game)}
    rules = {rule for game in games for rule in game.rules_by_id}
    for cited, known in ((file.names, names), (file.rules, rules)):
        for name in cited.keys() - known:
            cause = with_suggestion(Message("cite-unknown-id", name=name), name, known)
            yield Fault(file.path, cited[name][0].line, cause)
    for clause in file.clauses():
        for option, values in clause.when.items():
            if why := _why_no_such_values(games, option, values):
                yield Fault(file.path, clause.line, why)


def _why_no_such_values(games: list[Game], name: str, values: tuple[str, ...]) -> Text | None:
    known = {
        spell_value(value) for game in games for choice in game.choices({name}) for value in choice.values()
    }
    if not known:
        return Message("cite-unknown-option", name=name)
    if unknown := [value for value in values if value not in known]:
        return Message("cite-unknown-value", name=name, value=unknown[0], known=", ".join(sorted(known)))
    return None
