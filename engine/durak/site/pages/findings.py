"""Simulated figures put into sentences. A difference is claimed only where the intervals show it."""

import re
from collections.abc import Iterator, Mapping, Sequence

from durak.computer.estimates import Estimate, decimal, percent, share
from durak.computer.simulation import Figures, Lengths
from durak.model.text import LANGUAGES, Text, plural_ru

#: One game's figures, by the number of players.
Tables = Mapping[int, Figures]

_WITH = {
    2: Text("with two players", "вдвоём"),
    3: Text("with three players", "втроём"),
    4: Text("with four players", "вчетвером"),
}
_ORDINALS_RU = {1: "первый", 2: "второй", 3: "третий"}
#: A share that is nearer than this to the even one is said to differ from it only slightly.
_SLIGHT = 0.025


def with_players(count: int) -> Text:
    return _WITH.get(count) or Text(f"with {count} players", f"при {count} игроках")


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def _percent(value: float) -> Text:
    return Text(*(re.sub(r"[.,]0%", "%", percent(value, lang)) for lang in LANGUAGES))


def _sentence(clauses: Sequence[Text]) -> Text:
    return Text(*(capital("; ".join(clause[lang] for clause in clauses)) + "." for lang in LANGUAGES))


def _moves(count: int) -> Text:
    return Text(
        f"{count}\u00a0move{'' if count == 1 else 's'}",
        f"{count}\u00a0{plural_ru(count, 'ход', 'хода', 'ходов')}",
    )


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
    if remark := idle_wins(tables) or _worst(tables):
        yield remark


def _length(tables: Tables) -> Text | None:
    """It says who played, for this sentence and for those that follow."""
    en: list[str] = []
    ru: list[str] = []
    for count, figures in tables.items():
        if not (lengths := figures.lengths):
            continue
        at, median, moves = with_players(count), lengths.median, _moves(lengths.median)
        how = Text("exactly", "ровно") if lengths.shortest == lengths.longest else Text("about", "примерно")
        en.append(f"{how} {median if en else moves} {at}")
        ru.append(f"{at.ru}\u00a0— {how.ru} {median}" if ru else f"{at.ru} длится {how.ru} {moves.ru}")
    if not en:
        return None
    return Text(
        f"When the computer plays, a game takes {' and '.join(en)}.",
        f"Когда играет компьютер, партия {', '.join(ru)}.",
    )


def spread(lengths: Lengths) -> Text:
    """How far the games differ in length."""
    low, high, moves = lengths.p10, lengths.p90, _moves(lengths.p90)
    if lengths.shortest == lengths.longest:
        return Text(f"Every game took {moves}.", f"Все партии длились по {moves.ru}.")
    if low == high:
        return Text(
            f"At least eight games in ten take exactly {moves}.",
            f"Не меньше восьми партий из десяти длятся ровно {moves.ru}.",
        )
    return Text(
        f"Eight games in ten take {low} to {moves}.",
        f"Восемь партий из десяти длятся от {low} до {high}\u00a0{plural_ru(high, 'хода', 'ходов', 'ходов')}.",
    )


def _dealer(tables: Tables) -> Iterator[Text]:
    level = Text(
        "the dealer has no clear advantage or handicap", "не видно, чтобы сдающему было легче или труднее"
    )
    if not any(map(dealer_edge, tables.values())):
        yield _sentence([level])
        return
    before = None
    for count, figures in tables.items():
        at, edge, value = with_players(count), dealer_edge(figures), figures.seats[-1].value
        got, even = _percent(value), _percent(1 / count)
        side = Text("better off", "легче") if edge > 0 else Text("worse off", "труднее")
        if abs(value - 1 / count) < _SLIGHT:
            side = Text(f"slightly {side}", f"чуть {side.ru}")
        verb = Text("winning", "выигрывает") if figures.by_wins else Text("losing", "проигрывает")
        games = Text("games", "партий")
        if figures.decided < figures.deals:
            games = Text("decided games", "результативных партий")
        if not edge:
            en, ru = f"{at} {level}", f"{at.ru} {level.ru}"
        elif before is None:
            en = f"{at} the dealer is {side}, {verb} {got} of {games} against an even share of {even}"
            ru = f"{at.ru} сдающему {side.ru}: он {verb.ru} {got.ru} {games.ru}, а не {even.ru}"
        else:
            if edge == before:
                side = Text(f"also {side}", f"тоже {side.ru}")
            en = f"{at} the dealer is {side}: {got} against {even}"
            ru = f"{at.ru} ему {side.ru}: {got.ru} вместо {even.ru}"
        yield _sentence([Text(en, ru)])
        before = edge or None


def dealer_tally(edges: Sequence[int]) -> Text:
    """Counts the verdicts of `dealer_edge`."""
    better, worse, level = (edges.count(edge) for edge in (1, -1, 0))
    cases = plural_ru(better, "случае", "случаях", "случаях")
    return Text(
        f"Of the {len(edges)} cases below, the dealer is better off in {better} and worse off in {worse}; "
        f"in {level} the figures show no clear difference.",
        f"Сдавать выгодно в {better} {cases} из {len(edges)}, невыгодно\u00a0— в {worse}, "
        f"а в {level} разницы не видно.",
    )


def _worst(tables: Tables) -> Text | None:
    count, figures = max(tables.items(), key=lambda item: item[0])
    seat = worst_seat(figures)
    # Of two players, and of the dealer, the sentence before has said it all.
    if count == 2 or seat is None or seat == count - 1:
        return None
    at, got = with_players(count), _percent(figures.seats[seat].value)
    who = Text(f"seat {seat + 1}", _ORDINALS_RU.get(seat + 1, f"{seat + 1}-й") + " игрок")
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
            f"{at.ru}\u00a0— {got.ru}" if place else f"{at.ru} таких побед {got.ru}"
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
        return [Text("Nothing, for these players", "Для этой программы\u00a0— ничего")]
    return [Text("No clear change", "Заметной разницы нет")]


def lengths_compared(count: int, names: tuple[Text, Text], one: Figures, other: Figures) -> Text:
    """How many times longer one game is than the other on average, if the two clearly differ."""
    at, first, second = with_players(count), one.mean_length, other.mean_length
    if not (first and second and first.against(second)):
        same = Text(f"{at} the two do not clearly differ in length", f"{at.ru} заметной разницы в длине нет")
        return _sentence([same])
    (longer, most), (shorter, least) = sorted(
        zip(names, (first.value, second.value), strict=True), key=lambda pair: -pair[1]
    )
    times, high, low = (Text(*(decimal(x, lang) for lang in LANGUAGES)) for x in (most / least, most, least))
    en = f"{at}, {longer} is {times} times as long as {shorter}: {high} moves on average against {low}"
    ru = (
        f"{at.ru} {longer.ru.lower()} в {times.ru} раза длиннее, чем {shorter.ru.lower()}: "
        f"в среднем {high.ru} хода против {low.ru}"
    )
    return _sentence([Text(en, ru)])
