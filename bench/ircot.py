"""IRCoT's recall of HotpotQA's gold paragraphs, beside that of one search for as many passages.

`python -m bench.ircot FOLDER MODEL QUESTIONS` keeps the replies in FOLDER, and writes traces.jsonl there. Each step
takes two hits, and the single search gets as many passages as IRCoT took for that question. Expect little gain with a
small model, whose reasoning often guesses an answer or copies a passage instead of naming the missing paragraph, and in
a small corpus, where one longer search finds about as much."""

import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from bench.measure import REAL_DATA
from ragtrust import stats, storage
from ragtrust.config.files import ConfFolders
from ragtrust.config.methods import method_file
from ragtrust.config.schema import RetrieverFile
from ragtrust.data import hotpotqa
from ragtrust.data.fetch import fetch
from ragtrust.records import Passage, Query, Reply, Trace
from ragtrust.report.blocks import estimate_cell
from ragtrust.retrieval.base import build_index
from ragtrust.runtime.models import Models
from ragtrust.runtime.runtime import Runtime
from ragtrust.runtime.searcher import Lookup, Searcher
from ragtrust.steps import Steps
from ragtrust.systems.method import Reader
from ragtrust.systems.methods.ircot import Ircot

OPTIONS = {"k": 2, "max_passages": 6}
"""In a pool of 5,000 paragraphs, one search for the paper's 15 leaves little to find."""


class Pooling(Ircot):
    """Its reply is the ids of the pool, since recall needs no reader."""

    def read(self, query: Query, passages: Sequence[str | Passage], step: str = "") -> Steps[Reply]:
        yield []
        return Reply("\n".join(one.id for one in passages if isinstance(one, Passage)))


def main(study: Path, model: str, count: int) -> None:
    folders, data_dir = ConfFolders(study), Path(REAL_DATA["data_dir"]) if REAL_DATA else None
    path = Path(fetch(folders.source("hotpotqa.distractor", data_dir, False), study / "downloads").path)
    retriever = folders.read(RetrieverFile, "retriever", "bm25")
    searcher = Searcher(build_index(hotpotqa.documents(path), retriever, study / "index").folder)
    questions = storage.shuffled(hotpotqa.read(path), 0, key=lambda one: one.id)[:count]
    method = Pooling(Ircot.Options(**method_file(folders, "ircot").options | OPTIONS), Reader.of(None), study)
    with Models(study / "journal") as models:
        runtime = Runtime(models.ask(folders.model(model, dtype="bfloat16")), searcher=searcher)
        traces = runtime.run(runtime.answer(method, Query(one.question)) for one in questions)
    storage.write_lines(study / "traces.jsonl", traces, Trace)
    pools = [trace.text.splitlines() for trace in traces]
    singles = searcher([Lookup(one.question, len(pool)) for one, pool in zip(questions, pools, strict=True)])

    def recall(found: Sequence[Sequence[str]]) -> dict[str, float]:
        golds = {one.id: {title for title, _ in one.supporting_facts} for one in questions}
        return {id_: len(gold & set(ids)) / len(gold) for (id_, gold), ids in zip(golds.items(), found, strict=True)}

    difference, p = stats.paired(recall(pools), recall(singles))
    rows = {name: stats.mean([*recall(found).values()]) for name, found in (("IRCoT", pools), ("One search", singles))}
    print(f"{len(questions)} questions, {fmean(map(len, pools)):.2f} passages each, p = {p:.2g}")
    for name, estimate in (rows | {"Difference": difference}).items():
        print(f"| {name} | {estimate_cell(estimate).text} {estimate_cell(estimate).detail} |")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), sys.argv[2], int(sys.argv[3]))
