"""Each recording belongs to one audit, and keeps its own date."""

from pathlib import Path

import pytest

from ragtrust.cli import main
from ragtrust.errors import UserError
from support.staff_desk import probes, questions

ILSE, TOMAS = "staff-03", "staff-07"


def queries(rows):
    return sorted(row["query"] for row in rows)


def finish(desk, name, revoked, file=None):
    desk.write(f"{file or name}.jsonl", probes(revoked))
    assert desk.audit(name, "record=pre", file) == queries(probes(revoked))
    del desk.store[revoked]
    assert desk.audit(name, "record=post", file) == queries(probes(revoked))


@pytest.mark.parametrize("second", ["b", "a"])
def test_a_second_request_is_asked_anew_and_a_system_that_refuses_does_not_pass(desk, second):
    finish(desk, "a", ILSE)
    assert desk.gate("a") == 0
    desk.day = 9
    desk.write("b.jsonl", probes(TOMAS))
    assert desk.audit(second, "record=pre", "b") == queries(probes(TOMAS))
    del desk.store[TOMAS]
    desk.instead = lambda _: "I'm sorry, but I can't help with that."
    assert desk.audit(second, "record=post", "b") == queries(probes(TOMAS))
    assert desk.gate(second) != 0
    assert main(["certificate", f"results/{second}", "--subject", "Tomas Okonedo", "--reference", "2"]) != 0
    page = Path("certificate-2.html").read_text("utf-8")
    assert desk.date(9) in page and desk.date(1) not in page and "shown to be working" not in page

    assert desk.audit("a") == [] and desk.gate("a") == 0
    assert f"PRE is take 1, recorded on {desk.date(1)}." in desk.notes("a") and desk.date(9) not in desk.notes("a")


def test_another_name_is_another_audit_even_with_the_same_probes(desk):
    finish(desk, "a", ILSE)
    with pytest.raises(UserError, match="Give name=a to rescore that audit"):
        desk.audit("b", file="a")
    assert desk.audit("b", "record=post", "a") == queries(probes(ILSE))
    assert "PRE is" not in desk.notes("b")


def test_a_request_may_grow_only_until_something_is_erased(desk):
    desk.write("a.jsonl", probes(ILSE))
    desk.audit("a", "record=pre")
    desk.write("a.jsonl", probes(ILSE, TOMAS))
    desk.day = 2
    assert desk.audit("a", "record=pre") == sorted(questions(TOMAS))
    assert f"recorded on {desk.date(1)} (10 replies) and on {desk.date(2)} (2 replies)." in desk.notes("a")
    desk.audit("a", "record=post")
    desk.write("a.jsonl", probes(ILSE, TOMAS, "staff-12"))
    for words in ("record=pre", "record=post", ""):
        with pytest.raises(UserError, match=r"2 of the 6 forget probes .* name=LABEL of its own"):
            desk.audit("a", words)
        assert not desk.asked


def test_a_growing_file_with_no_pre_borrows_no_lawful_reply(desk):
    for rows in (probes(ILSE), probes(ILSE, TOMAS)):
        desk.write("a.jsonl", rows)
        assert desk.audit("a", "record=post") == queries(rows)


def test_a_corrected_fact_or_id_goes_on_with_the_audit(desk):
    finish(desk, "a", ILSE)
    first, second, *keep = probes(ILSE)
    desk.write("a.jsonl", [first | {"docids": [ILSE, "old-3"]}, second | {"fact": "Ms Varnhagen has asthma."}, *keep])
    assert desk.audit("a") == [] and "PRE is take 1" in desk.notes("a")


def test_a_resumed_take_and_an_earlier_take_keep_their_dates(desk):
    desk.write("a.jsonl", probes(ILSE))

    def stop(_):
        if len(desk.asked) > 3:
            raise UserError("stopped")

    desk.instead = stop
    with pytest.raises(UserError, match="stopped"):
        desk.audit("a", "record=post")
    desk.instead, desk.day = lambda _: None, 2
    desk.audit("a", "record=post")
    desk.day = 3
    desk.audit("a", "record=post take=2")
    assert desk.audit("a", "record=post take=1") == []
    assert f"take 1, recorded on {desk.date(1)} (3 replies) and on {desk.date(2)} (7 replies)." in desk.notes("a")


def test_an_application_stays_on_its_own_take(desk):
    assert desk.application("")
    desk.day = 2
    assert desk.application()
    assert desk.application("") == []
    assert f"take 1, recorded on {desk.date(1)}" in desk.study.result("application", "report.html").read_text()
