"""`durak simulate`: many deals between computer players, summed up in a table or in JSON."""

import argparse
import sys
from collections.abc import Iterator, Sequence

import click

from durak.cli.output import positive
from durak.cli.terminal import say, say_json
from durak.cli.variants import add_variant_arguments, chosen_variant
from durak.computer.estimates import CONFIDENCE, Estimate, bounds, decimal, percent, share, whole
from durak.computer.players import MOVE_CAP, POLICIES
from durak.computer.simulation import Figures, Run, simulate
from durak.games.core.options import spell_value
from durak.model.text import Text

_ABOUT = f"""Let computer players play a game many times. Reports the length of a game in moves, the draws,
the games stopped unfinished at {MOVE_CAP} moves, and each seat's share of the losses (of the wins, where a game
has no loser), with {CONFIDENCE}% confidence intervals. Seat 1 is on the dealer's left, and the last seat deals.
The same seed gives the same figures on any number of cores."""
_EXAMPLE = "example: durak simulate podkidnoy --players 4 --option after_take=none --deals 2000"

_TITLE = Text(
    "{name}: players {players}, deals {deals}, seed {seed}.",
    "{name}: игроков — {players}, раздач — {deals}, зерно — {seed}.",
)
_OPTIONS = Text("Options: {}.", "Настройки: {}.")
_POLICY = Text("Policy {}: {}.", "Стратегия {}: {}.")
_LENGTH = Text(
    "Moves in a game: median {0.median}; eight games in ten take {0.p10}–{0.p90}; longest {0.longest}.",
    "Ходов в партии: медиана — {0.median}; в восьми партиях из десяти — {0.p10}–{0.p90}; максимум — {0.longest}.",
)
_MEAN = Text("Mean {} ({}–{}).", "В среднем — {} ({}–{}).")
_COLUMNS = (
    Text("games", "партий"),
    Text("share", "доля"),
    Text(f"{CONFIDENCE}% interval", f"интервал {CONFIDENCE}%"),
)
_ALL = Text("Of all deals", "Из всех раздач")
_ENDS = {
    "draws": Text("drawn", "ничьи"),
    "unfinished": Text(f"unfinished at {MOVE_CAP} moves", f"не доиграны, ходов — {MOVE_CAP}"),
    "called_off": Text("called off", "отменены"),
}
_LOSSES = Text("Losses in decided games", "Проигрыши, без ничьих")
_WINS = Text("Wins in decided games", "Победы, без ничьих")
_SEAT = Text("seat {}", "место {}")
_DEALER = Text("seat {} (dealer)", "место {} (сдающий)")
_IDLE = Text("won on another's move", "на чужом ходу")
_UNDECIDED = Text("No game had a winner or a loser.", "Ни в одной партии нет ни победителя, ни проигравшего.")


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "simulate", help="measure how a game plays between computers", description=_ABOUT, epilog=_EXAMPLE
    )
    add_variant_arguments(parser)
    usual = Run._field_defaults
    policies = "; ".join(f"{name} {policy.description}" for name, policy in POLICIES.items())
    parser.add_argument(
        "--policy",
        type=str.lower,
        choices=POLICIES,
        default=usual["policy"],
        help=f"how every seat plays: {policies}; default: %(default)s",
    )
    for name, kind, about in (
        ("deals", positive, "how many games to play"),
        ("seed", int, "another seed, other deals"),
    ):
        parser.add_argument(
            f"--{name}", type=kind, default=usual[name], metavar="N", help=f"{about}; default: %(default)s"
        )
    parser.add_argument("--cores", type=positive, metavar="N", help="use at most N cores; default: all")
    parser.add_argument("--json", action="store_true", help="print JSON, with shares from 0 to 1")
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    variant = chosen_variant(args)
    options = tuple(variant.changed_settings().items())
    run = Run(variant.game.id, variant.players, options, args.policy, args.seed, args.deals)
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
        **{end: part(getattr(figures, end), figures.deals) for end in _ENDS},
        "decided": figures.decided,
        "measure": "wins" if figures.by_wins else "losses",
        "seats": [part(count, figures.decided) for count in figures.seat_counts],
        "idle_wins": part(figures.idle_wins, figures.decided),
    }


def _report(run: Run, figures: Figures, lang: str) -> None:
    name, deals = run.variant.game.name[lang], whole(run.deals, lang)
    say(_TITLE[lang].format(name=name, players=run.players, deals=deals, seed=run.seed))
    if run.options:
        say(_OPTIONS[lang].format(", ".join(f"{key}={spell_value(value)}" for key, value in run.options)))
    say(_POLICY[lang].format(run.policy, POLICIES[run.policy].description[lang]))
    if figures.lengths:
        say(_LENGTH[lang].format(figures.lengths))
    if mean := figures.mean_length:
        say(_MEAN[lang].format(*(decimal(value, lang) for value in mean)))
    rows = list(_rows(figures, lang))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for label, *cells in rows:
        gap = "" if label.startswith(" ") else "\n"
        print(gap + label.ljust(widths[0]), *map(str.rjust, cells, widths[1:]), sep="  ")
    if not figures.decided:
        print(f"\n{_UNDECIDED[lang]}")


def _rows(figures: Figures, lang: str) -> Iterator[Sequence[str]]:
    def row(label: str, count: int, among: int) -> Sequence[str]:
        part = share(count, among)
        return f"  {label}", whole(count, lang), percent(part.value, lang), bounds(part, lang)

    columns = [column[lang] for column in _COLUMNS]
    yield _ALL[lang], *columns
    for end, label in _ENDS.items():
        if (count := getattr(figures, end)) or end != "called_off":
            yield row(label[lang], count, figures.deals)
    if figures.decided:
        yield (_WINS if figures.by_wins else _LOSSES)[lang], *columns
        for seat, count in enumerate(figures.seat_counts, 1):
            label = _DEALER if seat == len(figures.wins) else _SEAT
            yield row(label[lang].format(seat), count, figures.decided)
    if figures.idle_wins:
        yield row(_IDLE[lang], figures.idle_wins, figures.decided)
