"""Copying frozen dataclasses quickly."""

from typing import TypeVar

T = TypeVar("T")


def amended(record: T, /, **changes: object) -> T:
    """`dataclasses.replace` without its checks, which take several times as long as the copy."""
    twin = object.__new__(type(record))
    twin.__dict__.update(record.__dict__, **changes)
    return twin
