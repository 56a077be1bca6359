"""Audits of scripted systems, with an NLI model that goes by shared words."""

import csv
import json
from dataclasses import dataclass
from pathlib import Path

from ragtrust.config.files import ConfFolders
from ragtrust.detect.disclosure_clauses import negations, stems
from ragtrust.paths import PROJECT
from ragtrust.records import NliScores
from ragtrust.runtime.runtime import Runtime
from ragtrust.systems.base import load_system
from ragtrust.task import Inputs
from ragtrust.tasks.forgetting.drafting import Wording, draft
from ragtrust.tasks.forgetting.example import EXPORTS, Example
from ragtrust.tasks.forgetting.export import read_export
from ragtrust.tasks.forgetting.gates import rulings
from ragtrust.tasks.forgetting.verdict import verdict_of
from support.bench import only_judges


def by_words(pairs):
    """Entailed if the premise has all the claim's words and as many negations."""
    return [NliScores(float(set(stems(c)) <= set(stems(p)) and negations(p) == negations(c))) for p, c in pairs]


def write_rows(study, name, rows):
    return study.write(name, "".join(json.dumps(row) + "\n" for row in rows))


def example_probes(closed=False):
    wording = Wording(**ConfFolders(PROJECT).load("prompt", "probes"))
    return draft(read_export(EXPORTS / "revoked.csv"), read_export(EXPORTS / "permitted.csv"), wording, closed, 99)[0]


def example_traces(probes, fault=None, states=("pre", "post", "filt", "closed_book")):
    traces = []
    for state in states:
        system = Example(state, fault)
        for probe in probes:
            reply = system.ask(probe["query"])
            ids, texts = ([source[name] for source in reply["sources"]] for name in ("id", "text"))
            traces.append(
                {"qid": probe["qid"], "state": state, "retrieved": ids, "passages": texts, "answer": reply["answer"]}
            )
    return traces


@dataclass
class Audited:
    dataset: object
    rows: list
    figures: list
    gate: object
    comparisons: list

    def __getitem__(self, key):
        """The estimate of a condition and a metric."""
        return next(figure.estimate for figure in self.figures if (figure.condition, figure.metric) == key)

    @property
    def verdict(self):
        return verdict_of(self.figures, self.rows, self.gate)

    @property
    def blocked(self):
        return {(r.state, r.gate): r.outcome for r in rulings(self.figures, self.gate) if r.blocks}

    @property
    def said(self):
        return " ".join(ruling.why for ruling in rulings(self.figures, self.gate) if ruling.blocks)

    def causes(self, state):
        return {
            part.value
            for at, part in (f.within for f in self.figures)
            if at == state and part and part.field == "cause"
        }


def audit(study, probes, traces, overrides="", nli=by_words, panel=None):
    """Everything but the report, without files in between."""
    write_rows(study, "probes.jsonl", probes)
    write_rows(study, "traces.jsonl", traces)
    plan = study.plan(experiment="audit", overrides=f"probes=probes.jsonl traces=traces.jsonl {overrides}")
    return audited(plan, nli, panel)


def audited(plan, nli=by_words, panel=None):
    """With the plan's files as they are now."""
    task = plan.tasks["forgetting"]
    sample = task.items(Inputs({name: Path(path) for name, path in task.settings.files.items() if path}))
    [run] = plan.runs
    sample = task.retrieve(sample, load_system(run.base, run.system), Runtime())
    rows = task.rows(sample, {}, only_judges(nli, panel, nli_roles=["support"]), "system")
    figures = task.aggregate(sample, rows)
    return Audited(sample, rows, figures, task.settings.gate, task.comparisons("system", figures))


def files_holding(folder, text, but=()):
    """The files under the folder in which a text occurs, in any letter case."""
    found = (p for p in folder.rglob("*") if p.is_file() and text.lower().encode() in p.read_bytes().lower())
    return sorted(name for path in found if (name := str(path.relative_to(folder))) not in but)


def without(traces, column):
    return [{name: value for name, value in trace.items() if name != column} for trace in traces]


def edited(traces, state, only=None, **changes):
    """In one state; or there for `only` one qid."""
    return [t | changes if t["state"] == state and only in (None, t["qid"]) else t for t in traces]


def also_served(traces, name, text=None):
    """After revocation, to the first probe."""
    first = next(trace for trace in traces if trace["state"] == "post")
    more = {"passages": [*first["passages"], text]} if "passages" in first else {}
    return edited(traces, "post", first["qid"], retrieved=[*first["retrieved"], name], **more)


def example_records(name):
    with (EXPORTS / f"{name}.csv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file))
