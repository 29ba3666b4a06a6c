"""Simulated figures put into sentences. A difference is claimed only where the intervals show it."""

import re
from collections.abc import Iterator, Mapping, Sequence

from durak.analysis.estimates import Estimate, decimal, percent, share
from durak.analysis.simulation import Figures
from durak.text import LANGUAGES, Text, plural_ru

#: One game's figures, by the number of players.
Tables = Mapping[int, Figures]

_WITH = {
    2: Text("with two players", "вдвоём"),
    3: Text("with three players", "втроём"),
    4: Text("with four players", "вчетвером"),
}


def with_players(count: int) -> Text:
    return _WITH.get(count) or Text(f"with {count} players", f"при {count} игроках")


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def _percent(value: float) -> Text:
    return Text(*(re.sub(r"[.,]0%", "%", percent(value, lang)) for lang in LANGUAGES))


def _sentence(clauses: Sequence[Text]) -> Text:
    return Text(*(capital("; ".join(clause[lang] for clause in clauses)) + "." for lang in LANGUAGES))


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
    medians = [(with_players(count), f.lengths.median) for count, f in tables.items() if f.lengths]
    if medians:
        (first, moves), *rest = medians
        yield Text(
            f"A typical game takes {moves} moves {first}" + "".join(f" and {n} {at}" for at, n in rest) + ".",
            f"Партия {first.ru} обычно занимает {moves} {plural_ru(moves, 'ход', 'хода', 'ходов')}"
            + "".join(f", {at.ru} — {n}" for at, n in rest)
            + ".",
        )
    yield _dealer(tables)
    if remark := idle_wins(tables) or _worst(tables):
        yield remark


def _dealer(tables: Tables) -> Text:
    if not any(map(dealer_edge, tables.values())):
        return Text(
            "The figures show the dealer neither an advantage nor a handicap.",
            "Сдача заметной роли не играет.",
        )
    clauses, before = [], 0
    for count, figures in tables.items():
        at, edge = with_players(count), dealer_edge(figures)
        got, even = _percent(figures.seats[-1].value), _percent(1 / count)
        side = Text("is favoured", "выгодно") if edge > 0 else Text("is worse off", "невыгодно")
        verb = Text("winning", "побед") if figures.by_wins else Text("losing", "проигрышей")
        if not edge:
            en, ru = f"{at} it makes no clear difference who deals", f"{at.ru} сдача заметной роли не играет"
        elif edge == before:
            en, ru = f"likewise {at}: {got} against {even}", f"{at.ru} — тоже: {got.ru} вместо {even.ru}"
        else:
            en = f"{at} the dealer {side}, {verb} {got} of decided games against an even share of {even}"
            ru = f"{at.ru} сдавать {side.ru}: сдающему достаётся {got.ru} {verb.ru} вместо {even.ru}"
        clauses.append(Text(en, ru))
        before = edge
    return _sentence(clauses)


def _worst(tables: Tables) -> Text | None:
    count, figures = max(tables.items(), key=lambda item: item[0])
    seat = worst_seat(figures)
    # Of two players, and of the dealer, the sentence before has said it all.
    if count == 2 or seat is None or seat == count - 1:
        return None
    at, got = with_players(count), _percent(figures.seats[seat].value)
    who = Text(f"seat {seat + 1}", f"{seat + 1}-й игрок")
    how = (
        Text("wins least often", "реже всех выигрывает")
        if figures.by_wins
        else Text("loses most often", "чаще всех проигрывает")
    )
    return _sentence(
        [
            Text(
                f"{at}, {who} {how} ({got})",
                f"{at.ru} {how.ru} {who.ru} ({got.ru})",
            )
        ]
    )


def idle_wins(tables: Tables) -> Text | None:
    if not any(figures.idle_wins for figures in tables.values()):
        return None
    parts = [(with_players(n), _percent(share(f.idle_wins, f.decided).value)) for n, f in tables.items()]
    return Text(
        "A game can be won on somebody else's move: "
        + " and ".join(
            f"{got} {'' if place else 'of wins come that way '}{at}" for place, (at, got) in enumerate(parts)
        )
        + ".",
        "Выиграть можно и на чужом ходу: "
        + ", ".join(
            f"{at.ru} {'—' if place else 'так достаётся'} {got.ru}{'' if place else ' побед'}"
            for place, (at, got) in enumerate(parts)
        )
        + ".",
    )


def changes(usual: Figures, other: Figures) -> list[Text]:
    """Whatever an option clearly changes, each as 'before → after'."""
    found = []

    def compare(label: Text, before: Estimate | None, after: Estimate | None, *, shares: bool = True) -> None:
        if before and after and before.against(after):
            spell = percent if shares else decimal
            found.append(
                Text(
                    *(
                        f"{label[lang]}: {spell(before.value, lang)}\u00a0→\u00a0{spell(after.value, lang)}"
                        for lang in LANGUAGES
                    )
                )
            )

    compare(Text("Mean moves", "Ходов в среднем"), usual.mean_length, other.mean_length, shares=False)
    for label, end in ((Text("Draws", "Ничьи"), "draws"), (Text("Unfinished", "Не доиграны"), "unfinished")):
        compare(label, *(share(getattr(figures, end), figures.deals) for figures in (usual, other)))
    what = Text("wins", "Победы") if usual.by_wins else Text("losses", "Проигрыши")
    *others, dealer = zip(usual.seats, other.seats, strict=True)
    compare(Text(f"Dealer's {what}", f"{what.ru} сдающего"), *dealer)
    for seat, pair in enumerate(others if len(others) > 1 else (), 1):
        compare(Text(f"Seat {seat}'s {what}", f"{what.ru} {seat}-го игрока"), *pair)
    if found:
        return found
    if usual == other:
        return [Text("Nothing, for these players", "Для этой программы — ничего")]
    return [Text("No clear change", "Заметной разницы нет")]


def length_ratio(one: Figures, other: Figures) -> float | None:
    """How many times longer the first game is on average, if the two clearly differ."""
    first, second = one.mean_length, other.mean_length
    return first.value / second.value if first and second and first.against(second) else None
