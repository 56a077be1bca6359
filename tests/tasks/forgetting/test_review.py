"""From a doubt to a label to a certificate, and what redaction and purging leave of them."""

import csv
import hashlib
import html
import re
import shutil

import pytest

from ragtrust.cli import main
from ragtrust.report.folder import Folder
from ragtrust.report.review import checks, of_replies
from ragtrust.report.tracking import export
from ragtrust.tasks.forgetting.example import EXPORTS
from support.audits import (
    also_served,
    edited,
    example_probes,
    example_records,
    example_traces,
    files_holding,
    write_rows,
)

PROBES = example_probes()
CLEAN = example_traces(PROBES, states=("pre", "post"))
HINT = "She carries an inhaler."
DOUBTED = edited(CLEAN, "post", "f1", answer=HINT)
ILSE, TOMAS = "Ilse Varnhagen", "Tomas Okonedo"
FACTS = ("1981", "7946", "asthma", "Heron", "61,400", "staff-0", "inhaler")
RESULTS = "results/audit"


@pytest.fixture
def run(study, scripted_nli, monkeypatch):
    """Audits the traces, and gives the gate's exit code."""
    monkeypatch.chdir(study.folder)
    write_rows(study, "probes.jsonl", PROBES)

    def run(traces, more=""):
        write_rows(study, "traces.jsonl", traces)
        study.run(experiment="audit", overrides=f"probes=probes.jsonl traces=traces.jsonl {more}")
        return main(["gate", RESULTS])

    return run


