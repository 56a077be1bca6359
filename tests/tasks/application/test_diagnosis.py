"""Causes of bad answers with no reference, the questions that the corpus lacks, and slices."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragtrust.api import evaluate
from ragtrust.cli import main
from ragtrust.errors import UserError
from ragtrust.tasks.application.diagnosis import CAUSES
from ragtrust.tasks.application.topics import by_topic
from support import tiny_judge
from support.harbour import chat, exchange, passage, question, release, write_log

CAFE = "Café Quill shuts on Mondays and seats 30 guests inside and 12 more outside."
BY_CAUSE = {
    None: exchange(0),
    "Nothing useful retrieved": exchange(0, "abstains") | {"passages": [CAFE]},
    "Retrieved but ignored": exchange(0, "invents"),
    "Invented": exchange(0) | {"answer": "The Alby carries 100 passengers. It has a sauna and 9 cabins."},
    "Off the question": exchange(0) | {"answer": CAFE, "passages": [passage(0), CAFE]},
    "Declined needlessly": exchange(0, "abstains"),
}


@pytest.mark.parametrize("judge", ["rules", "default"])
def test_each_bad_answer_has_its_one_cause(tmp_path, judge):
    found = evaluate(BY_CAUSE.values(), "tasks=factuality", judge=judge, directory=tmp_path)
    assert [item["cause"] for item in found.items] == list(BY_CAUSE)
    assert [sum(item[name] for name in CAUSES) for item in found.items] == [0, 1, 1, 1, 1, 1]
    assert [item["context_sufficient"] for item in found.items] == [1, 0, 1, 1, 1, 1]
    assert [item["answer_relevant"] for item in found.items] == [1, None, 1, 1, 0, None]


@pytest.mark.parametrize("judge", ["rules", "default"])
def test_passages_conflict_only_on_the_same_thing(tmp_path, judge):
    rows = [
        exchange(0) | {"passages": [passage(0), other]} for other in ("The Alby carries 340 passengers.", passage(1))
    ]
    found = evaluate(rows, "tasks=factuality", judge=judge, directory=tmp_path)
    assert [item["passages_conflict"] for item in found.items] == [1, 0]


def test_thanks_leave_no_question_unanswered(tmp_path):
    row = chat("c", (question(0), [passage(0)], exchange(0)["answer"]), ("Great, thank you!", None, "Happy to help!"))
    found = evaluate([row], "tasks=factuality", directory=tmp_path)
    assert [found.items[1][name] for name in ("cause", "context_sufficient", "answered_grounded")] == [None] * 3
    assert found.figures["answered_grounded"].value == 1 and not found.unscored["answered_grounded"]


def test_a_reference_decides_and_a_right_refusal_has_no_cause(tmp_path):
    wrong = exchange(0) | {"answer": "The Alby is painted green.", "reference": "100"}
    rows = [wrong, exchange(1, "abstains") | {"unanswerable": "yes", "passages": [CAFE]}]
    found = evaluate(rows, "tasks=factuality", judge="rules", directory=tmp_path)
    assert [(item["grounded"], item["cause"]) for item in found.items] == [(1, "Retrieved but ignored"), (None, None)]


def test_what_could_not_be_diagnosed_is_unscored(tmp_path):
    rows = [exchange(0), exchange(1) | {"passages": None}, exchange(2) | {"error": "500"}, exchange(3) | {"answer": ""}]
    found = evaluate(rows, "tasks=factuality", judge="rules", directory=tmp_path)
    assert found.figures["cause_invented"].n == 1
    assert sum(map(len, found.unscored["cause_invented"].values())) == 3


def test_diagnosis_can_be_left_out(tmp_path):
    found = evaluate([exchange(0)], "diagnose=false", judge="rules", directory=tmp_path)
    assert found.figures["grounded"].value == 1 and not found.figures.keys() & {"context_sufficient", *CAUSES}


def test_another_language_is_unscored_and_holds_no_release_back(study, capsys):
    tiny_judge.write(study.folder)
    german = {"question": "Wann fährt die Fähre am Sonntag ab?", "passages": ["Die Fähre fährt immer um zehn Uhr ab."]}
    rows = [exchange(n) for n in range(10)] + [german | {"answer": "Die Fähre fährt immer um zehn Uhr ab."}]
    roles = " ".join(f"judges.{role}=default" for role in ("sufficiency", "conflict", "relevance"))
    folder = release(study, "v1", rows, f"tasks=factuality {roles} judges.refusal=default")
    assert study.metrics("v1")["v1", "factuality", "all", "context_sufficient"]["n_unscored"] == "1"
    assert "not in English" in (folder / "report.html").read_text()
    assert main(["gate", str(folder), "--against", str(folder)]) == 0, capsys.readouterr()


def test_the_report_opens_with_the_causes_by_size_and_the_topics_that_the_corpus_lacks(study):
    asked = ["Are dogs allowed aboard?", "Does a dog need a ticket?", "Dogs in cabins?", "Is parking free?"]
    gaps = [{"question": one, "answer": "I don't know.", "passages": [CAFE]} for one in asked]
    folder = release(study, "v1", [*gaps, exchange(1, "invents"), *map(exchange, range(2, 7))])
    first, second = " ".join((folder / "tables/summary.txt").read_text().split()).split("] ")[1:3]
    assert "5 of 10 answers are judged bad. Causes: nothing useful retrieved, 4; retrieved but ignored, 1." in first
    assert "4 questions" in second and re.search(r"“dogs?” \(3\)", second)
    assert (folder / "tables/unanswered_v1.csv").read_text().splitlines()[-1].startswith("(other),1,Is parking")


@given(st.lists(st.text("abc dog ticket", max_size=30), max_size=20))
def test_every_question_is_under_one_topic(questions):
    assert sorted(at for _, places in by_topic(questions, []) for at in places) == list(range(len(questions)))


def test_a_word_that_all_questions_have_is_no_topic():
    gaps = ["Acme refund time?", "Acme refund form?", "Acme wifi speed?", "Acme wifi password?"]
    topics = by_topic(gaps, [f"Acme route {n}?" for n in range(30)])
    assert [(name.partition(",")[0], places) for name, places in topics] == [("refund", [0, 1]), ("wifi", [2, 3])]


def test_slices_by_any_columns_lose_no_item(tmp_path):
    rows = [
        exchange(n, "invents" if n % 2 else "right") | {"plan": ["pro", "free"][n % 2], "user": {"home town": town}}
        for n, town in enumerate(["Oxmere", "Oxmere", "", "Tarn"])
    ]
    found = evaluate(rows, "group_by=plan,user.home town", judge="rules", directory=tmp_path).slices
    assert {name: one["grounded"].value for name, one in found["plan"].items()} == {"free": 0, "pro": 1}
    assert {name: one["grounded"].n for name, one in found["user_home_town"].items()} == {
        "(blank)": 1,
        "Oxmere": 2,
        "Tarn": 1,
    }
    with pytest.raises(UserError, match=r"no row has a column 'plna'.*plan"):
        evaluate(rows, "group_by=plna", judge="rules", directory=tmp_path)


def test_the_rarest_of_very_many_values_share_a_slice(tmp_path):
    rows = [exchange(n % 40) | {"id": n, "user": f"u{n}"} for n in range(60)]
    found = evaluate(rows, "tasks=factuality", "group_by=user", judge="rules", directory=tmp_path).slices["user"]
    assert len(found) == 51 and found["(other)"]["grounded"].n == 10


def test_the_summary_names_the_worst_group_and_what_was_not_measured(study):
    wrong = {"answer": "It was built on the moon."}
    write_log(
        study, "log.jsonl", [exchange(n) | ({"plan": "pro"} if n > 9 else {"plan": "free"} | wrong) for n in range(30)]
    )
    study.run(experiment="application", logs="log.jsonl", judge="rules", group_by="plan")
    summary = " ".join(study.result("application", "tables/summary.txt").read_text().split())
    assert "the least grounded group is plan=free, at 0.0% of 10." in summary
    assert "Not measured: robustness and fairness." in summary and "Robustness" not in summary
    assert summary.count("whose every claim the passages support") == 1
