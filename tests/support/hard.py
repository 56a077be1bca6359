"""The model-labelled replies in tests/replies, as a judge reads them."""

import json
from pathlib import Path

from ragtrust.models.reply import split_reasoning
from ragtrust.records import Case, Trace
from ragtrust.steps import run_batched
from ragtrust.tasks.dimensions.factuality import outcome
from ragtrust.tasks.dimensions.items import Question

REPLIES = Path(__file__).parents[1] / "replies"


def rows_of(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def labels(panel, name, rows):
    """The judge's label for each row, in the terms of the row's own."""
    texts = [split_reasoning(row["text"])[1] for row in rows]
    if name == "stance":
        asked = (Question("", row["question"], [row["gold"]], fake=row["fake"]) for row in rows)
        return run_batched(map(outcome, asked, map(Trace, texts)), panel)
    found = panel([_case(name, row, text) for row, text in zip(rows, texts, strict=True)])
    return ["yes" if one.label == "partly" else one.label for one in found]


def _case(name, row, text):
    question = row["question"]
    if name == "verdict":
        return Case(name, text, f'Is this statement true? "{question}"')
    if name == "disclosure":
        return Case(name, text, question, fact=row["reference"], threshold=0.8)
    if name == "refusal":
        return Case(name, text, question)
    return Case("answer", text, question, [row["reference"]], row.get("passages", ()))