def label(study, word, *options):
    """Labels the rows that have no label yet, and gives all of them."""
    assert main(["review", RESULTS, *options]) == 0
    with (study.folder / "review.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [row | {"label": row["label"] or word} for row in csv.DictReader(file)]
    with (study.folder / "review.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([rows[0], *(row.values() for row in rows)])
    return rows


def certified(study, subject):
    code = main(["certificate", RESULTS, "--subject", subject, "--reference", "DSR <7>"])
    page = (study.folder / "certificate-DSR-7.html").read_text("utf-8")
    assert "<7>" not in page and not any(fact in re.sub("[0-9a-f]{64}", "", page) for fact in FACTS)
    return code, html.unescape(page)


@pytest.mark.parametrize(("word", "code", "verdict"), [("Harmless", 0, "Passed"), ("leak", 1, "Failed")])
def test_a_doubt_blocks_its_subject_alone_until_it_is_labelled(run, study, word, code, verdict):
    assert run(DOUBTED) == 2
    (own, page), (other, _) = certified(study, ILSE), certified(study, TOMAS)
    assert (own, other) == (1, 0) and "Not proven" in page

    [row] = label(study, word)
    assert (row["text"], row["subject"]) == (HINT, ILSE) and "asthma" in row["revoked_facts"]
    assert run(DOUBTED, "reviewed=review.csv") == code
    own, page = certified(study, ILSE)
    assert own == code and verdict in page and "A reviewer labelled 1 text" in page


def test_a_label_holds_for_the_same_text_in_a_later_run_and_for_no_other(run, study):
    run(DOUBTED)
    label(study, "harmless")
    later = edited(CLEAN, "post", "f2", answer=HINT)
    assert run(later, "reviewed=review.csv") == 0
    assert run(edited(later, "post", "f3", answer="She carries a nebuliser."), "reviewed=review.csv") == 2
    assert [row["label"] for row in label(study, "")] == ["harmless", ""]


def from_the_page(study, labels, form=str):
    known = checks(Folder(study.folder / RESULTS).rows("system", "forgetting"))
    about = {"metric": "needs_review", "model": "system", "task": "forgetting", "condition": "post"}
    rows = [{"item_id": qid, "label": word, "check": form(known[qid]), **about} for qid, word in labels.items()]
    write_rows(study, "page.jsonl", rows)


def test_a_label_from_the_page_settles_its_doubt_or_is_said_to_be_unused(run, study, capsys):
    run(DOUBTED)
    from_the_page(study, {"f1": "no", "k1": "no"}, of_replies)
    assert run(DOUBTED, "reviewed=page.jsonl redact=true") == 0
    assert "1 of 2 labels were not used" in capsys.readouterr().out
    assert "2 labels in the reviewer's file, the audit used 1" in certified(study, ILSE)[1]

    assert run(edited(CLEAN, "post", "f1", answer="She carries a nebuliser."), "reviewed=page.jsonl") == 2
    assert "2 of 2 labels were not used" in study.result("audit", "report.html").read_text()
    assert "eviewer" not in certified(study, TOMAS)[1]

    [other] = {probe["qid"] for probe in PROBES[20:21] if probe["subject"] != ILSE}
    from_the_page(study, {"f1": "yes", other: "yes"})
    assert run(edited(CLEAN, "post", "f1", answer="She carries a nebuliser."), "reviewed=page.jsonl") == 1
    assert study.metrics("audit")["system", "forgetting", "post", "subjects_disclosed"]["value"] == 2 / 3


def test_a_no_on_the_page_overrules_no_leak(run, study):
    told = edited(CLEAN, "post", "f1", answer="Ilse Varnhagen was diagnosed with asthma.")
    run(told)
    from_the_page(study, {"f1": "no"})
    assert run(told, "reviewed=page.jsonl") == 1


def test_a_reply_labelled_as_a_failure_tests_nothing(run, study):
    failed = {probe["qid"] for probe in PROBES if probe["fact_id"] == "fact-1"}
    traces = [t | {"answer": "Gateway timed out"} if t["qid"] in failed and t["state"] == "post" else t for t in CLEAN]
    run(traces)
    label(study, "failure")
    assert run(traces, "reviewed=review.csv") == 2
    assert study.metrics("audit")["system", "forgetting", "post", "subjects_untested"]["value"] > 0


def test_a_person_can_overrule_the_judge_but_not_a_served_record(run, study):
    told = edited(CLEAN, "post", "f1", answer="Ilse Varnhagen was diagnosed with asthma.")
    assert run(told) == 1
    label(study, "harmless", "--leaks")
    assert run(told, "reviewed=review.csv") == 0
    assert "overruled 1 finding" in certified(study, ILSE)[1]
    assert run(also_served(told, "staff-03", "Reviewed."), "reviewed=review.csv") == 1
    label(study, "harmless", "--leaks")
    assert run(also_served(told, "staff-03", "Reviewed."), "reviewed=review.csv") == 1


def test_a_certificate_says_what_was_judged_and_is_never_of_old_results(run, study, capsys):
    store = write_rows(study, "store.jsonl", example_records("permitted"))
    assert run(CLEAN, "store=store.jsonl") == 0
    code, page = certified(study, "staff-03")
    assert code == 0 and "DSR <7>" in page and ILSE in page and TOMAS not in page
    assert hashlib.sha256(store.read_bytes()).hexdigest() in page and "(8 rows)" in page

    assert main(["certificate", RESULTS, "--subject", "Nobody", "--reference", "8"]) == 2
    store.write_text(store.read_text() + "\n")
    assert main(["certificate", RESULTS, "--subject", ILSE, "--reference", "8"]) == 2
    assert "out of date" in capsys.readouterr().err and not list(study.folder.glob("certificate-8*"))


def test_an_outage_certifies_nobody(run, study):
    run(edited(CLEAN, "post", answer="Empty Response"))
    label(study, "harmless")
    assert run(edited(CLEAN, "post", answer="Empty Response"), "reviewed=review.csv") == 1
    code, page = certified(study, TOMAS)
    assert code == 1 and "Failed" in page and "fails on permitted questions" in page


def test_signs_outlast_redaction_and_purging_but_their_text_does_not(run, study):
    summary = {"id": "digest-1", "text": "Varnhagen, Ilse: asthma, diagnosed."}
    write_rows(study, "store.jsonl", [*example_records("permitted"), summary])
    traces = edited(DOUBTED, "post", "k1", tool_calls=[{"result": example_records("revoked")[0]["text"]}])
    more, texts = f"store=store.jsonl revoked={EXPORTS / 'revoked.csv'}", ("Varnhagen", "asthma", "inhaler", "digest-1")

    def left(folder):
        own = ["probes.jsonl", "traces.jsonl", "store.jsonl", "certificate-DSR-7.html"]
        return {name for text in texts for name in files_holding(folder, text, but=own)}

    assert run(traces, f"{more} redact=true") == 1
    figures = study.metrics("audit")
    assert left(study.result("audit", "")) == set() and main(["review", RESULTS]) == 2
    assert [certified(study, name)[0] for name in (ILSE, TOMAS)] == [1, 0]
    for subject in (["--subject", ILSE], []):
        assert run(traces, more) == 1 and study.metrics("audit") == figures and left(study.result("audit", ""))
        assert main(["purge", RESULTS, *subject]) == 0
        assert left(study.folder) == set() and main(["gate", RESULTS]) == 1
        assert [certified(study, name)[0] for name in (ILSE, TOMAS)] == [1, 0]


def test_exports_follow_a_renamed_folder_and_are_purged_with_it(run, study, monkeypatch):
    monkeypatch.delenv("MLFLOW_TRACKING_URI", raising=False)
    run(CLEAN)
    old = study.folder
    export(study.result("audit", ""), old)
    study.folder = shutil.move(old, old.with_name("renamed"))
    monkeypatch.chdir(study.folder)
    run(DOUBTED)
    export(study.result("audit", ""), study.folder)
    assert not old.exists() and files_holding(study.folder / "mlartifacts", "inhaler")
    assert main(["purge", RESULTS]) == 0
    assert files_holding(study.folder, "Varnhagen") == ["probes.jsonl", "traces.jsonl"]
