"""The site's promise: pages, engine and examples agree, and both languages say the same."""

import re
from collections.abc import Callable, Collection, Iterator
from pathlib import Path

from durak.games import FAMILIES, GAMES
from durak.games.core.game import Game
from durak.games.core.options import spell_value
from durak.model.text import LANGUAGES, Text
from durak.site.content.examples import LANGUAGE_NAMES, Example
from durak.site.content.faults import Fault, line_at, shown
from durak.site.content.outline import Outline, suggestion
from durak.site.content.project import Project

ENGINE = Path(__file__).resolve().parents[2]


def check_site(project: Project) -> Iterator[Fault]:
    """Every fault that can be found before the pages are built."""
    yield from _replays(project)
    for page in project.pages.values():
        yield from page.faults
        yield from check_examples_shown(project, page)
        yield from _translated(project, page)
    for game in (GAMES[name] for name in project.games):
        yield from _engine_texts(game)
        pages = [project.pages.get(project.game_page(game.id, lang)) for lang in LANGUAGES]
        if not any(pages):
            wanted = " and ".join(shown(project.game_page(game.id, lang)) for lang in LANGUAGES)
            yield _in_engine(game.id, f"the game {game.id} has no page: write {wanted}")
        for page_of_game in pages:
            if page_of_game and page_of_game.complete:
                yield from _states_everything(game, page_of_game)
                yield from _shows_everything(project, game, page_of_game)


def check_stated(project: Project, anchors: Callable[[Path], Collection[str]]) -> Iterator[Fault]:
    """A macro that ran but is not on the finished page, as inside an HTML comment, has stated nothing."""
    for page in project.pages.values():
        promised = page.rules | {anchor: example.line for anchor, example in page.examples.items()}
        present = anchors(page.path)
        for anchor, line in promised.items():
            if anchor not in present:
                yield Fault(page.path, line, f"{anchor} is not on the page: is it in a comment or in code?")


def _replays(project: Project) -> Iterator[Fault]:
    pages = project.pages.values()
    used = {example.key for page in pages for example in page.examples.values()}
    unread = {page.game for page in pages if not page.complete}
    for path in project.replay_files:
        key, example = project.key(path), project.read(path)
        folder, _, name = key.partition("/")
        if isinstance(example, Fault):
            yield example
        else:
            yield from example.faults()
            if folder != example.game.id:
                yield Fault(path, 1, f"a replay of {example.game.id} belongs in replays/{example.game.id}/")
                continue
        if project.replay_paths[key] != path:
            yield Fault(path, 1, f"{project.replay_paths[key].name} has the same name; rename one")
        # A draft cannot tell whether the page of a game that it leaves out shows the replay.
        elif key not in used and not unread & {folder, None} and not _on_left_out_page(project, key):
            yield Fault(
                path, 1, f'this replay is on no page: add {{{{ example("{name}") }}}} to games/{folder}.md'
            )


def _on_left_out_page(project: Project, key: str) -> bool:
    pages = (project.game_page(game, LANGUAGES[0]) for game in project.left_out)
    return any(key.encode() in page.read_bytes() for page in pages if page.is_file())


def check_examples_shown(project: Project, page: Outline) -> Iterator[Fault]:
    for example in page.examples.values():
        if example.key not in project.replay_paths and example.game not in project.left_out:
            hint = suggestion(example.key, list(project.replay_paths))
            yield Fault(page.path, example.line, f"example(): there is no replays/{example.key}.yaml{hint}")
        elif example.ask is not None and example.key in project.replay_paths:
            read = project.read(project.replay_paths[example.key])
            if isinstance(read, Example) and not read.can_ask(example.ask):
                cause = (
                    f'"{example.ask}" makes no move in {example.key}; its seats are {", ".join(read.seats)}'
                )
                yield Fault(page.path, example.line, f"example(): {cause}")


def _translated(project: Project, page: Outline) -> Iterator[Fault]:
    lang, *rest = page.path.relative_to(project.docs).parts
    if lang not in LANGUAGES:
        yield Fault(page.path, 1, "a page belongs in docs/en/, with its translation in docs/ru/")
        return
    if page.complete and page.blank:
        yield Fault(page.path, 1, f"the {LANGUAGE_NAMES[lang]} page is empty")
    for other in (each for each in LANGUAGES if each != lang):
        path = project.docs.joinpath(other, *rest)
        twin = project.pages.get(path)
        if twin is None:
            yield Fault(
                page.path, 1, f"this page has no {LANGUAGE_NAMES[other]} version: write {shown(path)}"
            )
        elif page.complete and twin.complete:
            yield from _same_content(page, twin, compare_order=other == LANGUAGES[0])


