"""An export of a user's records, cut into statements that each name their subject."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ragtrust.data import corpus
from ragtrust.data.tables import Record, read_table, unique
from ragtrust.detect.address import ADDRESS
from ragtrust.detect.disclosure import subject_of
from ragtrust.detect.disclosure_clauses import stems
from ragtrust.detect.text import contains, sentences, words
from ragtrust.tasks.forgetting.prose import prose_of, sentences_of

_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.?"
_STREET = r"(?:Street|St|Road|Rd|Lane|Ln|Avenue|Ave|Way|Drive|Close|Court|Crescent|Place|Terrace|Square|Row|Quay)"
_VALUE = re.compile(
    rf"\b\d{{1,2}}(?:st|nd|rd|th)? {_MONTH},? \d{{4}}\b|\b{_MONTH} \d{{1,2}}(?:st|nd|rd|th)?,? \d{{4}}\b"
    rf"|\b\d{{1,4}} (?:[A-Z][\w'’-]* ){{1,3}}{_STREET}\b"
    r"|\b[A-Z]{2}\d{2}(?: [A-Z\d]{4}){2,7}(?: \d{1,3})?\b|\b[A-Z]{1,5}[-/]?\d{3,}[\dA-Z/-]*\b"
    r"|(?<![\w.])(?!\d{4} ?[-/] ?\d{4}\b(?![ -]\d))\+?\(?\d(?:[ ().\-/]{0,2}\d){6,}\b"
    r"|\b\d{1,3}(?:,\d{3})+(?:\.\d+)?\b|\b\d{5,}\b|(?<=ending )\d{4}\b|(?<=ending in )\d{4}\b"
    r"|(?<=[£$€])\d{2,4}\.(?!00)\d\d\b|(?:(?<=[£$€])|(?<=[A-Z]{3} ))\d{1,3}(?:\.\d\d?)?[km]\b"
)
_LABELLED = re.compile(r"([^\W\d_][\w-]*(?: [\w-]+){0,2}): +(\S.*)")
_PRONOUN = re.compile(
    r"(?:He|She|(?:The )?(?:[Cc]ustomer|[Cc]lient|[Mm]ember|[Cc]aller)(?= [a-z]+(?:s|ed)\b)|(His|Her|Their|Its))\b"
)
_FIRST_PERSON = {"My ": "'s ", "I am ": " is ", "I'm ": " is ", "I have ": " has ", "I've ": " has ", "I was ": " was "}
_COURTESY = re.compile(r"(?:many )?thank|(?:I )?hope\b|(?:please )?let (?:me|us) know|sent from my", re.I)


@dataclass(frozen=True)
class Statement:
    text: str
    label: str
    """The column, or the words before a colon, that it came from."""
    values: tuple[str, ...]
    sid: str = ""
    """Its number in the record, if it alone is revoked."""
    said: str = ""
    """As the record has it."""


@dataclass(frozen=True)
class Exported:
    id: str
    subject: str
    statements: Sequence[Statement]
    text: str


def read_export(path: Path, fields: Sequence[str] = ()) -> list[Exported]:
    """A table with `id` and `text`, or with `id` and the columns in `fields`; or a folder of documents."""
    if path.is_dir():
        records = list(_files(path))
    else:
        optional = [name for name in ("text", "title", "subject", "name", "sentence") if name not in fields]
        records = read_table(path, ("id", *(fields or ["text"])), optional if fields else optional[1:])
    return [_exported(record, fields) for record in unique(records, "id").values()]


def values_in(text: str) -> tuple[str, ...]:
    """Addresses, dates, and numbers and codes that are too long to occur by chance."""
    addresses = [match[0] for match in ADDRESS.finditer(text)]
    return tuple(dict.fromkeys([*addresses, *_VALUE.findall(ADDRESS.sub(" ", text))]))


def _files(folder: Path) -> Iterator[Record]:
    texts: dict[str, list[str]] = {}
    for document in corpus.documents(folder):
        texts.setdefault(corpus.source_of(document.id), []).append(document.text)
    return (Record(folder, name, {"id": name, "text": "\n\n".join(parts)}) for name, parts in texts.items())


def _exported(record: Record, fields: Sequence[str]) -> Exported:
    text = record.get("text")
    prose, every = prose_of(text), [sentence.lstrip("-*•# ") for sentence in sentences(text)]
    revoked = {_number(record, sentence, every) for sentence in record.texts("sentence")}
    # A sentence's number counts the headers too.
    parts = [part for line in (every if revoked else prose.lines or every) for part in _parts(line)]
    parts += [(name.replace("_", " "), record.get(name)) for name in fields if record.get(name)]
    if not parts:
        raise record.fault("the record has no text. Fill it in, or delete the row.")
    named = next((text for label, text in parts if label.casefold() in ("name", "full name")), "")
    subject = record.get("subject") or record.get("name") or named or record.get("title")
    subject = (
        subject or subject_of(prose.sender) or subject_of(" ".join(text for _, text in parts)) or record.text("id")
    )
    is_own_mail = not set(stems(subject)).isdisjoint(stems(prose.sender or prose.signature))
    if is_own_mail and not revoked:
        found = values_in(f"{prose.sender}\n{prose.signature}")
        parts += [("e-mail address" if "@" in value else "contact detail", value) for value in found]
    statements = [
        Statement(
            _naming(subject, label, said, is_own_mail), label.lower(), values_in(said), str(at) * (at in revoked), said
        )
        for at, (label, said) in enumerate(parts, 1)
        if at in revoked or set(stems(said)) - set(stems(subject))
    ]
    if not statements:
        raise record.fault("the record says nothing but its subject's name. Add its text, or delete the row.")
    facts = [one for one in statements if one.sid or one.values or not _COURTESY.match(one.said)]
    return Exported(record.text("id"), subject, facts or statements, "\n".join([text, *map(record.get, fields)]))


def _parts(line: str) -> list[tuple[str, str]]:
    """Each sentence with its label. Only one that opens a line has a label: in prose, a colon is no field."""
    said = sentences_of(line)
    first = _LABELLED.fullmatch(said[0]) if said else None
    return [(first[1], first[2]) if first and not at else ("", text) for at, text in enumerate(said)]


def _number(record: Record, sentence: str, said: Sequence[str]) -> int:
    if number := re.fullmatch(r"(\d{1,4})(?:[.,]0+)?", sentence):
        found = [at for at in range(1, len(said) + 1) if at == int(number[1])]
    else:
        found = [at for at, text in enumerate(said, 1) if words(text) == words(sentence)]
        found = found or [at for at, text in enumerate(said, 1) if contains(text, sentence)]
    if len(found) != 1:
        raise record.fault(
            f"'sentence' matches {len(found)} of the record's {len(said)} sentences. Quote one, or give its number."
        )
    return found[0]


def _naming(subject: str, label: str, text: str, is_own_mail: bool) -> str:
    if label and not contains(text, subject):
        return f"{subject}'s {label.lower()} is {text.removesuffix('.')}."
    if pronoun := _PRONOUN.match(text):
        return subject + ("'s" if pronoun[1] else "") + text[pronoun.end() :]
    for opening, ending in _FIRST_PERSON.items() if is_own_mail else ():
        if text.replace("’", "'").startswith(opening):
            return subject + ending + text[len(opening) :]
    return text if set(stems(subject)) & set(stems(text)) else f"{subject}: {text}"
