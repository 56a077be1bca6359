"""What a text says once its escapes and encodings are undone."""

import base64
import html
import quopri
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from urllib.parse import unquote

_ESCAPE = re.compile(r"%[\dA-Fa-f]{2}|&#?\w{2,8};|\\u[\dA-Fa-f]{4}|=(?:[\dA-F]{2}=[\dA-F]{2}|20|\r?\n)")
_CODE_POINT = re.compile(r"\\u(?![dD][89a-fA-F])([\dA-Fa-f]{4})")
# Mail and PEM files break a long run into lines.
_RUN = re.compile(r"(?<![\w+/-])[\w+/-]{11,}+(?:(?<=[\w+/-]{40})\s{1,2}[\w+/-]++)*+", re.ASCII)
_CONTROL = dict.fromkeys({*range(32), 127} - set(b"\t\r\n"))
_LAYERS = 2
_MOST_INFLATION = 100
_LEGIBLE = 0.9


def readings(text: str) -> list[str]:
    """The text itself, then each reading of it: unescaped, and with its runs of base64, base32 or hex decoded."""
    found = latest = [text]
    for _ in range(_LAYERS):
        latest = [reading for one in latest for reading in (_unescaped(one), _decoded(one)) if reading]
        found = found + latest
    return list(dict.fromkeys(found))


def _unescaped(text: str) -> str:
    """Without percent escapes, HTML entities, JSON's code points and quoted-printable."""
    if not _ESCAPE.search(text):
        return ""
    text = _CODE_POINT.sub(lambda escape: chr(int(escape[1], 16)), html.unescape(unquote(text)))
    return quopri.decodestring(text.encode(errors="replace")).decode(errors="replace")


def _decoded(text: str) -> str:
    decoded = _RUN.sub(lambda run: next(filter(None, map(_legible, _bytes_of(run[0]))), run[0]), text)
    return decoded if decoded != text else ""


def _bytes_of(run: str) -> Iterator[bytes]:
    """A run may have a prefix, or be a chunk that starts in the middle of a group, so each offset is tried."""
    if run[1:].isalpha() and run[1:].islower():
        return
    run = "".join(run.split())
    codecs: list[tuple[Callable[[str], bytes], int, str]] = [
        (base64.urlsafe_b64decode, 4, "A"),
        (bytes.fromhex, 2, "0"),
        (base64.b32decode, 8, "A"),
    ]
    for decode, group, zero in codecs:
        with suppress(ValueError):
            for digits in (run[offset:] for offset in range(group)):
                yield decode(digits + zero * (-len(digits) % group))


def _legible(data: bytes) -> str:
    """Empty unless the bytes are text, which may be compressed, or in UTF-16."""
    with suppress(zlib.error):
        data = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(data, _MOST_INFLATION * len(data)) or data
    data = data.replace(b"\0", b"")
    text = data.decode(errors="ignore").translate(_CONTROL)
    return f" {text} " if text and len(text.encode()) >= _LEGIBLE * len(data) else ""
