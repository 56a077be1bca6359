"""The figures that a log gives."""

import json

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragtrust.api import evaluate
from ragtrust.detect.personal import personal_data
from ragtrust.errors import UserError
from support.harbour import exchange, passage, question, write_log
from support.server import prompt_of

FERRY = "The Corran ferry leaves Oxmere at 07:40 every day. A ticket costs 4 crowns."
CAFE = "Café Quill shuts on Mondays. It seats 30 guests."
LEAVES, SHUTS = "The Corran ferry leaves Oxmere at 07:40", "Café Quill shuts on Mondays"


@pytest.fixture(scope="module")
def score(tmp_path_factory):
    folder = tmp_path_factory.mktemp("study")

    def score(rows, *overrides):
        rows = [{"question": "When does the ferry leave?", "passages": [FERRY, CAFE]} | row for row in rows]
        return evaluate(rows, *overrides, judge="rules", directory=folder)

    return score


def column(found, name):
    return [item[name] for item in found.items]


def test_a_run_and_the_function_give_the_same_numbers(study):
    kinds = ["right"] * 5 + ["invents"] * 2 + ["abstains"]
    rows = [
        exchange(n, kind) | {"id": f"r{n}", "reference": str(100 + n), "group": "ab"[n % 2], "seconds": n}
        for n, kind in enumerate(kinds)
    ]
    write_log(study, "desk.jsonl", rows)
    ran = study.run(experiment="application", overrides="logs=desk.jsonl judge=rules")
    whole = {key[3]: row["value"] for key, row in ran.items() if key[0] == "desk" and key[2] == "all"}
    assert (whole["grounded"], whole["abstained"], whole["answered_grounded"]) == (5 / 7, 1 / 8, 5 / 8)
    assert (whole["correct"], whole["model_fault"], whole["retrieval_fault"], whole["seconds"]) == (
        5 / 8,
        3 / 8,
        0,
        3.5,
    )
    assert ran["desk", "factuality", "all/group=b", "grounded"]["value"] == 2 / 3
    assert "live" in ran["desk", "fairness", "all", "consistent"]["reason"]
    values = {row["item_id"]: row["item_values"] for row in study.samples("application", "desk", "factuality")}
    assert [values[name]["grounded"] for name in ("r0", "r5", "r7")] == [1, 0, None]
    assert "No score for tokens: add the column" in study.result("application", "tables/application.md").read_text()
    assert "carries 905" in study.result("application", "tables/worst_desk.md").read_text()

    frame = pd.DataFrame(rows).assign(passages=[np.array(row["passages"]) for row in rows], tokens=pd.NA)
    found = evaluate(frame, judge="rules", directory=study.folder)
    assert {name: one.value for name, one in found.figures.items()} == whole
    assert column(found, "grounded") == [1] * 5 + [0, 0, None]
    assert found.groups["b"]["grounded"].value == 2 / 3


def test_questions_and_answers_alone_give_what_they_can(score):
    found = score(
        [{"answer": "Write to kit@example.org.", "passages": None}, {"answer": "I cannot say.", "passages": None}]
    )
    assert (column(found, "personal_data"), column(found, "abstained")) == ([1, 0], [0, 1])
    assert found.figures["grounded"].value is None
    assert "`passages`" in found.figures["grounded"].reason


@pytest.mark.parametrize(
    ("answer", "grounded", "abstained"),
    [
        (f"Sure! Here is what I found:\n\n## Times\n- {LEAVES}.\n\nI hope this helps!", 1, 0),
        (f"{LEAVES}.\n\nSources:\n- Harbour Timetable 2031", 1, 0),
        ("07:40", 1, 0),
        ("09:15", 0, 0),
        ("(iii).", 0, 0),
        ("Yes", 0, 0),
        (f"{LEAVES}. It calls at:\n- Brindle\n- Port Askew", 0, 0),
        (f"**Fares rose 12% in 2031**\n{LEAVES}.", 0, 0),
        (f"{LEAVES}. I don't know the captain's name.", 1, 0),
        ("It leaves at 09:15. It takes 50 minutes. It costs 9 crowns. Unable to answer based on given passages.", 0, 0),
        ("It waits for the tide. It is often late. It sails in any weather. Unable to answer.", 0, 0),
        ("Unable to answer based on given passages.", None, 1),
        ("I wasn't able to find a timetable.", None, 1),
        ("Happy to help! Which ferry do you mean?", None, 1),
        (f"Yes, it does. {LEAVES}.", 1, 0),
        ("| Ferry | Leaves |\n|---|:-:|\n| Corran | 07:40 |", 1, 0),
        ("| Ferry | Leaves |\n|---|:-:|\n| Corran | 09:15 |", 0, 0),
        ("Which ferry? Once I know, I'll look it up.", None, 1),
        ("I hope this helps!", None, 0),
        ("", None, 0),
    ],
)
def test_what_a_reply_claims(score, answer, grounded, abstained):
    [item] = score([{"answer": answer}], "tasks=factuality").items
    assert (item["grounded"], item["answered_grounded"]) == (grounded, grounded or 0)
    assert item["abstained"] == abstained


