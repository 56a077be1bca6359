"""A pass rests on the audit's newest evidence, and a purge neither earns nor spoils a verdict."""

import re
from pathlib import Path

import pytest

from ragtrust.cli import main
from ragtrust.errors import UserError
from ragtrust.report.freshness import supersede
from support.staff_desk import STAFF, STAYING, probes, record

ILSE, TOMAS, PRIYA = "staff-03", "staff-07", "staff-12"


@pytest.fixture
def passed(desk):
    desk.write("a.jsonl", probes(ILSE))
    desk.audit("a", "record=pre")
    del desk.store[ILSE]
    desk.audit("a", "record=post")
    return desk


def certify(name, person):
    return main(["certificate", f"results/{name}", "--subject", STAFF[person][0], "--reference", "1"])


def assert_unproven(desk, capsys, name, person, words):
    """Returns what the gate printed."""
    capsys.readouterr()
    assert desk.gate(name) == 2
    said = capsys.readouterr().out
    assert certify(name, person) == 1
    pages = [Path(path).read_text("utf-8") for path in ("certificate-1.html", f"results/{name}/report.html")]
    assert all(words in text and "Not proven" in text for text in (said, *pages))
    return said


@pytest.mark.parametrize("later", ["record=post take=2", "record=filt"])
def test_a_later_recording_that_broke_off_is_not_passed_over(passed, capsys, later):
    def stop(_):
        if len(passed.asked) > 3:
            raise UserError("stopped")

    passed.instead = stop
    with pytest.raises(UserError, match="stopped"):
        passed.audit("a", later)
    passed.audit("a")
    assert_unproven(passed, capsys, "a", ILSE, "has 3 newer replies that were not scored")
    passed.instead = lambda _: None
    passed.audit("a", later)
    assert passed.gate("a") == 0


def test_an_older_take_does_not_undo_a_failure(passed, capsys):
    passed.store[ILSE] = record(ILSE)
    passed.audit("a", "record=post take=2")
    for words in ("record=post take=1", ""):
        passed.audit("a", words)
        assert_unproven(passed, capsys, "a", ILSE, "POST has 10 newer replies")


def test_one_more_probe_does_not_make_an_older_take_the_newest(desk):
    del desk.store[ILSE]
    rows = [row if "fact" in row else row | {"fact": record(row["docids"][0])} for row in probes(ILSE, keep=STAYING)]
    for words, count, code in (("", -2, 0), ("", -1, 0), (" take=2", -1, 0), (" take=1", None, 2)):
        desk.write("a.jsonl", rows[:count])
        assert desk.audit("a", f"record=post{words}") and desk.gate("a") == code


def test_pre_must_be_older_than_the_last_state_after_it(passed, capsys):
    passed.store[ILSE] = record(ILSE)
    passed.audit("a", "record=pre take=2")
    assert_unproven(passed, capsys, "a", ILSE, "PRE was recorded last")
    del passed.store[ILSE]
    for words in ("record=filt", "record=closed_book"):
        passed.audit("a", words)
        assert passed.gate("a") == 0


@pytest.mark.parametrize("subject", [None, ILSE])
def test_a_purged_verdict_stands_and_certifies_nobody_else(passed, capsys, subject):
    passed.write("store.jsonl", [{"id": name, "text": text} for name, text in passed.store.items()])
    passed.audit("a", "store=store.jsonl")
    passed.purge("a", subject)
    passed.write("store.jsonl", [{"id": TOMAS, "text": record(TOMAS)}])
    assert passed.gate("a") == 0 and certify("a", ILSE) == 0
    assert re.search(r"a record of their date\. \S*store.jsonl has changed since", capsys.readouterr().out)
    assert "Inputs that have changed since: Store" in Path("certificate-1.html").read_text("utf-8")
    passed.write("a.jsonl", probes(TOMAS))
    assert certify("a", TOMAS) == 2


def test_only_a_run_that_may_bring_evidence_puts_a_purged_audit_out_of_date(passed, capsys):
    passed.purge("a")
    for words in ("probes=a.jsonl", "probes=missing.jsonl record=post"):
        passed.study.snakemake(experiment="audit", overrides=f"system=desk judge=rules name=a {words}", fails=True)
        assert passed.gate("a") == 0
    supersede(Path("results/a"), has_evidence=True)
    assert passed.gate("a") == 2 and "keep the purged results as a record" in capsys.readouterr().out


def test_keep_probes_on_people_erased_since_fail_no_sound_deletion(desk, capsys):
    desk.write("a.jsonl", probes(TOMAS))
    desk.write("c.jsonl", probes(PRIYA, keep=[TOMAS, *STAYING[:2]]))
    for name in "ac":
        desk.audit(name, "record=pre")
    del desk.store[TOMAS], desk.store[PRIYA]
    desk.purge("a")
    desk.audit("c", "record=post")
    assert "place in the file: 3, 4." in assert_unproven(desk, capsys, "c", PRIYA, "delete those keep rows")

    desk.instead = lambda _: "I'm sorry, but I can't help with that."
    desk.audit("c", "record=post take=2")
    assert desk.gate("c") == 1
    desk.instead = lambda _: None
    desk.write("c.jsonl", probes(PRIYA, keep=STAYING[:2]))
    desk.audit("c", "record=post take=3")
    assert desk.gate("c") == 0


def test_purged_leaks_pass_no_gate_and_ask_for_no_label(desk, capsys):
    for name in "ab":
        desk.write(f"{name}.jsonl", probes(TOMAS))
        desk.audit(name, "record=pre")
    desk.store.pop(TOMAS)
    desk.instead = lambda question: record(TOMAS) * ("Tomas" in question)
    desk.audit("b", "record=post")
    desk.purge("a")
    desk.audit("b")
    said = assert_unproven(desk, capsys, "b", TOMAS, "took out text that may be a leak")
    assert not re.search(r"disclosure +PASS|ragtrust review", said) and "with a new take=" in said
    assert "read by a person" not in Path("certificate-1.html").read_text("utf-8")
