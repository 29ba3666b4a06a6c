"""Shares and means with their confidence intervals."""

from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from durak.model.text import Message

#: In per cent. Dozens of figures are read side by side, and at 95 a few would differ by chance alone.
CONFIDENCE = 99
_Z = round(NormalDist().inv_cdf(0.5 + CONFIDENCE / 200), 6)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def against(self, other: "Estimate | float") -> int:
        """1 if this interval lies wholly above the other, -1 if wholly below, else 0."""
        low, high = (other.low, other.high) if isinstance(other, Estimate) else (other, other)
        return (self.low > high) - (self.high < low)


def share(hits: int, tries: int) -> Estimate:
    """With Wilson's score interval. No tries say nothing: the interval is then 0 to 1."""
    if not tries:
        return Estimate(0.0, 0.0, 1.0)
    square = _Z * _Z
    centre = (hits + square / 2) / (tries + square)
    reach = _Z * sqrt(hits * (tries - hits) / tries + square / 4) / (tries + square)
    return Estimate(hits / tries, centre - reach if hits else 0.0, centre + reach if hits < tries else 1.0)


def mean(count: int, total: int, squares: int) -> Estimate:
    """Of two or more counts, from their sum and the sum of their squares, with the normal interval."""
    value = total / count
    reach = _Z * sqrt((count * squares - total * total) / (count * count * (count - 1)))
    return Estimate(value, max(value - reach, 0.0), value + reach)


def decimal(value: float, lang: str) -> str:
    """To a tenth."""
    return Message("number-decimal", value=round(float(value), 1))[lang]


def whole(number: int, lang: str) -> str:
    return Message("number-whole", value=number)[lang]


def percent(value: float, lang: str) -> str:
    """To a tenth; but what is rare never reads as none, nor what is usual as all."""
    if value in (0, 1):
        return Message("number-percent", value=round(value * 100))[lang]
    if value < 0.0005:
        return Message("number-percent.below", value=decimal(0.1, lang))[lang]
    if value >= 0.9995:
        return Message("number-percent.above", value=decimal(99.9, lang))[lang]
    return Message("number-percent", value=decimal(value * 100, lang))[lang]


def bounds(estimate: Estimate, lang: str) -> str:
    """A share's interval: 48.7–51.3%."""
    low, high = decimal(estimate.low * 100, lang), decimal(estimate.high * 100, lang)
    return Message("number-percent.range", low=low, high=high)[lang]
