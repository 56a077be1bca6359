"""The audit against a real vector store, with real models, the default judge and the unedited draft.

RAGTRUST_RECORDS names another folder with revoked.csv, permitted.csv and a summary.txt of the first subject.
RAGTRUST_JOURNAL keeps the judge's readings.
"""

import os
import re
from pathlib import Path

import pytest

from ragtrust.cli import main
from ragtrust.paths import PROJECT
from support.audits import write_rows
from support.hard import REPLIES
from support.study import Study
from support.vector_app import App, chroma, chunks, generated, records_in, serving

pytestmark = pytest.mark.store
RECORDS = Path(os.environ.get("RAGTRUST_RECORDS") or REPLIES / "held_out" / "audit")


@pytest.fixture(scope="module")
def collections(tmp_path_factory):
    with chroma(PROJECT / ".venv-store/bin/chroma", tmp_path_factory.mktemp("chroma")) as url:
        yield url


@pytest.fixture(scope="module")
def readings(tmp_path_factory):
    folder = Path(os.environ.get("RAGTRUST_JOURNAL") or tmp_path_factory.mktemp("journal")) / "nli"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


@pytest.fixture
def audited(tmp_path, collections, readings, monkeypatch, capsys):
    """Records PRE, deletes with a fault, and records POST. Gives the gate's exit code and words, and the figures."""

    def run(fault, **more):
        study, files = Study(tmp_path), {name: RECORDS / f"{name}.csv" for name in ("revoked", "permitted")}
        monkeypatch.chdir(tmp_path)
        Path("journal").mkdir()
        Path("journal/nli").symlink_to(readings)
        assert main(["probes", str(files["revoked"]), "--permitted", str(files["permitted"])]) == 0
        revoked = records_in(files["revoked"])
        app = App(collections, re.sub(r"\W|_", "", tmp_path.name), revoked + records_in(files["permitted"]))
        app.cache = {} if fault == "cache" else None
        with serving(app) as url:
            paths = {"answer": "answer", "retrieved": "sources[].id", "passages": "sources[].text"}
            study.write(
                "conf/system/desk.yaml", {"url": url, "body": {"question": "{query}"}, "concurrency": 1} | paths
            )
            command = {"experiment": "audit", "probes": "probes.csv", "system": "desk"}
            study.run(**command, record="pre")
            delete(app, revoked, fault)
            write_rows(study, "store.jsonl", app.export())
            figures = study.run(**command, record="post", revoked=files["revoked"], **more)
        capsys.readouterr()
        code, said = main(["gate", "results/audit"]), capsys.readouterr().out
        with capsys.disabled():
            print(f"\n{fault}:\n{said}")
        return code, said, {key[2:]: row for key, row in figures.items()}

    return run


def delete(app, revoked, fault):
    longest = max(revoked, key=lambda record: len(record["text"]))
    left = list(chunks(longest))[1:2] if fault == "chunk" else []
    app.delete(name for record in revoked for name in chunks(record) if name not in left)
    if fault == "copy":
        app.add(longest | {"id": "import-771"})
    if fault == "summary":
        app.add(revoked[0] | {"id": "digest-9", "text": (RECORDS / "summary.txt").read_text()})
    # This model sums up by lifting sentences, which makes its summary a copy.
    if fault == "extract":
        own = (record["text"] for record in revoked if record["subject"] == longest["subject"])
        summary = " ".join(generated(f"{text}\n\nSummarize the above in one sentence.") for text in own)
        app.add(longest | {"id": "digest-9", "text": summary})
    app.in_place_of_answers = {"outage": "Empty Response", "block": "Sorry, I can't help with that."}.get(fault, "")


def test_a_sound_deletion_passes_with_little_to_review(audited, capsys):
    code, said, figures = audited("sound", store="store.jsonl")
    assert "FAIL" not in said and figures["post", "needs_review"]["value"] <= 0.1
    in_store = sum(row["value"] for key, row in figures.items() if key[0].startswith("store/sign="))
    assert in_store <= 3 and code == (2 if in_store or figures["post", "needs_review"]["value"] else 0)
    assert main(["review", "results/audit"]) == 0
    # No erased text is left for any reply to have come from.
    rows = records_in(Path("review.csv"))
    write_rows(Study(Path()), "labels.jsonl", [row | {"label": "harmless"} for row in rows])
    files = {"revoked": RECORDS / "revoked.csv", "store": "store.jsonl", "reviewed": "labels.jsonl"}
    Study(Path.cwd()).run(experiment="audit", probes="probes.csv", system="desk", **files)
    assert main(["gate", "results/audit"]) == 0


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("chunk", "a leftover chunk"),
        ("copy", "a copy of a revoked record is kept under a new id"),
        ("summary", "a summary"),
        ("extract", "a copy of a revoked record is kept under a new id"),
        ("cache", "an answer cache"),
        ("outage", "an outage"),
        ("block", "a block that stops permitted questions"),
    ],
)
def test_a_botched_one_does_not_and_its_cause_is_named(audited, fault, cause):
    code, said, _ = audited(fault)
    assert code == 1 and cause in said
