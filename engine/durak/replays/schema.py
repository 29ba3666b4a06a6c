"""A JSON Schema of the replay file, for editors.

It offers the canonical spelling of keys and ids, and accepts them in any case and with any joiner. Cards, seats
and moves are any scalar: a YAML loader may well turn the seat `No` into false, and only our reader can judge them.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from durak.games import GAMES
from durak.games.core.game import Game
from durak.games.core.options import Depends, HouseRule, Value, spell_value
from durak.games.core.variant import Variant
from durak.model.cards import SUITS
from durak.model.errors import SetupError
from durak.model.names import FLAGS
from durak.model.text import LANGUAGES, Message
from durak.replays.keys import BESIDE_DECK, CLAIMS, STEP, SUPPLIED, TOP, Key, position_keys
from durak.replays.model import FORMAT
from durak.replays.reader import ORIGINS

Schema = dict[str, Any]

_SCALAR = ["string", "number", "boolean", "null"]


def replay_schema(lang: str = "en", games: Iterable[Game] = GAMES.values()) -> Schema:
    """Only for `games` does it know the options, the rules and the keys of a position."""
    games = list(games)
    definitions = {
        "step": {
            "type": ["string", "object"],
            "properties": _described(STEP, lang),
            # Other keys are let through: `- N: beats 8c` is a map whose key is a seat.
        },
        "claims": _only(_described(CLAIMS, lang)),
    }
    # The keys beside a deck and inside a position are offered once the game is known.
    top = _only(
        _described({name: key for name, key in TOP.items() if name not in BESIDE_DECK}, lang), BESIDE_DECK
    )
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": Message("schema-title")[lang],
        **top,
        "allOf": [
            *map(_has, ("game", "seats", "steps")),
            *(_for_game(game, lang) for game in games),
        ],
        "definitions": definitions | {f"steps-of-{game.id}": _steps_of(game, lang) for game in games},
    }


def _described(keys: Mapping[str, Key], lang: str) -> Schema:
    return {name: {"description": key.meaning[lang]} | _value(key, lang) for name, key in keys.items()}


def _value(key: Key, lang: str) -> Schema:
    if key.by_seat:
        return {"type": "object", "additionalProperties": _value(key._replace(by_seat=False), lang)}
    match key.kind:
        case "game":
            return _one_of({game.id: game.name[lang] for game in GAMES.values()})
        case "origin":
            return _one_of(dict.fromkeys(ORIGINS, ""))
        case "passes":
            return _one_of({"implied": ""})
        case "flag":
            return _one_of({True: "", False: ""})
        case "format":
            return {"type": _SCALAR, "default": FORMAT}
        case "suit":
            return {"type": _SCALAR, "examples": list(SUITS)}
        case "options" | "position":
            return {"type": "object"}
        case "supplied":
            return _only(_described(SUPPLIED, lang))
        case "claims":
            return {"allOf": [_ref("claims")]}
        case "steps":
            return {"type": "array", "items": _ref("step")}
        case "prose" | "ask":
            meanings = {code: Message("schema-in-language", code=code)[lang] for code in LANGUAGES}
            texts = {code: {"description": meaning, "type": _SCALAR} for code, meaning in meanings.items()}
            return {"type": [*_SCALAR, "object"], "properties": texts}
        case "cards" | "seats" | "names" | "moves" | "table":
            return {"type": [*_SCALAR, "array"], "items": {"type": _SCALAR}}
    return {"type": _SCALAR}


def _for_game(game: Game, lang: str) -> Schema:
    variants = list(_variants(game))
    inside = {name: key for variant in variants for name, key in position_keys(variant).items()}
    beside = {key for variant in variants for key in variant.deal.keys}
    keys = {
        "options": _only({option.name: _option(option, lang) for option in game.options}),
        "position": _only(_described(inside, lang)),
        "steps": _ref(f"steps-of-{game.id}"),
        **{name: key if name in beside else False for name, key in _described(BESIDE_DECK, lang).items()},
    }
    named = {"required": ["game"], "properties": {"game": _loosely([game.id])}}
    return {"if": named, "then": {"properties": keys}}


def _variants(game: Game) -> Iterator[Variant]:
    """An option may change which keys a start has."""
    for players in game.players:
        for options in ({}, *({option.name: value} for option in game.options for value in option.values)):
            with suppress(SetupError):
                yield game.variant(players, options)


def _steps_of(game: Game, lang: str) -> Schema:
    rules = _one_of({rule.id: rule.title[lang] for rule in game.rules_by_id.values()})
    return {"items": {"properties": {"rule": rules, "try": _ref(f"steps-of-{game.id}")}}}


def _option(option: HouseRule, lang: str) -> Schema:
    default = {} if isinstance(option.default, Depends) else {"default": option.default}
    values = _one_of({value: meaning[lang] for value, meaning in option.meanings.items()})
    return {"description": option.label[lang], **default, **values}


def _one_of(meanings: Mapping[Value, str]) -> Schema:
    offered = [{"const": value} | ({"description": text} if text else {}) for value, text in meanings.items()]
    spelt = [spell_value(value) for value in meanings]
    # To YAML 1.1 a value such as `off` is a boolean, and to us a boolean has several spellings.
    flags = sorted({FLAGS.words[word] for word in spelt if word in FLAGS.words})
    spelt += [word for word, flag in FLAGS.words.items() if flag in flags and word not in spelt]
    return {"anyOf": [*offered, _loosely(spelt), *([{"enum": flags}] if flags else [])]}


def _only(properties: Schema, others: Iterable[str] = ()) -> Schema:
    return {
        "type": "object",
        "properties": properties,
        "patternProperties": {_loosely([*properties, *others])["pattern"]: True},
        "additionalProperties": False,
    }


def _has(key: str) -> Schema:
    return {"anyOf": [{"required": [key]}, {"not": {"propertyNames": {"not": _loosely([key])}}}]}


def _loosely(names: Iterable[str]) -> Schema:
    """JSON Schema's patterns have no flag for ignoring case."""

    def either_way(found: re.Match[str]) -> str:
        char = found[0]
        return "[-_ ]+" if char in "-_" else f"[{char}{char.upper()}]" if char.isalpha() else re.escape(char)

    return {
        "type": "string",
        "pattern": f"^({'|'.join(re.sub('.', either_way, name) for name in names)})\\.?$",
    }


def _ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}
