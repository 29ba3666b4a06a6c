"""Records that were released as named tuples."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, ClassVar


class ReadsAsTuple:
    """Lets a dataclass gain members and still unpack into its released `_fields`."""

    __slots__ = ()
    _fields: ClassVar[tuple[str, ...]]

    def __iter__(self) -> Iterator[Any]:
        return (getattr(self, name) for name in self._fields)

    def __len__(self) -> int:
        return len(self._fields)

    def __bool__(self) -> bool:
        return True

    def __getitem__(self, index: int | slice) -> Any:
        return tuple(self)[index]

    def _asdict(self) -> dict[str, Any]:
        return dict(zip(self._fields, self, strict=True))

    def _replace(self: Any, **changes: object) -> Any:
        return replace(self, **changes)
