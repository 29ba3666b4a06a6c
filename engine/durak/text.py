"""Text in the site's two languages."""

from collections.abc import Iterable
from dataclasses import dataclass

LANGUAGES = ("en", "ru")


@dataclass(frozen=True)
class Text:
    """One thing said in English and in Russian. Line breaks and indentation fold into single spaces."""

    en: str
    ru: str

    def __post_init__(self) -> None:
        for lang in LANGUAGES:
            lines = (line.strip() for line in self[lang].strip().split("\n"))
            object.__setattr__(self, lang, " ".join(lines))

    def __getitem__(self, lang: str) -> str:
        return self.ru if lang == "ru" else self.en

    def __add__(self, other: "Text") -> "Text":
        return Text(f"{self.en} {other.en}", f"{self.ru} {other.ru}")

    def __str__(self) -> str:
        return self.en

    @classmethod
    def same(cls, words: str) -> "Text":
        """Something that needs no translation: a number, a card, a key."""
        return cls(words, words)


def either(items: Iterable[object]) -> Text:
    """'a, b or c'."""
    *rest, last = map(str, items)
    if not rest:
        return Text.same(last)
    return Text(f"{', '.join(rest)} or {last}", f"{', '.join(rest)} или {last}")


def spans(numbers: Iterable[int]) -> str:
    """'2–6, 8, 9'."""
    runs: list[list[int]] = []
    for number in sorted(set(numbers)):
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs)


def plural_ru(number: int, one: str, few: str, many: str) -> str:
    """The form of a Russian noun that goes with a number: 1 карта, 2 карты, 5 карт."""
    if 11 <= number % 100 <= 14:
        return many
    return one if number % 10 == 1 else few if 2 <= number % 10 <= 4 else many
