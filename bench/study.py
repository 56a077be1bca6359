"""The inputs of `commands`: a study of any size, whose text is HotpotQA's Wikipedia paragraphs."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from bench import erasure
from bench.measure import REAL_DATA
from ragtrust.config.files import ConfFolders
from ragtrust.data import hotpotqa
from ragtrust.data.fetch import fetch
from ragtrust.detect.text import sentences
from ragtrust.records import Document

_FAULT = "It was sold to a firm in Lisbon in 1987."


def paragraphs() -> list[Document]:
    data_dir = Path(REAL_DATA["data_dir"]) if REAL_DATA else None
    source = fetch(ConfFolders(Path()).source("hotpotqa.distractor", data_dir, False), Path("downloads"))
    return [one for one in hotpotqa.documents(Path(source.path)) if len(one.text.split()) > 30]


def question(page: Document) -> str:
    return f"What is known about {page.title}?"


def log(pages: Sequence[Document], faulty_one_in: int) -> Iterator[dict[str, object]]:
    """Each answer cites two sentences of the first of its three passages."""
    for at, page in enumerate(pages):
        is_faulty = at % faulty_one_in == 0
        yield {
            "id": str(at),
            "question": question(page),
            "answer": " ".join([*sentences(page.text)[:2], "[1]", *[_FAULT] * is_faulty]),
            "passages": [pages[at - back].text for back in range(3)],
            "group": f"desk {at % 5}",
            "label": "no" if is_faulty else "yes",
        }


def write_study(pages: Sequence[Document]) -> None:
    """Every file has one row for each page, and the audit has one data subject."""
    for name, faulty_one_in in (("v1", 7), ("v2", 5), ("v3", 2)):
        erasure.write(f"{name}.jsonl", log(pages, faulty_one_in))
    erasure.write("mistaken.jsonl", ({"asked": row["question"], "said": row["answer"]} for row in log(pages, 7)))
    erasure.write("corpus.jsonl", ({"id": one.id, "text": one.text} for one in pages))
    answers = ((one, max(one.text.split(), key=len)) for one in pages)
    erasure.write(
        "questions.jsonl", ({"question": question(one), "answer": word, "gold_docs": [one.id]} for one, word in answers)
    )
    erasure.write_audit(len(pages))


def reply_to(request: bytes) -> str:
    """As a model that copies from its prompt, and asks about the copy where a question is wanted."""
    prompt = json.loads(request)["messages"][-1]["content"]
    copied = " ".join(max(prompt.splitlines(), key=len).split()[:12]).rstrip(".?")
    if "Write one question" in prompt:
        return f"What is told of {' '.join(copied.split()[:5])}?"
    return f"{copied}."
