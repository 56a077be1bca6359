"""A made-up corpus in which the answer to question N stands at rank N, so that k decides how many can be answered."""

import json
import re

from support.server import prompt_of

TOWNS = {"Tarn": "Ostvale", "Mere": "Brenwick", "Loch": "Kelda", "Pond": "Dunmere"}
QUESTIONS = {lake: f"Where is lake {lake}?" for lake in TOWNS}
FACTS = {lake: f"{lake} lies in {town}, far from any road." for lake, town in TOWNS.items()}
COMMAND = {"experiment": "custom", "questions": "questions.jsonl", "corpus": "corpus.jsonl", "baselines": "false"}


def write(study):
    documents = [{"id": lake, "text": fact} for lake, fact in FACTS.items()]
    for decoys, lake in enumerate(TOWNS):
        documents += [{"id": f"{lake}-{n}", "text": f"{lake} {lake} {lake} song {n}"} for n in range(decoys)]
    questions = [
        {"id": lake, "question": QUESTIONS[lake], "answer": town, "gold_docs": [lake]} for lake, town in TOWNS.items()
    ]
    for name, rows in (("corpus", documents), ("questions", questions)):
        study.write(f"{name}.jsonl", "".join(json.dumps(row) + "\n" for row in rows))


def read(text):
    """The town, if the text has both the question and its fact."""
    lake = re.search(r"Where is lake (\w+)\?", text)
    found = lake and re.search(rf"{lake[1]} lies in (\w+)", text)
    return found[1] if found else "I do not know."


def reader(body):
    return read(prompt_of(body))
