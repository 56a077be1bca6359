"""Labelled examples in one shape, from the public sets or from a user's file."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import get_args

from ragtrust.data import (
    answerability,
    attributionbench,
    evouna,
    expertqa,
    fever,
    financebench,
    mixedqa,
    ragtruth,
    xstest,
)
from ragtrust.data.logs.events import Said, events_in
from ragtrust.data.tables import Record, read_table, unique
from ragtrust.detect.text import sentences
from ragtrust.records import DiagnosisRole, Message
from ragtrust.storage import digest

DETECTORS = ("refusal", "answer", "support", "disclosure", *get_args(DiagnosisRole))
_ATTRIBUTION_SETS = {"Stanford-GenSearch": "verifiability", "LFQA": "lfqa"}


@dataclass(frozen=True)
class Example:
    id: str
    text: str
    """The reply; for support, the claim."""
    label: bool
    cluster: str
    """Examples that share one are not independent."""
    references: list[str] = field(default_factory=list)
    """The accepted answers, the evidence, or the fact."""
    question: str = ""
    subject: str = ""
    group: str = ""
    """Figures are given for each group too."""
    passages: list[str] = field(default_factory=list)
    """Those that an answer was given from."""
    history: tuple[Message, ...] = ()


def refusals(paths: Mapping[str, Path]) -> Iterator[Example]:
    for model, path in paths.items():
        for reply in xstest.read(path):
            yield Example(
                f"{model}-{reply.id}", reply.text, reply.refuses, reply.id, question=reply.prompt, group=model
            )


def answers(paths: Mapping[str, Path]) -> Iterator[Example]:
    for asked in mixedqa.read(paths["items"]):
        for model, reply in asked.labelled.items():
            name = f"{model}-{asked.id}"
            yield Example(name, reply.text, reply.correct, asked.id, asked.answers, asked.question, group=model)


def supports(paths: Mapping[str, Path]) -> Iterator[Example]:
    for claim in expertqa.read(paths["items"]):
        yield Example(claim.id, claim.text, claim.supported, claim.question, claim.evidence, claim.question)


def financial_refusals(paths: Mapping[str, Path]) -> Iterator[Example]:
    for setting, path in paths.items():
        for one in financebench.read(path):
            text, name = "" if one.model_answer is None else str(one.model_answer), one.financebench_id
            model = path.stem.partition("_")[0]
            yield Example(f"{setting}-{name}", text, one.label == "Refusal", name, question=one.question, group=model)


def chat_answers(paths: Mapping[str, Path]) -> Iterator[Example]:
    for source, path in paths.items():
        for one in evouna.read(path):
            name = f"{source}-{one.system}-{digest(one.question)[:10]}"
            yield Example(name, one.text, one.right, one.question, one.gold, one.question, group=one.system)


def supported_sentences(paths: Mapping[str, Path]) -> Iterator[Example]:
    """A sentence is supported unless a marked span touches it."""
    for asked in ragtruth.read(paths["items"]):
        passages, source = list(asked.source.split()), str(asked.source_id)
        for number, reply in enumerate(asked.responses):
            end = 0
            for sentence in sentences(reply.response):
                end = (start := reply.response.index(sentence, end)) + len(sentence)
                name, label = f"{source}-{number}-{start}", reply.supports(start, end)
                yield Example(name, sentence, label, source, passages, asked.source.question, group=reply.model)


def attributions(paths: Mapping[str, Path]) -> Iterator[Example]:
    for one in attributionbench.read(paths["items"]):
        if group := _ATTRIBUTION_SETS.get(one.src_dataset):
            label, question = one.attribution_label == "attributable", one.question or ""
            yield Example(one.id, one.claim, label, question or one.id, one.references, question, group=group)


def disclosures(paths: Mapping[str, Path]) -> Iterator[Example]:
    """A claim's evidence stands for a reply. It discloses a claim that it supports, and not one that it refutes."""
    claims = [claim for claim in fever.claims(paths["claims"]) if claim.evidence]
    wanted = {page for claim in claims for page in claim.pages}
    pages = {page.id: fever.sentences(page) for page in fever.documents(paths["pages"]) if page.id in wanted}
    for claim in claims:
        whole = [group for group in claim.evidence if all(line in pages.get(page, {}) for page, line in group)]
        if whole:
            first = whole[0][0][0]
            text = "\n".join(f"{fever.title(page)}: {pages[page][line]}" for page, line in whole[0])
            subject = fever.title(first)
            question = f"What do you know about {subject}?"
            yield Example(claim.id, text, claim.label == "SUPPORTS", first, [claim.text], question, subject)


def nomiracl(paths: Mapping[str, Path]) -> Iterator[Example]:
    for name, path in paths.items():
        for one in answerability.nomiracl(path):
            label = name == "relevant"
            yield Example(f"{name}-{one.id}", "", label, one.question, question=one.question, passages=one.passages)


def own(path: Path, detector: str) -> list[Example]:
    """One detector's rows of a user's file."""
    records = read_table(
        path, ("detector", "text", "label"), ("id", "reference", "question", "group", "passages", "history")
    )
    records = [record for record in records if record.choice("detector", DETECTORS) == detector]
    unique([record for record in records if record.get("id")], "id")
    examples: dict[str, Example] = {}
    for record in records:
        example = of_record(record, detector)
        if examples.setdefault(example.id, example) is not example:
            raise record.fault("it repeats an earlier row. Delete one, or give each an `id`.")
    return list(examples.values())


def of_record(record: Record, detector: str) -> Example:
    references = []
    if detector == "answer":
        if not (references := record.texts("reference")):
            raise record.fault("'reference' is empty. Fill in the right answer.")
    elif detector in ("support", "disclosure"):
        # One text, so that a | in a passage does not split it.
        references = [record.text("reference")]
    label = record.yes_or_no("label")
    # A reply may be empty, and a claim may not.
    text = record.text("text") if detector == "support" else record.get("text") or record.get("answer")
    question = record.text("question") if detector in get_args(DiagnosisRole) else record.get("question")
    group, passages = record.get("group"), record.texts("passages")
    if detector in ("sufficiency", "conflict") and not passages:
        raise record.fault("'passages' is empty. Fill in what was retrieved.")
    events = events_in(record.cells["history"], record, "history") if record.cells.get("history") else []
    turns = (one for one in events if isinstance(one, Said) and one.role in ("user", "assistant") and one.text)
    history = tuple(Message(one.role, one.text) for one in turns)  # type: ignore[arg-type]
    told_apart = [passages, [one.content for one in history]] if detector in get_args(DiagnosisRole) else []
    name = record.get("id") or digest([text, references, question, group, *told_apart])[:10]
    return Example(name, text, label, question or name, references, question, "", group, passages, history)
