"""`durak simulate`: many deals between computer players, summed up in a table or in JSON."""

import argparse
import sys
from collections.abc import Iterator, Sequence

import click

from durak.cli.arguments import NUMBER, Commands, positive
from durak.cli.terminal import say, say_json
from durak.cli.variants import add_variant_arguments, chosen_variant
from durak.computer.estimates import CONFIDENCE, Estimate, share
from durak.computer.players import DESCRIPTIONS, MOVE_CAP, player
from durak.computer.simulation import Figures, Run, simulate
from durak.games.core.options import spell_value
from durak.games.core.view import Side
from durak.language.numbers import bounds, decimal, percent, whole
from durak.model.errors import DurakError
from durak.model.text import Joined, Message, Text


def register(commands: Commands) -> None:
    about = Message("help-simulate.about", cap=MOVE_CAP, confidence=CONFIDENCE)
    arguments = commands.add("simulate", _run, Message("help-simulate"), about, Message("help-simulate.end"))
    add_variant_arguments(arguments)
    policy, deals, seed = (Run._field_defaults[name] for name in ("policy", "deals", "seed"))
    described = (
        Message("help-simulate.one-policy", name=name, description=description)
        for name, description in DESCRIPTIONS.items()
    )
    about_policy = Message("help-simulate.policy", policies=Joined(tuple(described), "; "), default=policy)
    about_deals = Message("help-simulate.deals", default=deals)
    about_seed = Message("help-simulate.seed", default=seed)
    arguments.add("--policy", type=_names, choices=_Players(), default=policy, help=about_policy)
    arguments.add("--deals", type=positive, default=deals, metavar=NUMBER, help=about_deals)
    arguments.add("--seed", type=int, default=seed, metavar=NUMBER, help=about_seed)
    arguments.add("--cores", type=positive, metavar=NUMBER, help=Message("help-simulate.cores"))
    arguments.add("--json", action="store_true", help=Message("help-simulate.json"))


class _Players:
    """The choices of `--policy`: the built-in names, which are listed, and any list of those and of users' own."""

    def __iter__(self) -> Iterator[str]:
        return iter(DESCRIPTIONS)

    def __contains__(self, names: object) -> bool:
        return all(":" in name or name in DESCRIPTIONS for name in str(names).split(","))


def _names(typed: str) -> str:
    """The names between commas. Only a user's own player has a name whose case matters."""
    names = [name.strip() for name in typed.split(",")]
    return ",".join(name if ":" in name else name.lower() for name in names)


def _check_players(run: Run) -> None:
    if len(run.policies) != run.players:
        raise DurakError(Message("simulate-policy-count", given=len(run.policies), players=run.players))
    for name in run.policies:
        player(name)


def _run(args: argparse.Namespace) -> int:
    variant = chosen_variant(args)
    options = tuple(variant.changed_settings().items())
    run = Run(variant.game.id, variant.players, options, args.policy, args.seed, args.deals)
    _check_players(run)
    if sys.stderr.isatty():
        with click.progressbar(length=run.deals, file=sys.stderr, show_pos=True, width=0) as bar:
            figures = simulate(run, args.cores, bar.update)
    else:
        figures = simulate(run, args.cores)
    if args.json:
        say_json(_data(run, figures))
    else:
        _report(run, figures, args.lang)
    return 0


def _data(run: Run, figures: Figures) -> dict[str, object]:
    def rounded(estimate: Estimate, name: str) -> dict[str, float]:
        return {key: round(value, 6) for key, value in zip((name, "low", "high"), estimate, strict=True)}

    def part(count: int, among: int) -> dict[str, float | None]:
        return {"count": count, **rounded(share(count, among), "share"), **({} if among else {"share": None})}

    length: dict[str, object] | None = None
    if lengths := figures.lengths:
        length = {key: getattr(lengths, key) for key in ("shortest", "p10", "median", "p90", "longest")}
        length["mean"] = figures.mean_length and rounded(figures.mean_length, "value")
    return run._asdict() | {
        "options": dict(run.variant.settings),
        "move_cap": MOVE_CAP,
        "confidence": CONFIDENCE / 100,
        "length": length,
        **{end: part(getattr(figures, end), figures.deals) for end in ("draws", "unfinished", "called_off")},
        "decided": figures.decided,
        "measure": "wins" if figures.by_wins else "losses",
        "seats": [part(count, figures.decided) for count in figures.seat_counts],
        "sides": [
            {"seats": side, **part(figures.side_count(side), figures.decided)} for side in run.variant.sides
        ],
        "idle_wins": part(figures.idle_wins, figures.decided),
    }


def _summary(run: Run, figures: Figures, lang: str) -> Iterator[Text]:
    game, deals = run.variant.game.name, whole(run.deals, lang)
    yield Message("simulate-report.title", game=game, players=run.players, deals=deals, seed=str(run.seed))
    if run.options:
        options = ", ".join(f"{key}={spell_value(value)}" for key, value in run.options)
        yield Message("simulate-report.options", options=options)
    if run.policy in DESCRIPTIONS:
        yield Message("simulate-report.policy", name=run.policy, description=DESCRIPTIONS[run.policy])
    else:
        yield Message("simulate-report.policies", names=", ".join(run.policies))
    if lengths := figures.lengths:
        yield Message(
            "simulate-report.length",
            median=lengths.median,
            low=lengths.p10,
            high=lengths.p90,
            longest=lengths.longest,
        )
    if figures.mean_length:
        value, low, high = (decimal(number, lang) for number in figures.mean_length)
        yield Message("simulate-report.mean", value=value, low=low, high=high)


def _report(run: Run, figures: Figures, lang: str) -> None:
    for line in _summary(run, figures, lang):
        say(line[lang])
    rows = list(_rows(figures, run.variant.sides, lang))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for label, *cells in rows:
        gap = "" if label.startswith(" ") else "\n"
        print(gap + label.ljust(widths[0]), *map(str.rjust, cells, widths[1:]), sep="  ")
    if not figures.decided:
        print("\n" + Message("simulate-report.undecided")[lang])


def _side_label(side: Side, dealer: int) -> Text:
    if len(side) == 1:
        return Message("simulate-row.dealer" if dealer in side else "simulate-row.seat", seat=side[0] + 1)
    seats = ", ".join(str(seat + 1) for seat in side)
    return Message("simulate-row.dealers-side" if dealer in side else "simulate-row.side", seats=seats)


def _rows(figures: Figures, sides: Sequence[Side], lang: str) -> Iterator[Sequence[str]]:
    def heading(label: Text) -> Sequence[str]:
        interval = Message("simulate-column.interval", confidence=CONFIDENCE)
        return [
            text[lang]
            for text in (label, Message("simulate-column.games"), Message("simulate-column.share"), interval)
        ]

    def row(label: Text, count: int, among: int) -> Sequence[str]:
        part = share(count, among)
        return f"  {label[lang]}", whole(count, lang), percent(part.value, lang), bounds(part, lang)

    yield heading(Message("simulate-row.all"))
    yield row(Message("simulate-row.draws"), figures.draws, figures.deals)
    yield row(Message("simulate-row.unfinished", cap=MOVE_CAP), figures.unfinished, figures.deals)
    if figures.called_off:
        yield row(Message("simulate-row.called-off"), figures.called_off, figures.deals)
    if figures.decided:
        yield heading(Message("simulate-row.wins" if figures.by_wins else "simulate-row.losses"))
        for side in sides:
            yield row(_side_label(side, len(figures.wins) - 1), figures.side_count(side), figures.decided)
    if figures.idle_wins:
        yield row(Message("simulate-row.idle"), figures.idle_wins, figures.decided)
