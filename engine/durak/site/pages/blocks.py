"""The HTML that each macro puts on a page."""

import os
import re
from functools import cache, cached_property
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment

from durak.games import GAMES
from durak.games.core.game import Game
from durak.games.core.options import Depends, spell_value
from durak.model.rules import Reading, Rule
from durak.model.text import LANGUAGES, spans
from durak.site.build.examples import Example
from durak.site.build.faults import Fault
from durak.site.build.outline import Outline, example_anchor, example_key
from durak.site.build.project import Project, families
from durak.site.pages import viewer
from durak.site.pages.templating import new_environment
from durak.site.pages.words import WORDS

_INDEXES = ("index", "README")


@cache
def _templates() -> Environment:
    environment = new_environment()
    environment.filters.update(spans=spans, spelled=spell_value)
    environment.tests["dependent"] = lambda default: isinstance(default, Depends)
    return environment


def rule_numbers(page: Outline) -> dict[str, int]:
    """The rules of play that a game's page states, numbered in page order. Customs have no number."""
    customs = {rule.id for rule in GAMES[page.game].rules if rule.custom} if page.game else set()
    return {rule: number for number, rule in enumerate((r for r in page.rules if r not in customs), 1)}


class Blocks:
    """The macros of one page in one language. The page's outline has already checked their arguments."""

    def __init__(self, project: Project, page: Outline, lang: str, directory_urls: bool) -> None:
        self.project = project
        self.page = page
        self.lang = lang
        self._directory_urls = directory_urls

    def game_header(self) -> str:
        game = self._game
        other = next(lang for lang in LANGUAGES if lang != self.lang)
        title = re.sub(r"([\\`*_{}\[\]#])", r"\\\1", self._render("title", game=game))
        return f"# {title} {{#{game.id}}}\n\n{self._render('header', game=game, other=other)}"

    def rule(self, rule_id: str) -> str:
        line = self.page.rules[rule_id]
        # The examples that follow the rule were put there to teach it, so they come first.
        anchors = sorted(self._examples, key=lambda anchor: self.page.examples[anchor].line < line)
        shown = [
            (anchor, self._examples[anchor].timeline(self.lang)["title"] or anchor, steps)
            for anchor in anchors
            if (steps := self._examples[anchor].steps.get(rule_id))
        ]
        rule = self._game.rules_by_id[rule_id]
        number = rule_numbers(self.page).get(rule_id)
        return self._render("rule", rule=rule, number=number, shown=shown, readings=self._readings())

    def example(self, name: str, anchor: str | None = None, ask: str | None = None) -> str:
        key, anchor = example_key(name, self.page.game), example_anchor(name, anchor)
        if key.partition("/")[0] in self.project.left_out:
            return self._render("left_out", key=key, anchor=anchor)
        if key not in self.project.replay_paths:
            raise ValueError(f"there is no replay {self.project.replays / key}.yaml")
        example = self.project.read(self.project.replay_paths[key])
        if isinstance(example, Fault):
            raise ValueError(str(example))
        game = example.game
        page = self.page if self.page.game == game.id else self.game_page(game.id)
        rules, numbers = game.rules_by_id, rule_numbers(page) if page else {}
        url = self.url(page.path) if page and page is not self.page else ""

        def rule_link(rule_id: str) -> tuple[str, str]:
            href = f"{url}#{rule_id}" if page and rule_id in page.rules else ""
            return href, _label(rules[rule_id], numbers, self.lang)

        timeline, quiz = example.timeline(self.lang), example.quiz(self.lang, ask)
        return self.project.hold(viewer.render(timeline, anchor=anchor, rule_link=rule_link, quiz=quiz))

    def options_table(self) -> str:
        shown = {
            (name, value): anchor
            for anchor, example in reversed(self._examples.items())
            for name, value in example.decisive_options.items()
        }
        return self._render("options", options=self._game.options, shown=shown, labels=self._labels())

    def readings(self) -> str:
        return self._render("readings", game=self._game, readings=self._readings(), labels=self._labels())

    def game_list(self) -> str:
        games = self.project.games
        urls = {game: self.url(self.project.game_page(game, self.lang)) for game in games}
        return self._render("game_list", families=list(families(games)), urls=urls)

    @property
    def _game(self) -> Game:
        assert self.page.game is not None
        return GAMES[self.page.game]

    @cached_property
    def _examples(self) -> dict[str, Example]:
        return self.project.examples_on(self.page)

    def game_page(self, game: str) -> Outline | None:
        return self.project.pages.get(self.project.game_page(game, self.lang))

    def _readings(self) -> dict[Reading, tuple[int, str]]:
        """Each reading's number and anchor. The anchor is named after the first rule that rests on it."""
        found: dict[Reading, tuple[int, str]] = {}
        for rule_id in self.page.rules:
            new = (each for each in self._game.rules_by_id[rule_id].readings if each not in found)
            for count, reading in enumerate(new, 1):
                found[reading] = len(found) + 1, f"reading-{rule_id}" + (f"-{count}" if count > 1 else "")
        return found

    def _labels(self) -> dict[str, str]:
        numbers = rule_numbers(self.page)
        return {rule.id: _label(rule, numbers, self.lang) for rule in self._game.rules}

    def url(self, target: Path) -> str:
        """The address of another page's source file, relative to this page."""
        here = self.page.path
        if not self._directory_urls:
            return quote(Path(os.path.relpath(target.with_suffix(".html"), here.parent)).as_posix())
        start = here.parent if here.stem in _INDEXES else here.with_suffix("")
        end = target.parent if target.stem in _INDEXES else target.with_suffix("")
        return quote(Path(os.path.relpath(end, start)).as_posix()) + "/"

    def asset(self, path: str) -> str:
        """The address of a file of the built site, relative to this page."""
        here = self.page.path.relative_to(self.project.docs)
        depth = len(here.parts) - 1 - (here.parts[0] == LANGUAGES[0])
        return "../" * (depth + (self._directory_urls and here.stem not in _INDEXES)) + quote(path)

    def _render(self, block: str, **values: object) -> str:
        return self.render("macros.html", block, **values)

    def render(self, file: str, block: str, **values: object) -> str:
        """One block of a template, on one line: Markdown would end an HTML block at a blank one."""
        template = _templates().get_template(file)
        words = {key: text[self.lang] for key, text in WORDS.items()}
        context = template.new_context({**values, "lang": self.lang, "words": words})
        return re.sub(r"\s*\n\s*", " ", "".join(template.blocks[block](context))).strip()


def _label(rule: Rule, numbers: dict[str, int], lang: str) -> str:
    return f"§\u00a0{numbers[rule.id]}. {rule.title[lang]}" if rule.id in numbers else rule.title[lang]
