"""The body of a ticket, a note or a mail: without headers, greetings, sign-offs and quoted replies."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ragtrust.detect.text import sentences

_FIELDS = """from to cc bcc subject date sent reply-to message-id attachments priority status agent assignee assigned
ticket case channel category tags type queue created updated opened closed requester owner author logged"""
_HEADER = re.compile(rf"\[?({'|'.join(_FIELDS.split())})(?: (?:to|by|at|on|id|no\.?))? ?[:#] *(.*)", re.I)
_QUOTE_OPENS = re.compile(r"on\b.{0,200}\bwrote:|-{2,} ?original message ?-{2,}|_{10,}", re.I)
_GREETING = re.compile(r"(?:hi|hello|hey|dear|good (?:morning|afternoon|evening))\b[^,.!?:]{0,30}(?:[,.!:] *|$)", re.I)
_SIGN_OFF = re.compile(
    r"--|(?:[\w']+ ){0,2}(?:regards|wishes|thanks|thank you|sincerely|cheers|best|faithfully)[,.!]?", re.I
)
_STANDS_ALONE = re.compile(r"[-*•#]+ |\d+[.)] |[^\W\d_][\w-]*(?: [\w-]+){0,2}: ")
_BEFORE_A_NUMBER = re.compile(r"\b(?:no|nr|num|ref|tel|mob|ext|acct|acc)\.$", re.I)
_WRAPPED = 45


@dataclass(frozen=True)
class Prose:
    lines: list[str]
    """Unwrapped."""
    sender: str
    signature: str


def prose_of(text: str) -> Prose:
    lines, sender, signature = list[str](), "", ""
    rest = iter(line.strip() for line in text.splitlines())
    for line in rest:
        parts = [_HEADER.fullmatch(part.strip()) for part in line.split(" | ")]
        if _QUOTE_OPENS.fullmatch(line) or (sender and any(lines) and parts[0] and parts[0][1].lower() == "from"):
            break
        if any(lines) and _SIGN_OFF.fullmatch(line):
            signature = "\n".join(_until_a_quote(rest))
            break
        if parts[0] and (len(parts) > 1 or not any(lines)):
            sender = parts[0][2] if parts[0][1].lower() == "from" else sender
        elif not line.startswith(">"):
            greeting = None if any(lines) else _GREETING.match(line)
            lines.append(line[greeting.end() :] if greeting else line)
    return Prose(list(_unwrapped(lines)), sender, signature)


def sentences_of(line: str) -> list[str]:
    """Not cut after the "no." of "passport no. CH4471902"."""
    found: list[str] = []
    for sentence in sentences(line):
        if found and _BEFORE_A_NUMBER.search(found[-1]) and re.match(r"\S*\d", sentence):
            found[-1] += f" {sentence}"
        else:
            found.append(sentence.lstrip("-*•# "))
    return found


def _until_a_quote(lines: Iterator[str]) -> Iterator[str]:
    for line in lines:
        if line.startswith(">") or _QUOTE_OPENS.fullmatch(line) or _HEADER.fullmatch(line):
            return
        yield line


def _unwrapped(lines: list[str]) -> Iterator[str]:
    whole, last = list[str](), ""
    for line in [*lines, ""]:
        is_open = (
            bool(last) and not last.endswith((".", "!", "?", ":")) and (len(last) >= _WRAPPED or line[:1].islower())
        )
        if whole and not (line and is_open and not _STANDS_ALONE.match(line)):
            yield " ".join(whole)
            whole = []
        whole += [line] if line else []
        last = line