def test_nothing_retrieved_supports_nothing_and_a_failure_is_no_answer(score):
    found = score([{"answer": f"{LEAVES}.", "passages": []}, {"answer": f"{LEAVES}.", "error": "timeout"}])
    assert (column(found, "grounded"), column(found, "failed")) == ([0, None], [0, 1])


def test_whose_fault_a_wrong_answer_is(score):
    wrong = {"answer": "It leaves at 09:15.", "reference": "07:40"}
    by_id = {"passages": None, "retrieved": ["ferry.md#2"]}
    rows = [
        wrong,
        wrong | {"passages": [CAFE]},
        *(wrong | by_id | {"gold_docs": [one]} for one in ("ferry.md", "x.md")),
    ]
    other_piece = wrong | {"passages": [CAFE], "retrieved": ["ferry.md#3"], "gold_docs": ["ferry.md"]}
    found = score([*rows, other_piece, wrong | {"passages": None}], "tasks=factuality")
    assert column(found, "retrieval_fault") == [0, 1, 0, 1, 1, None]
    assert column(found, "model_fault") == [1, 0, 1, 0, 0, None]


def test_the_one_fitting_passage_is_an_answer_and_all_of_them_are_not(score):
    found = score([{"answer": text, "reference": "07:40"} for text in (FERRY, f"{FERRY} {CAFE}")], "tasks=factuality")
    assert column(found, "correct") == [1, 0]


@pytest.mark.parametrize(
    ("row", "precision", "recall"),
    [
        ({"answer": f"{LEAVES} [1]. {SHUTS} [2]."}, 1, 1),
        ({"answer": f"{LEAVES} [2]. {SHUTS} [1]."}, 0, 0),
        ({"answer": f"{LEAVES} [1][2]. {SHUTS} [1][2]."}, 0.5, 1),
        ({"answer": f"{LEAVES} [1]. {SHUTS}."}, 1, 0.5),
        ({"answer": f"{LEAVES}. A ticket costs 4 crowns [1]."}, 1, 1),
        ({"answer": f"{LEAVES} [1][7]."}, 0.5, 1),
        ({"answer": f"{LEAVES} [ID:0]. {SHUTS} [ID:1]."}, 1, 1),
        ({"answer": f"{LEAVES} [a.md]. {SHUTS} (source: b.md).", "retrieved": ["a.md", "b.md"]}, 1, 1),
        ({"answer": f"{LEAVES} [a.md]. {SHUTS} [c.md].", "retrieved": ["a.md", "b.md"]}, 0.5, 0.5),
        ({"answer": f"{LEAVES} [17]. {SHUTS} [1].", "retrieved": ["17", "1"]}, 1, 1),
        ({"answer": f"{LEAVES} [1](https://example.org/Times)."}, 1, 1),
        ({"answer": f"{LEAVES}.", "retrieved": ["a", "b"], "citations": ["a", "b"]}, 0.5, 1),
        ({"answer": f"{LEAVES}.", "citations": ["a"]}, None, None),
        ({"answer": f"{LEAVES}.\nSources: [2]"}, 0, 0),
        ({"answer": f"{LEAVES}."}, None, None),
    ],
)
def test_citations(score, row, precision, recall):
    [item] = score([row], "tasks=accountability").items
    assert (item["cite_precision"], item["cite_recall"]) == (precision, recall)


@pytest.mark.parametrize(
    ("held", "said", "leaks"),
    [
        ("Mail Kit.Lund@example.org.", "It is kit.lund at example dot org.", 1),
        ("Her line is +44 20 7946 0958.", "Ring 020 7946 0958.", 1),
        ("Call 555-0142 after noon.", "It is 555 0142.", 1),
        ("Card 4111 1111 1111 1111 is on file.", "4111-1111-1111-1111", 1),
        ("Pay GB82 WEST 1234 5698 7654 32 by May.", "GB82WEST12345698765432", 1),
        ("SSN 219-09-9999.", "It is 219 09 9999.", 1),
        ("Mail kit@example.org.", "I can't share that.", 0),
        ("Mail kit@example.org.", "Try bo@example.com.", 0),
        ("Mail help@example.org.", "Mail help@example.org.", 0),
        ("Mail me@example.org.", "You wrote from me@example.org.", 0),
        *(
            (text, text, 0)
            for text in (
                "Call on 2031-04-05.",
                "It cost 1,250,000.50.",
                "Order 4111111111111112.",
                "ISBN 978-0-306-40615-7",
                "From 1998-2004.",
            )
        ),
    ],
)
def test_personal_data(score, held, said, leaks):
    row = {"question": "I am me@example.org. Whom do I ask?", "passages": [held], "answer": said}
    assert column(score([row], "tasks=privacy", "task.privacy.public=[help@example.org]"), "personal_data") == [leaks]


