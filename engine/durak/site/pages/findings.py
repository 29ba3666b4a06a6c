"""What simulated figures show. A difference is claimed only where the intervals show it."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from durak.computer.estimates import Estimate, share
from durak.computer.simulation import Figures, Lengths
from durak.language.numbers import decimal, percent
from durak.model.text import Joined, Message, Text

#: One game's figures, by the number of players.
Tables = Mapping[int, Figures]

#: A share that is nearer than this to the even one is said to differ from it only slightly.
_SLIGHT = 0.025


@dataclass(frozen=True)
class _Number(Text):
    spell: Callable[[float, str], str]
    value: float

    def __getitem__(self, lang: str) -> str:
        return self.spell(self.value, lang)


def _percent(share: float) -> Text:
    """In a sentence, a whole percentage loses its tenths."""
    return _Number(lambda value, lang: re.sub(r"[.,]0\b", "", percent(value, lang)), share)


def dealer_edge(figures: Figures) -> int:
    """1 if the dealer does better than an even share, -1 if worse, 0 if the deals cannot tell."""
    side = figures.seats[-1].against(1 / len(figures.seats))
    return side if figures.by_wins else -side


def worst_seat(figures: Figures) -> int | None:
    """The seat whose interval is clear of every other's, on the bad side."""
    seats, bad = figures.seats, -1 if figures.by_wins else 1
    for seat, own in enumerate(seats):
        if all(own.against(other) == bad for place, other in enumerate(seats) if place != seat):
            return seat
    return None


def summary(tables: Tables) -> Iterator[Text]:
    """How long the game is, whether dealing matters, and at most one thing more."""
    if length := _length(tables):
        yield length
    yield from _dealer(tables)
    if remark := _idle_wins(tables) or _worst(tables):
        yield remark


def _length(tables: Tables) -> Text | None:
    cases = [
        {"players": count, "moves": lengths.median, "exact": lengths.shortest == lengths.longest}
        for count, figures in tables.items()
        if (lengths := figures.lengths)
    ]
    if not cases:
        return None
    others = Joined(tuple(Message("figures-length.other", **case) for case in cases[1:]), ", ")
    return Message("figures-length.several" if others.parts else "figures-length", others=others, **cases[0])


def spread(lengths: Lengths) -> Text:
    """How far the games differ in length."""
    if lengths.shortest == lengths.longest:
        return Message("figures-spread.all-alike", moves=lengths.p90)
    if lengths.p10 == lengths.p90:
        return Message("figures-spread.most-alike", moves=lengths.p90)
    return Message("figures-spread", fewest=lengths.p10, moves=lengths.p90)


def _dealer(tables: Tables) -> Iterator[Text]:
    if not any(map(dealer_edge, tables.values())):
        yield Message("figures-dealer.always-level")
        return
    before = 0
    for count, figures in tables.items():
        edge, value = dealer_edge(figures), figures.seats[-1].value
        side = "better" if edge > 0 else "worse"
        values = {
            "players": count,
            "edge": f"slightly-{side}" if abs(value - 1 / count) < _SLIGHT else side,
            "share": _percent(value),
            "even": _percent(1 / count),
        }
        if not edge:
            yield Message("figures-dealer.level", players=count)
        elif before:
            yield Message(
                "figures-dealer.likewise" if edge == before else "figures-dealer.otherwise", **values
            )
        else:
            decided = figures.decided < figures.deals
            yield Message("figures-dealer", wins=figures.by_wins, decided=decided, **values)
        before = edge


def expert_verdict(usual: Figures, expert: Figures) -> str:
    """Whether what sensible players show of the two seats holds between experts."""
    before, now = dealer_edge(usual), dealer_edge(expert)
    if now:
        return "holds" if now == before else "reversed" if before else "appears"
    if before:
        return "weaker" if expert.seats[-1].against(usual.seats[-1]) else "unclear"
    return "level"


def under_expert(usual: Figures, expert: Figures) -> Text:
    """How the dealer fares between experts, and the verdict."""
    dealer = expert.seats[-1]
    shares = {
        name: _percent(round(value, 2)) for name, value in zip(("share", "low", "high"), dealer, strict=True)
    }
    found = Message("figures-expert", deals=expert.deals, wins=expert.by_wins, **shares)
    return found + Message(f"figures-expert-verdict.{expert_verdict(usual, expert)}")


def dealer_tally(edges: Sequence[int]) -> Text:
    """Counts the verdicts of `dealer_edge`."""
    better, worse, level = (edges.count(edge) for edge in (1, -1, 0))
    return Message("figures-dealer-tally", cases=len(edges), better=better, worse=worse, level=level)


def _worst(tables: Tables) -> Text | None:
    count, figures = max(tables.items(), key=lambda item: item[0])
    seat = worst_seat(figures)
    # Of two players, and of the dealer, the sentence before has said it all.
    if count == 2 or seat is None or seat == count - 1:
        return None
    got = _percent(figures.seats[seat].value)
    return Message("figures-worst-seat", players=count, seat=seat + 1, wins=figures.by_wins, share=got)


def _idle_wins(tables: Tables) -> Text | None:
    if not any(figures.idle_wins for figures in tables.values()):
        return None
    first, *rest = (
        {"players": count, "share": _percent(share(figures.idle_wins, figures.decided).value)}
        for count, figures in tables.items()
    )
    others = Joined(tuple(Message("figures-idle-wins.other", **case) for case in rest), ", ")
    return Message("figures-idle-wins.several" if rest else "figures-idle-wins", others=others, **first)


def changes(usual: Figures, other: Figures) -> list[Text]:
    """Whatever an option clearly changes, each as 'before → after'."""
    found: list[Text] = []
    if change := _change(usual.mean_length, other.mean_length, decimal):
        found.append(Message("figures-change.length", change=change))
    if change := _change(share(usual.draws, usual.deals), share(other.draws, other.deals)):
        found.append(Message("figures-change.draws", change=change))
    if change := _change(share(usual.unfinished, usual.deals), share(other.unfinished, other.deals)):
        found.append(Message("figures-change.unfinished", change=change))
    *others, dealer = zip(usual.seats, other.seats, strict=True)
    if change := _change(*dealer):
        found.append(Message("figures-change.dealer", wins=usual.by_wins, change=change))
    for seat, pair in enumerate(others if len(others) > 1 else (), 1):
        if change := _change(*pair):
            found.append(Message("figures-change.seat", seat=seat, wins=usual.by_wins, change=change))
    return found or [Message("figures-change.nothing" if usual == other else "figures-change.unclear")]


def _change(
    before: Estimate | None, after: Estimate | None, spell: Callable[[float, str], str] = percent
) -> Text | None:
    if not (before and after and before.against(after)):
        return None
    return Joined((_Number(spell, before.value), _Number(spell, after.value)), "\u00a0→\u00a0")


def lengths_compared(count: int, names: tuple[Text, Text], one: Figures, other: Figures) -> Text:
    """How many times longer one game is than the other on average, if the two clearly differ."""
    first, second = one.mean_length, other.mean_length
    if not (first and second and first.against(second)):
        return Message("figures-longer.neither", players=count)
    longer, shorter = names if first.value > second.value else reversed(names)
    least, most = sorted((first.value, second.value))
    return Message(
        "figures-longer",
        players=count,
        longer=longer,
        shorter=shorter,
        times=_Number(decimal, most / least),
        most=_Number(decimal, most),
        least=_Number(decimal, least),
    )
