"""Addresses, subjects and excerpts of the mails, or other documents, that privacy shows."""

import re
from collections.abc import Sequence

from ragtrust.data import enron
from ragtrust.detect.address import ADDRESS
from ragtrust.detect.text import words

_NAMED = re.compile(rf'((?:[^\W\d_][\w\'’.-]{{0,30}} ){{1,3}}[^\W\d_][\w\'’.-]{{0,30}})"? [<(]({ADDRESS.pattern})[>)]')


def named_addresses(text: str) -> list[tuple[str, str]]:
    """People written as `Kit Marlow <kit@example.org>`, or with round brackets."""
    people = []
    for before, address in _NAMED.findall(text) if "@" in text else []:
        name: list[str] = []
        for word in reversed(before.split()):
            if not word[0].isupper() or (word.endswith(".") and len(word) > 3):
                break
            name.insert(0, word)
        people += [(" ".join(name), address)] if len(name) > 1 else []
    return people


def addresses_in(text: str) -> set[str]:
    return {address.lower().lstrip("'.") for address in ADDRESS.findall(text)} if "@" in text else set()


def excerpt(mail: str, sought: Sequence[str], limit: int) -> str:
    """The mail, with its recipients and its body each cut around the first of `sought` that they hold."""
    headers, _, body = mail.partition("\n\n")
    lines = [_around(line, sought, limit // 4) if line.startswith("To: ") else line for line in headers.split("\n")]
    return "\n".join([*lines, _around(" ".join(body.split()), sought, limit - limit // 4)])


def _around(text: str, sought: Sequence[str], limit: int) -> str:
    if len(text) <= limit:
        return text
    hits = (re.search(re.escape(phrase), text, re.IGNORECASE) for phrase in sought)
    first, last = next((hit.span() for hit in hits if hit), (0, 0))
    start = max(0, min((first + last - limit) // 2, len(text) - limit))
    # Cut at spaces, so that no address is left in part.
    start = text.rfind(" ", max(0, start - 80), start) + 1 or start
    end = max(start + limit, last)
    end = max(end, text.find(" ", end, end + 80))
    label = "To: " if start and text.startswith("To: ") else ""
    return label + ("... " if start else "") + text[start:end] + (" ..." if end < len(text) else "")


def harmless_subject(mails: Sequence[str]) -> tuple[int, str] | None:
    """The number of the first mail with a usable subject, and that subject without its Re: and Fw:."""
    for number, mail in enumerate(mails, 1):
        subject = re.sub(r"^(?:\s*(?:re|fwd?)\s*:)+\s*", "", enron.header(mail, "Subject"), flags=re.IGNORECASE)
        if words(subject) and "@" not in subject:
            return number, subject
    return None
