"""Doing each piece of work in a fork of this process, which spares it all start-up and keeps it apart."""

import gc
import multiprocessing
import resource
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")

#: A mutant that fills the memory gets a `MemoryError` at this many bytes.
_MOST_MEMORY = 3 << 30
#: A fork inherits its work, which need not be picklable.
_work: Callable[[int], Any]


def each_in_a_fork(work: Callable[[T], R], items: Sequence[T], jobs: int) -> Iterator[R]:
    global _work
    _work = lambda index: work(items[index])  # noqa: E731
    gc.collect()
    gc.freeze()  # Or else each fork's collector would copy all of this process's pages.
    with multiprocessing.get_context("fork").Pool(jobs, maxtasksperchild=1) as pool:
        yield from pool.imap(_do, range(len(items)))


def _do(index: int) -> Any:
    resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    return _work(index)