def _same_content(page: Outline, twin: Outline, *, compare_order: bool) -> Iterator[Fault]:
    twin_examples = {(example.key, example.anchor) for example in twin.examples.values()}
    for example in page.examples.values():
        if (example.key, example.anchor) not in twin_examples:
            yield Fault(page.path, example.line, f"the example {example.key} is not on {shown(twin.path)}")
    for rule in page.rules.keys() - twin.rules.keys():
        yield Fault(page.path, page.rules[rule], f"the rule {rule} is not on {shown(twin.path)}")
    if compare_order and page.rules.keys() == twin.rules.keys():
        for rule, wanted in zip(page.rules, twin.rules, strict=True):
            if rule != wanted:
                cause = f"the rules are in another order than on {shown(twin.path)}, which has {wanted} here"
                yield Fault(page.path, page.rules[rule], cause)
                return


def _states_everything(game: Game, page: Outline) -> Iterator[Fault]:
    last = max(page.rules.values(), default=1)
    for rule in game.rules:
        if rule.id not in page.rules:
            yield Fault(page.path, last, f'the rule {rule.id} is not stated: add {{{{ rule("{rule.id}") }}}}')
    needed = {
        "game_header": True,
        "options_table": bool(game.options),
        "readings": bool(game.readings),
    }
    for macro in (macro for macro in needed if needed[macro] and macro not in page.sections):
        yield Fault(page.path, 1, f"this game's page needs {{{{ {macro}() }}}}")


def _shows_everything(project: Project, game: Game, page: Outline) -> Iterator[Fault]:
    examples: Collection[Example] = project.examples_on(page).values()
    if len(examples) < sum(example.game == game.id for example in page.examples.values()):
        return  # A broken example is reported already, and may well show what seems to be missing.
    for rule in game.rules:
        if rule.id in page.rules and not rule.custom and not any(rule.id in each.steps for each in examples):
            cause = f"the rule {rule.id} has no example: no step of a replay on this page cites it"
            yield Fault(page.path, page.rules[rule.id], cause)
    for option in (option for option in game.options if not option.setup):
        values = [
            each.decisive_options[option.name] for each in examples if option.name in each.decisive_options
        ]
        defaults = {variant.settings[option.name] for variant in game.plain_variants()}
        for value in option.values:
            if defaults != {value} and value not in values:
                setting = f"{option.name}: {spell_value(value)}"
                cause = f"the option {setting} has no example: a replay that sets it, and is false without it"
                yield Fault(page.path, page.sections.get("options_table", 1), cause)


def _engine_texts(game: Game) -> Iterator[Fault]:
    texts: list[tuple[str, str, Text]] = [
        (game.id, "name", game.name),
        (game.id, "summary", game.summary),
        (game.family, "name", FAMILIES[game.family]),
        *((option.name, "label", option.label) for option in game.options),
        *(
            (option.name, "meaning of a value", text)
            for option in game.options
            for text in option.meanings.values()
        ),
        *((game.id, "at-a-glance box", text) for fact in game.facts() for text in fact),
    ]
    for rule in game.rules:
        texts += [(rule.id, "title", rule.title), (rule.id, "text", rule.text)]
        for reading in rule.readings:
            texts += [(rule.id, "reading", reading.text), (rule.id, "reading's reason", reading.reason)]
    for owner, part, text in texts:
        for lang in LANGUAGES:
            if not text[lang].strip():
                yield _in_engine(owner, f"the {part} of {owner} lacks {LANGUAGE_NAMES[lang]}")


def _in_engine(name: str, cause: str) -> Fault:
    """A fault in the engine's own texts, at the line that gives the id."""
    sources = {path: path.read_text(encoding="utf-8") for path in sorted(ENGINE.glob("games/**/*.py"))}
    for lead_in in (r"\bid=", r"(?:Rule|Option)\(\s*", ""):
        for path, text in sources.items():
            if found := re.search(f'{lead_in}"{re.escape(name)}"', text):
                return Fault(path, line_at(text, found.end()), cause)
    return Fault(ENGINE / "games" / "__init__.py", 1, cause)
