"""Macros of the reference pages: the list of every reading, and what the page of disputes quotes."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import get_args

from durak.games import FAMILIES, GAMES
from durak.games.core.game import Game, Naming
from durak.games.core.options import query
from durak.model.errors import DurakError
from durak.model.rules import Rule
from durak.model.text import Message
from durak.site.content.faults import with_suggestion
from durak.site.content.outline import Outline
from durak.site.pages.blocks import Blocks
from durak.site.pages.extras import Extra
from durak.sources.citations import citations_of
from durak.sources.clauses import Reading

#: The rules that rest on a reading, by id, each with the games that have it.
Uses = dict[str, tuple[Rule, list[Game]]]

_SHARED = "shared"
_GROUPS = {_SHARED: Message("page-readings.shared"), **FAMILIES}
_HEADING = re.compile(r"^(#{2,3}) (.+) \{#([\w-]+)\}$", re.MULTILINE)


def reference_styles(blocks: Blocks) -> str:
    return _render(blocks, "styles", href=blocks.asset("assets/reference.css"))


def all_readings(blocks: Blocks) -> str:
    """Each reading of the site's games once, by family."""
    grouped: dict[str, list[tuple[list[str], Reading, Uses]]] = {group: [] for group in _GROUPS}
    found = _uses(blocks.project.games)
    anchors = _anchors(found)
    for reading, uses in found.items():
        family, *more = {game.family for _, games in uses.values() for game in games}
        grouped[_SHARED if more else family].append((anchors[reading], reading, uses))
    parts, start = [], 1
    for group, readings in grouped.items():
        if readings:
            parts.append(f"### {_GROUPS[group][blocks.lang]} {{#readings-{group}}}")
            parts.append(_render(blocks, "readings", readings=readings, start=start, urls=blocks.game_urls()))
            start += len(readings)
    return "\n\n".join(parts)


def _anchors(found: dict[Reading, Uses]) -> dict[Reading, list[str]]:
    """An anchor for each rule of a reading, so that a link survives another rule coming first.

    The readings of a rule are numbered, beginning with those whose first rule it is.
    """
    firsts = [(reading, next(iter(uses))) for reading, uses in found.items()]
    others = [(reading, rule) for reading, uses in found.items() for rule in list(uses)[1:]]
    anchors: dict[Reading, list[str]] = {reading: [] for reading in found}
    counts: Counter[str] = Counter()
    for reading, rule in (*firsts, *others):
        counts[rule] += 1
        anchors[reading].append(f"reading-{rule}" + (f"-{counts[rule]}" if counts[rule] > 1 else ""))
    return anchors


def _uses(games: Sequence[str]) -> dict[Reading, Uses]:
    found: dict[Reading, Uses] = {}
    for game in (GAMES[name] for name in games):
        for reading, rules in citations_of(game).readings.items():
            for rule in rules:
                found.setdefault(reading, {}).setdefault(rule.id, (rule, []))[1].append(game)
    return found


def names_by_certainty(blocks: Blocks) -> str:
    """The site's games, grouped by how sure their names are."""
    games = [GAMES[name] for name in blocks.project.games]
    named = {naming: [game for game in games if game.naming == naming] for naming in get_args(Naming)}
    return _render(blocks, "names", named=named, urls=blocks.game_urls())


def questions(blocks: Blocks) -> str:
    """The page's own third-level headings as a list of links, under its second-level ones."""
    topics: list[tuple[str, list[tuple[str, str]]]] = []
    for level, title, anchor in _HEADING.findall(blocks.page.path.read_text(encoding="utf-8-sig")):
        if level == "##":
            topics.append((title, []))
        elif topics:
            topics[-1][1].append((title, anchor))
    return _render(blocks, "questions", topics=topics)


def see_rule(blocks: Blocks, game: str, rule: str) -> str:
    """A link to a rule on its game's page, with the options that put it in force."""
    if game in blocks.project.left_out:
        return ""
    found = GAMES[game].rules_by_id[rule]
    href = f"{blocks.game_urls()[game]}{query(found.needs(GAMES[game].usual_settings))}#{rule}"
    return _render(blocks, "see_rule", game=GAMES[game], rule=found, href=href)


def option_values(blocks: Blocks, game: str, option: str) -> str:
    """The values of a game's option, each with the games in which it is the default."""
    found = next(each for each in GAMES[game].options if each.name == option)
    defaults = [
        (GAMES[name], each.default)
        for name in blocks.project.games
        for each in GAMES[name].options
        if (each.name, each.rule.id) == (option, found.rule.id)
    ]
    return _render(blocks, "option_values", option=found, defaults=defaults, urls=blocks.game_urls())


def _check_rule(page: Outline, game: str, rule: str) -> None:
    known = named_game(game).rules_by_id
    if rule not in known:
        raise DurakError(with_suggestion(Message("build-no-such-rule", game=game, rule=rule), rule, known))


def _check_option(page: Outline, game: str, option: str) -> None:
    known = [each.name for each in named_game(game).options]
    if option not in known:
        raise DurakError(with_suggestion(Message("page-no-option", game=game, option=option), option, known))


def named_game(name: str) -> Game:
    """The game that a macro's argument names."""
    if name not in GAMES:
        raise DurakError(with_suggestion(Message("build-no-such-game", game=name), name, GAMES))
    return GAMES[name]


def _render(blocks: Blocks, block: str, **values: object) -> str:
    return blocks.render("reference.html", block, **values)


EXTRA = Extra(
    macros={
        "reference_styles": reference_styles,
        "all_readings": all_readings,
        "names_by_certainty": names_by_certainty,
        "questions": questions,
        "see_rule": see_rule,
        "option_values": option_values,
    },
    checks={"see_rule": _check_rule, "option_values": _check_option},
)
