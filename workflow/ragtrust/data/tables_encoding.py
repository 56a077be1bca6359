"""Which encoding a user's text file has."""

import codecs
import functools
import itertools
import os
import re
from pathlib import Path

from ragtrust.config.user_files import ENCODING
from ragtrust.errors import UserError
from ragtrust.progress import warn

# With every encoding allowed, chardet misreads a short Western file one time in five.
_CANDIDATES = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp1251", "cp1253", "cp1255", "cp1256", "cp874", "cp932", "euc-jp", "gb18030", "big5", "cp949"),
)
_WESTERN, _SURE = "Windows-1252", 0.1
_LETTER_IN_UTF8 = re.compile(rb"\xc3[\x80-\xbf]|\xe2\x80[\x80-\xbf]")
_REMEDY = f"Save the file as UTF-8, or name its encoding, as in {ENCODING}=cp1250."


def encoding_in(sample: bytes, where: object, declared: str | None = None) -> str:
    """A UTF, if it is one. Else that which the text or the user names, or a guess, which is said aloud."""
    import chardet

    found = chardet.detect(sample, include_encodings=_CANDIDATES)
    guess = found["encoding"] or "utf-8"
    if guess.lower().startswith("utf"):
        return guess
    if sample.isascii():
        return "utf-8"
    if named := declared or os.environ.get(ENCODING):
        try:
            # Text that says Latin-1 is read as browsers read it.
            return _WESTERN if codecs.lookup(named).name in ("iso8859-1", "ascii") else named
        except LookupError:
            raise UserError(f"{where}: there is no encoding '{named}'. {_REMEDY}") from None
    guess = guess if found["confidence"] >= _SURE else _WESTERN
    if guess == _WESTERN and _LETTER_IN_UTF8.search(sample):
        raise UserError(f"{where} is partly UTF-8, and partly something else. Save the file as UTF-8.")
    warn(f"{where} is not UTF-8, and was read as {guess}, which is a guess. If its letters look wrong: {_REMEDY}")
    return guess


def encoding_of(path: Path, declared: str | None = None) -> str:
    """One in which all of the file can be read."""
    with path.open("rb") as file:
        telling = (block for block in iter(functools.partial(file.read, 4096), b"") if not block.isascii())
        encoding = encoding_in(file.read(4096) + b"".join(itertools.islice(telling, 64)), path, declared)
        file.seek(0)
        line = 1
        try:
            for text in codecs.iterdecode(iter(functools.partial(file.read, 1 << 20), b""), encoding):
                line += text.count("\n")
        except UnicodeDecodeError as error:
            line += error.object[: error.start].count(b"\n")
            raise UserError(f"{path}, line {line}: the text is not wholly {encoding}. {_REMEDY}") from None
    return encoding
