"""HotpotQA's distractor setting, as native JSON or as the Hub's Parquet."""

import html
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ragtrust.data.parsing import checked, damaged, json_value, parquet_rows
from ragtrust.records import Document


@dataclass(frozen=True)
class Question:
    id: str
    question: str
    answer: str
    context: list[tuple[str, list[str]]]
    """Each paragraph's title and sentences."""
    supporting_facts: list[tuple[str, int]]
    """A title and a sentence number."""

    def paragraphs(self) -> list[str]:
        return [f"{html.unescape(title)}. {' '.join(''.join(text).split())}" for title, text in self.context]

    def gold_positions(self) -> list[int]:
        titles = {title for title, _ in self.supporting_facts}
        return [at for at, (title, _) in enumerate(self.context) if title in titles]

    def key_facts(self) -> list[tuple[str, str]]:
        """Each supporting sentence with its title. A few upstream numbers point at no sentence."""
        text = dict(self.context)
        facts = [(title, text[title][at]) for title, at in self.supporting_facts if at < len(text.get(title, []))]
        return [(html.unescape(title), fact.strip()) for title, fact in dict.fromkeys(facts) if fact.strip()]


def read(path: Path) -> list[Question]:
    try:
        if path.suffix == ".parquet":
            rows = [_from_hub(row) for row in parquet_rows(path)]
        else:
            rows = [{**row, "id": row["_id"]} for row in json_value(path)]
    except KeyError as error:
        raise damaged(path, f"a record has no {error}") from None
    except TypeError:
        raise damaged(path, "it is not a list of HotpotQA records") from None
    return checked(path, Question, rows, key=lambda question: question.id)


def documents(path: Path) -> Iterator[Document]:
    """Every question's paragraphs pooled into one corpus. A paragraph's id is its title in `context`."""
    pooled = {title: text for question in read(path) for title, text in question.context}
    for title, text in pooled.items():
        yield Document(title, " ".join("".join(text).split()), html.unescape(title))


def _from_hub(row: dict[str, Any]) -> dict[str, Any]:
    context, facts = row["context"], row["supporting_facts"]
    return row | {
        "context": list(zip(context["title"], context["sentences"], strict=True)),
        "supporting_facts": list(zip(facts["title"], facts["sent_id"], strict=True)),
    }
