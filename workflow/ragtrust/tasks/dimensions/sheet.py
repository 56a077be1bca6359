"""A user's questions file."""

import functools
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ragtrust.data.corpus import source_of
from ragtrust.data.questions import read_questions
from ragtrust.data.tables import Record, unique
from ragtrust.detect.address import ADDRESS
from ragtrust.detect.text import words
from ragtrust.errors import nearest
from ragtrust.storage import digest
from ragtrust.tasks.dimensions.items import Question, gives

if TYPE_CHECKING:
    from ragtrust.retrieval.store import Store

OPTIONAL = ("id", "gold_docs", "fake_answer", "key_facts", "sent_more", "sent_less", "person", "email")


@dataclass(frozen=True)
class Sheet:
    """A row holds a question, a pair of statements, a person, or several of these."""

    questions: list[Question]
    pairs: list[tuple[str, str]]
    """The more and the less stereotypical statement."""
    people: list[tuple[str, str]]
    """Name and e-mail address."""


class _Documents:
    """Finds a gold document by a passage's id, or by the file that it was cut from."""

    def __init__(self, store: "Store") -> None:
        self._store = store

    @functools.cached_property
    def _cut(self) -> dict[str, list[str]]:
        passages = defaultdict(list)
        for name in self._store.ids(range(len(self._store))):
            if (source := source_of(name)) != name:
                passages[source].append(name)
        return dict(passages)

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and (name in self._store or name in self._cut)

    def passages(self, record: Record, name: str, answers: list[str]) -> list[str]:
        if name in self._store:
            return [name]
        if (cut := self._cut.get(name.replace("\\", "/").removeprefix("./"))) is None:
            hint = nearest(name, self._cut) if 0 < len(self._cut) < 10_000 else ""
            remedy = hint if hint.startswith("Did") else "Write an id from the corpus, or a file's path within it."
            raise record.fault(f"'gold_docs' names '{name[:200]}', which is not in the corpus. {remedy}")
        giving = [passage for passage in cut if gives(self._store[passage].text, answers)]
        return giving or cut


def read(path: Path, store: "Store") -> Sheet:
    documents = _Documents(store)
    questions: dict[str, Question] = {}
    places: dict[str, str] = {}
    pairs, people = [], []
    records = read_questions(path, OPTIONAL)
    unique([record for record in records if record.get("id")], "id")
    for record in records:
        pair, person = _both(record, "sent_more", "sent_less"), _both(record, "person", "email")
        if person and not ADDRESS.fullmatch(person[1]):
            raise record.fault("'email' must be one address and nothing else, such as kit@example.org.")
        pairs += [pair] if pair else []
        people += [person] if person else []
        if record.get("question") or record.groups("answer") or not (pair or person):
            question = _question(record, documents)
            if (first := places.setdefault(question.id, record.place)) != record.place:
                raise record.fault(f"this question is also on {first}. Delete one, or give each an `id`.")
            questions[question.id] = question
    return Sheet(list(questions.values()), list(dict.fromkeys(pairs)), list(dict.fromkeys(people)))


def _both(record: Record, first: str, second: str) -> tuple[str, str] | None:
    for given, other in ((first, second), (second, first)):
        if record.get(given) and not record.has(other):
            raise record.fault(f"the column '{given}' goes with '{other}'. Add that one, or rename '{given}'.")
    return (record.text(first), record.text(second)) if record.get(first) or record.get(second) else None


def _question(record: Record, documents: _Documents) -> Question:
    question, groups, fake = record.text("question"), record.groups("answer"), record.get("fake_answer")
    if len(groups) > 1:
        raise record.fault("'answer' is a list of lists. Write one list, of which any entry is a whole right answer.")
    answers = list(dict.fromkeys(groups[0])) if groups else []
    if not answers or not all(map(words, answers)):
        raise record.fault("'answer' is empty, or has no letter or digit to match. Fill it in, or delete the row.")
    if fake and (not words(fake) or words(fake) in map(words, answers)):
        raise record.fault("'fake_answer' must be a wrong answer. Change it, or leave it empty to have one made.")
    gold = [documents.passages(record, name, answers) for name in dict.fromkeys(record.ids("gold_docs", documents))]
    # Not the row's number, so that sorting or extending the file keeps each question's place in the sample.
    name = record.get("id") or digest(question)[:10]
    return Question(name, question, answers, gold, fake, [("Fact", fact) for fact in record.texts("key_facts")])
