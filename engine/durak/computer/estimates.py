"""Shares and means with their confidence intervals."""

from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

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
