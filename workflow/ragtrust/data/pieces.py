"""Putting a reply together from its pieces, whether a service streams them or a log has kept them."""

import re
from collections.abc import Sequence
from itertools import pairwise

_SENTENCE_START = re.compile(r"[.!?。\]][^\W\d]|[a-z\d][A-Z]")


def joined(pieces: Sequence[str], last_is_apart: bool = False) -> str:
    """The pieces as they are, unless each holds all the text so far, or the last repeats the whole.

    `last_is_apart` says that the last came in another kind of event than the others."""
    *earlier, last = list(filter(None, pieces)) or [""]
    before = "".join(earlier)
    if last.strip() == before.strip() and (last_is_apart or _repeats_whole(earlier, last)):
        return last
    return last if _grows([*earlier, last]) else before + last


def _repeats_whole(earlier: Sequence[str], last: str) -> bool:
    """A word may truly come twice, as in "Bora Bora", but then a space parts the two."""
    before = "".join(earlier)
    if not has_spaced_seam([before, last]):
        return len(last) > 1 and _has_letter(last)
    return len(earlier) > 1 and len(last.split()) > 1 and last[0].isspace() == before[0].isspace()


def _grows(pieces: Sequence[str]) -> bool:
    """Whether each piece holds all the text so far."""
    if pieces[-1] == pieces[0] or not all(later.startswith(one) for one, later in pairwise(pieces)):
        return False
    return len(pieces) > 2 or _has_letter(pieces[0])


def _has_letter(text: str) -> bool:
    return any(map(str.isalpha, text))


def has_spaced_seam(pieces: Sequence[str]) -> bool:
    """Whether a piece carries the space that parts it from its neighbour, as only the pieces of one text do."""
    return any(one[-1:].isspace() or later[:1].isspace() for one, later in pairwise(pieces))


def start_anew(pieces: Sequence[str]) -> bool:
    """Whether joining them as they are would run one sentence or name into the next."""
    seams = (one[-1:] + later[:1] for one, later in pairwise(pieces))
    return not has_spaced_seam(pieces) and any(map(_SENTENCE_START.fullmatch, seams)) and not _grows(pieces)


def may_be_separate(texts: Sequence[str]) -> bool:
    """Whether a bare list may hold separate texts, such as a reply and its context, and not pieces of one."""
    if len(texts) != 2:
        return start_anew(texts)
    return " " not in (texts[0][-1:], texts[1][:1]) and texts[1][:1] not in ".,;:!?。"
