"""`durak show`: tell a replay in words."""

import argparse
from collections.abc import Iterator, Sequence

from durak.cli.arguments import FILE, Commands, named_path
from durak.cli.terminal import load_and_warn, say, say_json
from durak.frames.export import as_json
from durak.frames.lines import cited_rules
from durak.frames.position import starting_position
from durak.frames.timeline import Frame, Timeline, timeline
from durak.games.core.options import spell_value
from durak.model.text import Message
from durak.replays import verify

_INDENT = "    "


def register(commands: Commands) -> None:
    arguments = commands.add(
        "show", _run, Message("help-show"), Message("help-show.about"), Message("help-show.end")
    )
    arguments.add("file", metavar=FILE, type=named_path, help=Message("help-replay-file"))
    arguments.add("--json", action="store_true", help=Message("help-show.json"))


def _run(args: argparse.Namespace) -> int:
    shown = timeline(verify(load_and_warn(args.file, args.lang)), args.lang)
    if args.json:
        say_json(as_json(shown))
        return 0
    for line in _heading(shown):
        say(line)
    print("\n" + Message("show-heading.position")[args.lang])
    for name, cards in starting_position(shown):
        say(f"{name}: {cards}", "  ")
    print()
    _narrate(shown.frames, args.lang)
    return 0


def _heading(shown: Timeline) -> Iterator[str]:
    game, lang = shown.variant.game, shown.lang
    options = (f"{name}: {spell_value(value)}" for name, value in shown.chosen.items())
    yield shown.title or ""
    yield ", ".join((f"{game.name[lang]} ({game.id})", *options))
    yield "" if shown.origin == "invented" else Message(f"show-origin.{shown.origin}")[lang]
    if shown.source:
        yield Message("show-heading.source", source=shown.source)[lang]
    yield shown.note or ""


def _narrate(frames: Sequence[Frame], lang: str) -> None:
    digits, depth = len(str(len(frames) - 1)), 0
    for number, frame in enumerate(frames):
        opens = frame.kind == "try"
        if (resumed := frame.depth - opens) < depth:
            back = Message("show-step.resume-side-line" if resumed else "show-step.resume")
            say(back[lang], _INDENT * resumed + " " * (digits + 2))
        depth = frame.depth
        told = [line.text for line in frame.lines]
        if opens or frame.kind == "refuse":
            told.insert(0, Message("show-step.side-line" if opens else "show-step.refused")[lang])
        if rules := cited_rules(frame.lines):
            told.append(f"[{', '.join(rules)}]")
        lead = f"{_INDENT * depth}{number:>{digits}}. "
        if told:
            say(" ".join(told), lead)
            lead = " " * len(lead)
        if frame.note:
            say(frame.note, f"{lead}— ")
