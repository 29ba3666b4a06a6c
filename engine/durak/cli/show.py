"""`durak show`: tell a replay in words."""

import argparse
from collections.abc import Iterator, Sequence

from durak.cli.arguments import FILE, Commands, named_path
from durak.cli.terminal import say, say_json
from durak.frames.timeline import Frame, Timeline, timeline
from durak.games import GAMES
from durak.model.text import Message
from durak.replays import load, verify
from durak.site.pages.viewer_words import DRAWN, WRITTEN, in_language

_INDENT = "    "


def register(commands: Commands) -> None:
    arguments = commands.add(
        "show", _run, Message("help-show"), Message("help-show.about"), Message("help-show.end")
    )
    arguments.add("file", metavar=FILE, type=named_path, help=Message("help-replay-file"))
    arguments.add("--json", action="store_true", help=Message("help-show.json"))


def _run(args: argparse.Namespace) -> int:
    shown = timeline(verify(load(args.file)), args.lang)
    if args.json:
        say_json(shown)
        return 0
    words = in_language(DRAWN | WRITTEN, args.lang)
    for line in _heading(shown, words):
        say(line)
    print(f"\n{words['position']}")
    for line in _position(shown, words):
        say(line, "  ")
    print()
    _narrate(shown["frames"], words)
    return 0


def _heading(shown: Timeline, words: dict[str, str]) -> Iterator[str]:
    game = GAMES[shown["game"]]
    options = (f"{name}: {value}" for name, value in shown["options"].items())
    yield shown["title"] or ""
    yield ", ".join((f"{game.name[shown['lang']]} ({game.id})", *options))
    yield words.get(shown["origin"], "")
    if shown["source"]:
        yield f"{words['source']}: {shown['source']}"
    yield shown["note"] or ""


def _position(shown: Timeline, words: dict[str, str]) -> Iterator[str]:
    view = shown["frames"][0]["view"]

    def spell(cards: Sequence[str]) -> str:
        """As the narration spells cards. A suit alone comes through as it is."""
        ranks = str.maketrans("JQKA", words["ranks"])
        return " ".join(words.get(card) or card.translate(ranks) for card in cards)

    for index, seat in enumerate(shown["seats"]):
        own = (key for key in ("trumps", "up", "down", "reserve", "stocks") if view[key] and view[key][index])
        zones = (f"{words[key]}: {spell(view[key][index])}" for key in own)
        yield "; ".join((f"{seat['long']}: {spell(view['hands'][index]) or '—'}", *zones))
    for key in ("trump", "table", "stock", "discard"):
        if view[key]:
            yield f"{words[key]}: {spell(view[key])}"


def _narrate(frames: Sequence[Frame], words: dict[str, str]) -> None:
    digits, depth = len(str(len(frames) - 1)), 0
    for number, frame in enumerate(frames):
        opens = frame["kind"] == "try"
        if (resumed := frame["depth"] - opens) < depth:
            say(f"{words['resume_side' if resumed else 'resume']}.", _INDENT * resumed + " " * (digits + 2))
        depth = frame["depth"]
        told = [f"{words['side']}."] if opens else [f"{words['refuse']}."] * (frame["kind"] == "refuse")
        told += [line["text"] for line in frame["lines"]]
        if rules := dict.fromkeys(line["rule"] for line in frame["lines"] if line["rule"]):
            told.append(f"[{', '.join(rules)}]")
        lead = f"{_INDENT * depth}{number:>{digits}}. "
        if told:
            say(" ".join(told), lead)
            lead = " " * len(lead)
        if frame["note"]:
            say(frame["note"], f"{lead}— ")
