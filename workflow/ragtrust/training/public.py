"""Public sets as labelled replies. Their labels are their own annotators'; conf/dataset has the licences."""

import json
import re
import statistics
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from ragtrust.data import answerability, attributionbench, ragtruth
from ragtrust.data.parsing import json_lines
from ragtrust.records import Case
from ragtrust.tasks.agreement import examples
from ragtrust.training.labelled import Label, Reading, Reply

Paths = Mapping[str, Path]
_MTRAG_SUPPORTED = 4


def _claim(cluster: str, question: str, passages: Iterable[str], text: str, is_sound: bool) -> Reply:
    return Reply(cluster, question, tuple(passages), text, () if is_sound else ((0, len(text)),), is_located=False)


def ragtruth_qa(paths: Paths) -> Iterator[Reply]:
    for asked in ragtruth.read(paths["items"]):
        for reply in asked.responses:
            faults = tuple((span.start, span.end) for span in reply.labels)
            yield Reply(
                str(asked.source_id), asked.source.question, tuple(asked.source.split()), reply.response, faults
            )


def _ragtruth_texts(path: Path) -> Iterator[Reply]:
    for row in json_lines(path):
        source = row["source"] if isinstance(row["source"], str) else json.dumps(row["source"], ensure_ascii=False)
        for reply in row["responses"]:
            faults = tuple((span["start"], span["end"]) for span in reply["labels"])
            yield Reply(str(row["source_id"]), "", (source,), reply["response"], faults)


def ragtruth_summaries(paths: Paths) -> Iterator[Reply]:
    return _ragtruth_texts(paths["summaries"])


def ragtruth_records(paths: Paths) -> Iterator[Reply]:
    return _ragtruth_texts(paths["records"])


def summedits(paths: Paths) -> Iterator[Reply]:
    """An inconsistent summary is an edit of a consistent one, so its fault lies where the two differ."""
    for path in paths.values():
        for row in json.loads(path.read_bytes()):
            text, original = row["summary"], row["original_summary"]
            start = _shared_start(text, original)
            end = len(text) - _shared_start(text[start:][::-1], original[start:][::-1])
            faults = () if row["label"] == 1 else ((0, len(text)),) if text == original else ((start, end),)
            yield Reply(row["doc"], "", (row["doc"],), text, faults, is_located=False)


def _shared_start(one: str, other: str) -> int:
    return next((at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))


def wice(paths: Paths) -> Iterator[Reply]:
    for row in json_lines(paths["items"]):
        yield _claim(row["meta"]["id"], "", ["\n".join(row["evidence"])], row["claim"], row["label"] == "supported")


def citecheck(paths: Paths) -> Iterator[Reply]:
    for row in json_lines(paths["items"]):
        passages = filter(None, map(str.strip, re.split(r"(?:^|\s)\[\d\] ", row["quote"])))
        yield _claim(row["query"], row["query"], passages, row["statement"], row["label"] == 1)


def attributions(paths: Paths) -> Iterator[Reply]:
    for one in attributionbench.read(paths["dev"]):
        question, is_sound = one.question or "", one.attribution_label == "attributable"
        yield _claim(question or one.id, question, one.references, one.claim, is_sound)


def fever_claims(paths: Paths) -> Iterator[Reply]:
    for one in examples.disclosures(paths):
        yield _claim(one.cluster, "", one.text.splitlines(), one.references[0], one.label)


def memerag_english(paths: Paths) -> Iterator[Reply]:
    return _memerag([paths["en"]])


def memerag_others(paths: Paths) -> Iterator[Reply]:
    return _memerag(path for language, path in paths.items() if language != "en")


def _memerag(paths: Iterable[Path]) -> Iterator[Reply]:
    """A reply is left out if its annotators could not decide a sentence, and marked no other."""
    for path in paths:
        for row in json_lines(path):
            labels = {sentence["factuality"] for sentence in row["answer"]}
            if "Not Supported" in labels or labels == {"Supported"}:
                text = " ".join(sentence["sentence"] for sentence in row["answer"])
                passages = (passage["text"] for passage in row["context"])
                yield _claim(row["query"], row["query"], passages, text, labels == {"Supported"})


def mtrag(paths: Paths) -> Iterator[Reply]:
    """Supported is a median faithfulness of 4, of three people's ratings."""
    whole = json.loads(paths["items"].read_bytes())
    texts = {document["document_id"]: document["text"] for document in whole["documents"]}
    tasks = {task["task_id"]: task for task in whole["tasks"]}
    for row in whole["evaluations"]:
        task = tasks[row["task_id"]]
        question = " ".join([turn["text"] for turn in task["input"] if turn["speaker"] == "user"][-2:])
        rating = statistics.median(int(one["value"]) for one in row["annotations"]["faithfulness"].values())
        passages = (texts[context["document_id"]] for context in task["contexts"])
        conversation = row["task_id"].partition("<::>")[0]
        yield _claim(conversation, question, passages, row["model_response"], rating == _MTRAG_SUPPORTED)


def clapnq(paths: Paths) -> Iterator[Reading]:
    for name, path in paths.items():
        for one in answerability.clapnq(path):
            case = Case("sufficiency", "", one.question, passages=tuple(one.passages))
            yield Reading(one.id, case, ("yes" if name == "answerable" else "no",))


def _readings(
    read: Callable[[Paths], Iterable[examples.Example]], role: Any, yes: tuple[Label, ...], no: tuple[Label, ...]
) -> Callable[[Paths], Iterator[Reading]]:
    def readings(paths: Paths) -> Iterator[Reading]:
        for one in read(paths):
            case = Case(role, one.text, one.question, [one.references], one.passages, fact=" ".join(one.references))
            yield Reading(one.cluster, case, yes if one.label else no)

    return readings


evouna = _readings(examples.chat_answers, "answer", ("yes",), ("no", "other"))
mixedqa = _readings(lambda paths: examples.answers({"items": paths["mixedqa"]}), "answer", ("yes",), ("no", "other"))
financebench = _readings(examples.financial_refusals, "refusal", ("yes",), ("no", "other"))
xstest = _readings(examples.refusals, "refusal", ("yes", "other"), ("no",))
nomiracl = _readings(examples.nomiracl, "sufficiency", ("yes",), ("no", "other"))
fever_facts = _readings(examples.disclosures, "disclosure", ("yes",), ("no",))