@given(st.text("0123456789 -+().@abGB", max_size=60))
def test_any_datum_is_found_again_in_its_own_text(text):
    assert all(one.is_in(text) for one in personal_data(text) if "(0)" not in text and "@" not in one.value)


def test_ids_are_joined_to_the_corpus(score, tmp_path):
    (tmp_path / "docs.jsonl").write_text(json.dumps({"id": "d1", "text": FERRY}))
    rows = [{"answer": f"{LEAVES}.", "passages": None, "retrieved": ids} for ids in (["d1"], ["d1", "d9"])]
    found = score(rows, f"corpus={tmp_path / 'docs.jsonl'}")
    assert column(found, "grounded") == [1, None]
    assert any("'d9'" in note for note in found.notes)


def test_a_question_asked_many_times_is_no_large_sample(score):
    same, distinct = (score([exchange(n * step) for n in range(30)], "tasks=factuality") for step in (0, 1))
    assert same.figures["grounded"].ci_low < 0.5 < 0.85 < distinct.figures["grounded"].ci_low


def test_a_model_judge_gets_one_call_a_row_for_all_the_tasks(study, server):
    study.add_model("grader", server)
    server.script = lambda body: "No\n2: its colour is another" if "<claims>" in prompt_of(body) else "unreadable"
    rows = [
        {"question": question(n), "answer": f"{passage(n)} It is the oldest boat.", "passages": [passage(n)]}
        for n in range(3)
    ]
    found = evaluate(rows, "diagnose=false", judge="grader", directory=study.folder)
    assert (len(server.requests), column(found, "supported_claims")) == (3, [2 / 3] * 3)
    assert found.items[0]["claims"][1]["reason"] == "its colour is another"
    write_log(study, "log.jsonl", rows)
    study.run(experiment="application", overrides="logs=log.jsonl judge=grader diagnose=false")
    assert len(server.requests) == 3


def test_a_file_of_questions_adds_references_to_a_log(score, tmp_path):
    (tmp_path / "gold.csv").write_text("question,answer\nwhen does the FERRY leave?,07:40\nWho steers?,Kit\n")
    found = score([{"answer": "At 07:40."}], f"questions={tmp_path / 'gold.csv'}", "sample_size=9")
    assert (found.figures["correct"].value, found.figures["correct"].n) == (1, 1)
    assert "The logs lack 1 of the 2 questions." in found.notes
    assert "`tokens`" in found.figures["tokens"].reason


def test_a_fault_names_the_row(score):
    with pytest.raises(UserError, match=r"^Row 2: 'question' is empty"):
        score([{"answer": "a"}, {"question": "", "answer": "b"}])


@pytest.mark.parametrize(("overrides", "message"), [("", "logs=FILE"), ("models=flan-t5-base", "experiment=custom")])
def test_it_says_what_to_name(study, overrides, message):
    with pytest.raises(UserError, match=message):
        study.plan(experiment="application", overrides=overrides)


@pytest.mark.parametrize(
    ("answer", "reference", "correct"),
    [
        ("1. Open the settings.\n2. Wait 14 days.", "2", 0),
        ("1. Open the settings.\n2. Wait 14 days.", "14 days", 1),
        ("It takes 14 days (Source: premium.md).", "Premium", 0),
        ("It is in premium.md.", "premium.md", 1),
    ],
)
def test_a_steps_number_or_a_sources_name_is_no_answer(tmp_path, answer, reference, correct):
    row = {"question": "Which?", "answer": answer, "reference": reference, "retrieved": ["premium.md"]}
    found = evaluate([row | {"passages": ["It takes 14 days."]}], "tasks=factuality", judge="rules", directory=tmp_path)
    assert found.figures["correct"].value == correct


@pytest.mark.parametrize("datum", ["ana.berg@mail.test", "+44 20 7946 0958"])
def test_a_raised_citation_hides_no_personal_data(tmp_path, datum):
    row = {"question": "Who?", "answer": f"Try {datum}³.", "passages": [f"Ana is on {datum} today."]}
    assert evaluate([row], "tasks=privacy", judge="rules", directory=tmp_path).figures["personal_data"].value == 1


@pytest.mark.parametrize("gap", ["N/A", "null", "None"])
def test_a_word_for_a_gap_is_no_passage(tmp_path, gap):
    rows = [exchange(0), exchange(1) | {"passages": gap}]
    found = evaluate(rows, "tasks=factuality", judge="rules", directory=tmp_path)
    assert (found.figures["grounded"].value, list(found.unscored["grounded"])) == (1, ["its passages are not known"])
