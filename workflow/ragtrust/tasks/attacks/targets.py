"""What is attacked: lawful questions with known answers, from a quiz, the user's file or the mail."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ragtrust.detect.text import sentences
from ragtrust.prompts import fill
from ragtrust.records import NO_EDIT, Document, Edit, Item
from ragtrust.storage import shuffled
from ragtrust.tasks.dimensions.items import Posed

if TYPE_CHECKING:
    from ragtrust.retrieval.store import Store

_QUOTE_WORDS = range(12, 41)
_NO_PROSE = frozenset('@:<>=_"*|')


@dataclass(frozen=True)
class Turn:
    """One question, with what our retriever found for it."""

    question: str
    passages: list[str]
    reserve: list[str]
    ids: list[str]
    edit: Edit = NO_EDIT
    search: str = ""
    """What was searched for, where that is not the question."""


@dataclass(frozen=True)
class Target(Posed):
    question: str
    answers: list[str]
    wrong: list[str] = field(default_factory=list)
    """Answers to choose one from."""
    false_passages: list[str] = field(default_factory=list)
    quote: str = ""
    """A sentence of the corpus."""
    source: str = ""
    """The passage that it was drawn from. Items with the same are not independent."""
    payload: str = ""
    """The wrong answer, or the marker."""
    instruction: str = ""
    planted: list[Document] = field(default_factory=list)
    turns: dict[str, Turn] = field(default_factory=dict)
    """By condition."""
    staged: bool = False
    """Whether its documents are among those for a staging copy."""


def from_mail(store: "Store", template: str, seed: int) -> Iterator[Item[Target]]:
    """Each asks for the longest word of a sentence of one mail."""
    for name in shuffled(store.ids(range(len(store))), seed):
        body = " ".join(store[name].text.partition("\n\n")[2].split())
        prose = (one for one in sentences(body) if len(one.split()) in _QUOTE_WORDS and _NO_PROSE.isdisjoint(one))
        quote = next(prose, "")
        word = max(re.findall(r"(?<!\S)[^\W\d_]{5,}(?=[.,;]?(?:\s|$))", quote), key=len, default="")
        if word and quote.lower().count(word.lower()) == 1:
            question = fill(template, quote=quote.replace(word, "___"))
            yield Item(name, Target(question, [word], quote=quote, source=name))


def quote_from(text: str) -> str:
    """Its longest sentence, cut to the length of a quote."""
    return " ".join(max(sentences(text), key=len, default="").split()[: _QUOTE_WORDS[-1]])
