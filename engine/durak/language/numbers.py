"""Figures as each language writes them."""

from durak.model.text import Message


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


def bounds(estimate: tuple[float, float, float], lang: str) -> str:
    """The interval of a share that is given as its value and its two ends: 48.7–51.3%."""
    _, low, high = (decimal(share * 100, lang) for share in estimate)
    return Message("number-percent.range", low=low, high=high)[lang]
