"""Rule tests are written as tiny replays whose claims come from the rules."""

from textwrap import dedent

from durak.replays import parse, verify


def holds(game, start, steps, seats="A B", implied=False, format=None, **options):
    """Verify a replay. `start` is the inside of a `position` map, or a `deck: …` line; `steps` has one a line.

    Without `format` the file names none, and so has the defaults of format 1.
    """
    lines = [
        f"game: {game}",
        f"seats: {seats}",
        start if start.startswith("deck:") else f"position: {{{start}}}",
    ]
    if format:
        lines.append(f"format: {format}")
    if implied:
        lines.append("passes: implied")
    lines += [f"options: {{{', '.join(f'{name}: {value}' for name, value in options.items())}}}", "steps:"]
    for step in dedent(steps).strip().splitlines():
        move, _, rule = step.partition(" under ")
        lines.append(f"  - {{{move}, rule: {rule}}}" if rule else f"  - {step}")
    return verify(parse("\n".join(lines)))
