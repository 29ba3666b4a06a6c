"""The site's promise: pages, engine and examples agree, and all languages say the same."""

from collections.abc import Callable, Collection, Iterator
from pathlib import Path

from durak.games import GAMES
from durak.games.core.game import Game
from durak.games.core.options import spell_value
from durak.model.text import DEFAULT_LANGUAGE, LANGUAGES, Message, either
from durak.site.build.citation_checks import check_citation_files, check_citations, check_works_cited
from durak.site.build.declaration_checks import check_declarations
from durak.site.build.example_checks import check_addresses, check_examples_shown, check_replays
from durak.site.build.messages import check_messages
from durak.site.build.timeline_checks import check_timelines
from durak.site.content.faults import Fault, LanguageName, display_path, macro_call
from durak.site.content.outline import Outline
from durak.site.content.project import Project
from durak.site.pages.extras import extras
from durak.sources.citations import citations_of


def check_site(project: Project) -> Iterator[Fault]:
    """Every fault that can be found before the pages are built."""
    if faults := check_messages():
        yield from faults
        return  # The other checks need the messages.
    yield from check_citation_files()
    yield from check_works_cited(project)
    yield from check_replays(project)
    for extra in extras():
        yield from extra.faults()
    yield from check_addresses(project)
    for page in project.pages.values():
        yield from page.faults
        yield from check_examples_shown(project, page)
        yield from check_timelines(page.path)
        yield from _translated(project, page)
    for game in (GAMES[name] for name in project.games):
        yield from check_declarations(game)
        if (
            citations_of(game).files or not project.left_out
        ):  # A draft may show a game that cites nothing yet.
            yield from check_citations(game)
        paths = [project.game_page(game.id, lang) for lang in LANGUAGES]
        pages = [project.pages[path] for path in paths if path in project.pages]
        if not pages:
            wanted = ", ".join(map(display_path, paths))
            yield Fault(paths[0], 1, Message("build-game-has-no-page", game=game.id, paths=wanted))
        for page in (page for page in pages if page.complete):
            yield from _states_everything(game, page)
            yield from _shows_everything(project, game, page)


def check_stated(project: Project, anchors: Callable[[Path], Collection[str]]) -> Iterator[Fault]:
    """A macro that ran but is not on the finished page, as inside an HTML comment, has stated nothing."""
    for page in project.pages.values():
        promised = page.rules | {anchor: example.line for anchor, example in page.examples.items()}
        present = anchors(page.path)
        for anchor, line in promised.items():
            if anchor not in present:
                yield Fault(page.path, line, Message("build-anchor-hidden", anchor=anchor))


def _translated(project: Project, page: Outline) -> Iterator[Fault]:
    lang, *rest = page.path.relative_to(project.docs).parts
    if lang not in LANGUAGES:
        folders = either(f"docs/{each}/" for each in LANGUAGES)
        yield Fault(page.path, 1, Message("build-page-misplaced", folders=folders))
        return
    if page.complete and page.blank:
        yield Fault(page.path, 1, Message("build-page-empty", language=LanguageName(lang)))
    for other in (each for each in LANGUAGES if each != lang):
        path = project.docs.joinpath(other, *rest)
        twin = project.pages.get(path)
        if twin is None:
            cause = Message("build-page-untranslated", language=LanguageName(other), path=display_path(path))
            yield Fault(page.path, 1, cause)
        elif page.complete and twin.complete:
            yield from _same_content(page, twin, compare_order=other == DEFAULT_LANGUAGE)


def _same_content(page: Outline, twin: Outline, *, compare_order: bool) -> Iterator[Fault]:
    other = display_path(twin.path)
    twin_examples = {(example.key, example.game, example.anchor) for example in twin.examples.values()}
    for example in page.examples.values():
        if (example.key, example.game, example.anchor) not in twin_examples:
            cause = Message("build-example-not-on-twin", example=example.key, page=other)
            yield Fault(page.path, example.line, cause)
    for rule in page.rules.keys() - twin.rules.keys():
        yield Fault(page.path, page.rules[rule], Message("build-rule-not-on-twin", rule=rule, page=other))
    if compare_order and page.rules.keys() == twin.rules.keys():
        for rule, wanted in zip(page.rules, twin.rules, strict=True):
            if rule != wanted:
                yield Fault(page.path, page.rules[rule], Message("build-rule-order", page=other, rule=wanted))
                return


def _states_everything(game: Game, page: Outline) -> Iterator[Fault]:
    last = max(page.rules.values(), default=1)
    for rule in game.rules:
        if rule.id not in page.rules:
            cause = Message("build-rule-not-stated", rule=rule.id, call=macro_call("rule", rule.id))
            yield Fault(page.path, last, cause)
    needed = {
        "game_header": True,
        "options_table": bool(game.options),
        "readings": bool(citations_of(game).readings),
    }
    for macro in (macro for macro in needed if needed[macro] and macro not in page.sections):
        yield Fault(page.path, 1, Message("build-section-missing", call=macro_call(macro)))


def _shows_everything(project: Project, game: Game, page: Outline) -> Iterator[Fault]:
    examples = project.examples_on(page).values()
    if len(examples) < sum(example.game == game.id for example in page.examples.values()):
        return  # A broken example is reported already, and may well show what seems to be missing.
    for rule in game.rules:
        if rule.id in page.rules and not rule.custom and not any(rule.id in each.steps for each in examples):
            yield Fault(page.path, page.rules[rule.id], Message("build-rule-not-shown", rule=rule.id))
    for option in (option for option in game.options if not option.setup):
        values = [
            each.decisive_options[option.name] for each in examples if option.name in each.decisive_options
        ]
        defaults = {variant.settings[option.name] for variant in game.plain_variants()}
        for value in option.values:
            if defaults != {value} and value not in values:
                cause = Message("build-option-not-shown", setting=f"{option.name}: {spell_value(value)}")
                yield Fault(page.path, page.sections.get("options_table", 1), cause)
