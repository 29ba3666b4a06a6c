"""Reading a replay's steps."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from durak.games.core.game import Game
from durak.language.notation import parse_move
from durak.model import limits
from durak.model.errors import UnreadableMove
from durak.model.moves import Move
from durak.model.names import clip, closest, did_you_mean, find_name
from durak.model.text import Message
from durak.replays.claims import read_claims
from durak.replays.model import Expected, Played, Prose, Refused, Step, Tried
from durak.replays.nodes import Node, add_entry
from durak.replays.seats import find_seat, seats_meant
from durak.replays.values import read_prose

_KINDS = ("move", "refuse", "expect", "try")
_KEYS = (*_KINDS, "rule", "ask", "note")
_AFTER_SEAT = re.compile(r"\A[-–—:]\s+")
_OWN_KEYS = {"move": ("ask",), "refuse": ("rule",)}


def read_steps(node: Node, game: Game, seats: Sequence[str]) -> tuple[Step, ...]:
    for count, step in enumerate(every_step(node), 1):
        step.within(limits.STEPS, count)
    return _steps(node, game, seats)


def every_step(node: Node) -> Iterator[Node]:
    """Those of side lines too."""
    for step in node.items():
        yield step
        if isinstance(step.value, dict):
            for key, body in step.value.items():
                if isinstance(body.value, list) and find_name(key, ("try",)):
                    yield from every_step(body)


def _steps(node: Node, game: Game, seats: Sequence[str]) -> tuple[Step, ...]:
    return tuple(_step(item, game, seats) for item in node.items())


def _without_seat_key(node: Node, seats: Sequence[str]) -> Node:
    """To YAML, `- E: beats Kc` is a map. It becomes `move: E beats Kc`."""
    entries: dict[str, Node] = {}
    for key, entry in node.entries().items():
        if _names_a_seat(key, seats, alone=len(node.entries()) == 1 and isinstance(entry.value, str)):
            seat = seats[Node(entry.key_line, key).read(partial(find_seat, seats))]
            add_entry(entries, "move", replace(entry, value=f"{seat} {entry.text()}"))
        else:
            add_entry(entries, key, entry)
    return replace(node, value=entries)


def _names_a_seat(key: str, seats: Sequence[str], alone: bool) -> bool:
    if find_name(key, _KEYS):
        return key in seats and key not in _KEYS
    # A key that stands alone and is like none of ours is most likely a misspelt seat.
    return bool(seats_meant(seats, key)) or (alone and not closest(key, _KEYS))


def _step(node: Node, game: Game, seats: Sequence[str]) -> Step:
    seated_move = partial(_seated_move, seats)
    if not isinstance(node.value, dict):
        return Played(node.line, None, *node.read(seated_move))
    node = _without_seat_key(node, seats)
    kinds = [key for key in node.entries(_KEYS) if key in _KINDS]
    if len(kinds) != 1:
        raise node.fault(Message("replay-one-kind-of-step"))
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
    return Tried(body.key_line, note, _steps(body, game, seats))


def _ask(node: Node | None) -> Prose | bool:
    if node is None:
        return False
    if node.is_null:
        raise node.fault(Message("replay-empty-ask"))
    if isinstance(node.value, str) and not node.quoted and node.value.lower() in ("true", "false"):
        return node.flag()
    return read_prose(node) or False


def _seated_move(seats: Sequence[str], text: str) -> tuple[int, Move]:
    words = text.split(maxsplit=1)
    if words and words[0] not in seats and ":" in words[0].rstrip(":"):
        words = text.split(":", 1)
    if len(words) < 2:
        raise UnreadableMove(Message("replay-not-a-move", typed=clip(text), seat=seats[0]))
    return find_seat(seats, words[0]), parse_move(_AFTER_SEAT.sub("", words[1]))


def _rule(node: Node, game: Game) -> str:
    rule = find_name(node.text(), game.rules_by_id)
    if rule is None:
        typed = clip(node.value)
        # A rule's name without its prefix is too short to be close to any id.
        meant = next((rule for rule in game.rules_by_id if rule.endswith(f".{typed}")), typed)
        raise node.fault(
            Message("replay-unknown-rule", game=game.id, typed=typed)
            + did_you_mean(meant, game.rules_by_id)
            + Message("replay-known-rules", rules=", ".join(game.rules_by_id))
        )
    return rule
