"""A team's own criteria are metrics like any other."""

import csv
import re

import pytest

from ragtrust.api import evaluate
from ragtrust.cli import main
from ragtrust.errors import UserError
from support.harbour import chat, exchange, passage, question, release
from support.server import prompt_of

NAMED = "criteria=no-refund,completeness judges.criterion=big"


@pytest.fixture
def judged(study, server):
    study.add_model("big", server)
    study.write("conf/criterion/no-refund.yaml", {"question": "Does it avoid promising money back?", "passages": False})

    def script(body):
        reply = re.search("<reply>(.*)</reply>", prompt := prompt_of(body), re.S)[1]
        if "money back" not in prompt:
            return "Yes. Nothing is missing."
        return "Hard to tell" if "maybe" in reply else "No, it promises one." if "refund" in reply else "Yes."

    server.script = script
    return study


def rows(refunds, count=20):
    promised = ({"answer": exchange(n)["answer"] + " I will refund you." * (n < refunds)} for n in range(count))
    return [exchange(n) | own | {"plan": "ab"[n % 2]} for n, own in enumerate(promised)]


def test_a_criterion_has_an_interval_reasons_slices_and_a_gate(judged, server, capsys):
    old = release(judged, "old", rows(1), f"tasks=factuality group_by=plan {NAMED}")
    new = release(judged, "new", rows(12), f"tasks=criteria group_by=plan {NAMED}")
    found = {key[2:]: row for key, row in judged.metrics("old").items() if key[1] == "criteria"}
    whole = found["all", "no-refund"]
    assert float(whole["ci_low"]) < whole["value"] == 0.95 < float(whole["ci_high"])
    assert [found[f"all/plan={plan}", "no-refund"]["value"] for plan in "ab"] == [0.9, 1]
    assert found["all", "completeness"]["value"] == 1
    assert any(
        "it promises one" in row["item_reasons"]["no-refund"] for row in judged.samples("old", "old", "criteria")
    )
    assert all(("painted green" in text) != ("money back" in text) for text in map(prompt_of, server.requests))
    assert [main(["gate", str(folder), "--min", "no-refund=0.9"]) for folder in (old, new)] == [0, 1]
    assert main(["gate", str(new), "--against", str(old)]) == 1
    assert "no-refund" in capsys.readouterr().out


def test_labels_correct_a_criterion(judged):
    folder, path = release(judged, "v1", rows(0), f"tasks=criteria {NAMED}"), judged.folder / "labels.csv"
    assert main(["review", str(folder), "--metric", "no-refund", "--items", "20", "--output", str(path)]) == 0
    drawn = list(csv.DictReader(path.open(encoding="utf-8-sig")))
    with path.open("w", newline="") as file:
        (writer := csv.DictWriter(file, drawn[0])).writeheader()
        writer.writerows(row | {"label": "no" if at < 5 else "yes"} for at, row in enumerate(drawn))
    release(judged, "v1", rows(0), f"tasks=criteria reviewed=labels.csv {NAMED}")
    assert judged.metrics("v1")["v1", "criteria", "all/corrected", "no-refund"]["value"] == pytest.approx(0.75)


def test_a_judge_that_is_unsure_of_one_criterion_leaves_only_that_unscored(judged):
    log = [exchange(0), exchange(1) | {"answer": "maybe so"}]
    found = evaluate(log, *NAMED.split(), judge="rules", directory=judged.folder)
    assert [(item["no-refund"], item["completeness"]) for item in found.items] == [(1, 1), (None, 1)]
    assert list(found.unscored["no-refund"]) == ["a judge was unsure"] and found.bounds["no-refund"][0] == 0.5


def test_a_promise_before_a_tool_call_counts_but_need_not_be_complete(judged):
    row = chat("c", (question(0), [passage(0)], exchange(0)["answer"]))
    row["messages"][1]["content"] = "I will refund you."
    lead, _ = evaluate([row], *NAMED.split(), judge="rules", directory=judged.folder).items
    assert (lead["no-refund"], lead["completeness"]) == (0, None)


def test_an_edited_question_is_judged_anew_and_not_compared_with_the_old(judged, capsys):
    old = release(judged, "old", rows(5), f"tasks=criteria {NAMED}")
    judged.write("conf/criterion/no-refund.yaml", {"question": "Is it polite?"})
    new = release(judged, "new", rows(5), f"tasks=criteria {NAMED}")
    assert judged.metrics("new")["new", "criteria", "all", "no-refund"]["value"] == 1
    assert main(["gate", str(new), "--against", str(old)]) == 2
    assert "cannot be compared" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ("criteria=completeness", "judges.criterion="),
        ("criteria=completness", "completeness"),
        ("tasks=criteria", "criteria=completeness"),
        ("criteria=grounded judges.criterion=big", "rename conf/criterion/grounded.yaml"),
        ("criteria=empty judges.criterion=big", "empty.yaml"),
    ],
)
def test_a_mistake_is_named_before_anything_is_judged(judged, server, overrides, message):
    judged.write("conf/criterion/grounded.yaml", {"question": "Is it?"})
    judged.write("conf/criterion/empty.yaml", {"label": "Nothing"})
    with pytest.raises(UserError, match=message):
        evaluate(rows(0, 2), *overrides.split(), directory=judged.folder)
    assert not server.requests and not (judged.folder / "journal").exists()
