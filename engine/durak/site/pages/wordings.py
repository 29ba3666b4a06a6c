"""Words that follow the reader's options: the usual ones, and each other wording in a `<template>` for the script."""

import json
from collections.abc import Callable, Collection

from markupsafe import Markup, escape

from durak.games.core.game import Game
from durak.games.core.options import Settings, spell_value
from durak.model.rules import Rule
from durak.model.text import Message


def named_in(message: Message) -> set[str]:
    return {name for name, _ in message.arguments}


def varying(game: Game, names: Collection[str], word: Callable[[Settings], str | None]) -> Markup:
    """Words that depend on the options `names` alone. `word` gives None for a choice that cannot be played."""
    every = list(game.choices(names))
    cases: dict[str | None, list[str]] = {}
    for choice in every:
        cases.setdefault(word(choice), []).append(",".join(map(spell_value, choice.values())))
    cases.pop(None, None)
    usual, *others = cases
    if not others:
        return escape(usual)
    template = Markup('<template data-for="{}">{}</template>')
    templates = Markup().join(template.format(" ".join(cases[words]), words) for words in others)
    return Markup('<span data-varies="{}">{}{}</span>').format(",".join(every[0]), usual, templates)


def shown_when(game: Game, rule: Rule) -> Markup:
    """Attributes for what belongs to a rule: when that is in force, and `data-off` if it usually is not."""
    when = {
        name: list(map(spell_value, values))
        for name, values in rule.conditions
        if name in game.usual_settings
    }
    if not when:
        return Markup()
    off = "" if rule.in_force(game.usual_settings) else " data-off"
    return Markup(' data-when="{}"{}').format(json.dumps(when, separators=(",", ":")), off)
