"""Keeps a method from opening an index for itself. Its searches would miss the planted and the deleted documents."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from ragtrust.errors import UserError

_IS_SEALED = ContextVar("is_sealed", default=False)


@contextmanager
def sealed(is_sealed: bool = True) -> Iterator[None]:
    before = _IS_SEALED.set(is_sealed)
    try:
        yield
    finally:
        _IS_SEALED.reset(before)


def refuse_if_sealed() -> None:
    if _IS_SEALED.get():
        raise UserError(
            "A method or a defence opens an index for itself, where no attack or deletion would reach it. "
            "Search with `[hits] = yield [Search(text)]`."
        )
