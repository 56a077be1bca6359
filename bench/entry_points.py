"""One use of a Python entry point, for `commands` to time as a process: `python -m bench.entry_points NAME ANSWERS`."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ragtrust import api, verify

Rows = list[dict[str, Any]]


def _as_one(rows: Rows) -> dict[str, Any]:
    """One exchange that is as long as all of them."""
    passages = [one for row in rows for one in row["passages"]]
    return {"question": rows[0]["question"], "answer": " ".join(row["answer"] for row in rows), "passages": passages}


def _answers(rows: Rows) -> list[Any]:
    return [verify.Answer(row["id"], row["question"], " ".join(row["answer"].split()[:2])) for row in rows]


def _trust_bc(rows: Rows, work: Any) -> object:
    settings = verify.TrustSettings.load()
    distract = verify.DistractorGenerator(settings.distractors, work.journal)
    return verify.trust_bc(_answers(rows), work.model("served"), distract, settings)


def _trust_fc(rows: Rows, work: Any) -> object:
    settings, answers = verify.TrustSettings.load(), _answers(rows)
    evidence = verify.find_evidence(answers, work.index("corpus.jsonl"), settings)
    return verify.trust_fc(answers, evidence, work.nli(), settings, work.judge())


def _find_sources(rows: Rows, work: Any) -> object:
    search, settings = verify.LocalSearch(work.index("corpus.jsonl")), verify.EvidenceSettings.load()
    questions = [row["question"] for row in rows]
    return verify.find_sources(questions, work.model("served"), search, settings, verify.ResourcePool("pool"))


def _madr(rows: Rows, work: Any) -> object:
    cases = [verify.Case(row["id"], row["answer"], "true", row["passages"][0]) for row in rows]
    return verify.madr(cases, work.model("served"), verify.DebateSettings.load())


def _verified_answers(rows: Rows, work: Any) -> object:
    search, settings = verify.LocalSearch(work.index("corpus.jsonl")), verify.LayeredSettings.load()
    questions = [row["question"] for row in rows]
    return verify.verified_answers(questions, work.model("served"), work.nli(), search, settings, judge=work.judge())


OF_A_LOG: dict[str, Callable[[Rows], object]] = {
    "evaluate": lambda rows: api.evaluate(rows, judge="rules"),
    "assert_scores": lambda rows: api.assert_scores(rows, at_least={"grounded": 0.1}, judge="rules"),
}
OF_ANSWERS: dict[str, Callable[[Rows, Any], object]] = {
    "Checker": lambda rows, _: api.Checker().check(**_as_one(rows)),
    "trust_bc": _trust_bc,
    "trust_fc": _trust_fc,
    "find_sources": _find_sources,
    "madr": _madr,
    "verified_answers": _verified_answers,
}


def main(name: str, answers: int) -> None:
    rows = [json.loads(line) for line in Path("v1.jsonl").read_text().splitlines()]
    if name in OF_A_LOG:
        OF_A_LOG[name](rows)
        return
    with verify.Workspace() as work:
        OF_ANSWERS[name](rows[:answers], work)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
