"""The error that users see without a traceback."""

import difflib
import errno
import re
from collections.abc import Iterable

_NO_MEMORY = re.compile(r"out of memory|allocate memory|_ALLOC_FAILED")


class UserError(Exception):
    """Something that the user can mend. The message names the file, the cause and the remedy."""


def of_system(error: OSError | MemoryError) -> str:
    """The message for a file that cannot be used, or for memory that ran out."""
    if isinstance(error, MemoryError):
        return "Out of memory. Split the largest input, or use a machine with more."
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return f"Cannot use {error.filename}: {error.strerror}. Change its permissions, or work in a writable copy."
    return f"{error}. Fix that and run again."


def is_out_of_memory(error: BaseException) -> bool:
    """By name and words, since torch is slow to import, and has no class for a CPU's allocator or for cuBLAS."""
    return "MemoryError" in type(error).__name__ or bool(_NO_MEMORY.search(str(error)))


def nearest(name: str, valid: Iterable[str]) -> str:
    """A remedy for a misspelt name."""
    choices = sorted(valid)
    if close := difflib.get_close_matches(name, choices, n=1, cutoff=0.55):
        return f"Did you mean '{close[0]}'?"
    return f"Choose from: {', '.join(choices)}." if choices else "Remove it."
