"""Reading a replay's steps."""

from collections.abc import Sequence
from functools import partial

from durak.errors import UnreadableMove
from durak.games.core.game import Game
from durak.moves import Move
from durak.notation import parse_move
from durak.replays.claims import read_claims
from durak.replays.model import Expected, Played, Prose, Refused, Step, Tried
from durak.replays.nodes import Node
from durak.replays.seats import find_seat
from durak.replays.values import read_prose
from durak.text import Text

_KINDS = ("move", "refuse", "expect", "try")
_OWN_KEYS = {"move": ("ask",), "refuse": ("rule",)}


def read_steps(node: Node, game: Game, seats: Sequence[str]) -> tuple[Step, ...]:
    return tuple(_step(item, game, seats) for item in node.items())


def _step(node: Node, game: Game, seats: Sequence[str]) -> Step:
    seated_move = partial(_seated_move, seats)
    if not isinstance(node.value, dict):
        return Played(node.line, None, *node.read(seated_move))
    kinds = [key for key in node.entries((*_KINDS, "rule", "ask", "note")) if key in _KINDS]
    if len(kinds) != 1:
        raise node.fault(
            "A step is exactly one of: move, refuse, expect, try. Each step starts with its own “- ”.",
            "В шаге должен быть ровно один из ключей: move, refuse, expect, try. Каждый шаг начинается с «- ».",
        )
    kind = kinds[0]
    entries = node.entries((kind, *_OWN_KEYS.get(kind, ()), "note"))
    body, note = entries[kind], read_prose(entries.get("note"))
    match kind:
        case "move":
            return Played(body.line, note, *body.read(seated_move), _ask(entries.get("ask")))
        case "refuse":
            rule = _rule(entries["rule"], game) if "rule" in entries else None
            return Refused(body.line, note, *body.read(seated_move), rule)
        case "expect":
            return Expected(body.key_line, note, read_claims(body, seats))
    return Tried(body.key_line, note, read_steps(body, game, seats))


def _ask(node: Node | None) -> Prose | bool:
    if node is None:
        return False
    if node.is_null:
        raise node.fault("`ask` needs a question, or true.", "После `ask` нужен вопрос или true.")
    if isinstance(node.value, str) and not node.quoted and node.value.lower() in ("true", "false"):
        return node.flag()
    return read_prose(node) or False


def _seated_move(seats: Sequence[str], text: str) -> tuple[int, Move]:
    words = text.split(maxsplit=1)
    if len(words) < 2:
        raise UnreadableMove(
            Text(
                f"“{text}” is not a move; write the seat and then what it does, as in “{seats[0]} take”.",
                f"«{text}» — не ход; укажите игрока и его действие, например «{seats[0]} take».",
            )
        )
    return find_seat(seats, words[0]), parse_move(words[1])


def _rule(node: Node, game: Game) -> str:
    rule = node.text()
    if rule not in game.rules_by_id:
        known = ", ".join(game.rules_by_id)
        raise node.fault(
            f"{game.id} has no rule “{rule}”; its rules are: {known}.",
            f"В игре {game.id} нет правила «{rule}»; есть такие: {known}.",
        )
    return rule
