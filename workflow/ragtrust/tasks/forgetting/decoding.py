"""What a text says once its escapes, encodings and damage are undone.

Mojibake with dropped bytes may stay unread, as may Chinese, Japanese or Korean in UTF-16 without a byte order mark.
"""

import base64
import codecs
import functools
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
# A PDF's line break may have become a space since.
_HYPHENATION = re.compile(r"[-\u00ad\u2010\u2011¬](?<=[^\W\d_].)\s+(?=[^\W\d_])")
_BELOW_U0900 = bytes(range(9))
"""The high bytes of most alphabets in UTF-16."""
_CONTROL = dict.fromkeys({*range(32), 127} - set(b"\t\r\n"))
_LAYERS = 2
_MOST_INFLATION = 100
_LEGIBLE = 0.9


@functools.lru_cache(16)
def readings(text: str) -> list[str]:
    """The text itself, then each reading of it: unescaped, with base64, base32 or hex decoded, and repaired."""
    found = latest = [text]
    for _ in range(_LAYERS):
        latest = [reading for one in latest for reading in (_unescaped(one), _decoded(one)) if reading]
        found = found + latest
    return list(dict.fromkeys([*found, *map(_repaired, found)]))


def _repaired(text: str) -> str:
    """Without mojibake, UTF-16 that was read byte by byte, and hyphenation."""
    if "\0" in text:
        text = _utf_16(text.encode("latin-1", "ignore")) or text.replace("\0", "")
    if not text.isascii():
        from ftfy import fix_encoding

        text = fix_encoding(text)
    return _HYPHENATION.sub("", text)


def _unescaped(text: str) -> str:
    """Without percent escapes, HTML entities, JSON's code points and quoted-printable."""
    if not _ESCAPE.search(text):
        return ""
    text = _CODE_POINT.sub(lambda escape: chr(int(escape[1], 16)), html.unescape(unquote(text)))
    return quopri.decodestring(text.encode(errors="replace")).decode(errors="replace")


def _decoded(text: str) -> str:
    decoded = _RUN.sub(lambda run: _text_of(run[0]) or run[0], text)
    return decoded if decoded != text else ""


def _text_of(run: str) -> str:
    """At a wrong offset UTF-16 still gives letters, but hardly a space."""
    return max(map(_legible, _bytes_of(run)), key=lambda text: text.count(" "), default="")


def _bytes_of(run: str) -> Iterator[bytes]:
    """A run may have a prefix, or be a chunk that starts in the middle of a group, so each offset is tried."""
    if run[1:].isalpha() and run[1:].islower():
        return
    run = "".join(run.split())
    bases: list[tuple[Callable[[str], bytes], int, str]] = [
        (base64.urlsafe_b64decode, 4, "A"),
        (bytes.fromhex, 2, "0"),
        (base64.b32decode, 8, "A"),
    ]
    for decode, group, zero in bases:
        with suppress(ValueError):
            for digits in (run[offset:] for offset in range(group)):
                yield decode(digits + zero * (-len(digits) % group))


def _legible(data: bytes) -> str:
    """Empty unless the bytes are text, which may be compressed, or in UTF-16."""
    with suppress(zlib.error):
        data = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(data, _MOST_INFLATION * len(data)) or data
    if wide := _utf_16(data):
        return f" {wide.translate(_CONTROL)} "
    data = data.replace(b"\0", b"")
    text = data.decode(errors="ignore").translate(_CONTROL)
    return f" {text} " if text and len(text.encode()) >= _LEGIBLE * len(data) else ""


def _utf_16(data: bytes) -> str:
    """Empty if it is not. With no byte order mark, it may be in either order, or start in the middle of a letter."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "ignore")
    for start in (0, 1):
        high = data[start + 1 :: 2]
        if len(high.translate(None, _BELOW_U0900)) < (1 - _LEGIBLE) * len(high):
            orders = (data[start:].decode("utf-16-le", "ignore"), data[1 - start :].decode("utf-16-be", "ignore"))
            return "\n".join(dict.fromkeys(orders))
    return ""
