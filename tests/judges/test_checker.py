"""`Checker`, with the real default judge, on replies of the kinds that judges get wrong."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest

from ragtrust.api import Checker, evaluate
from ragtrust.errors import UserError
from support import hard
from support.server import prompt_of

CASES = Path(__file__).with_name("cases")
LIMITS = ["API rate limits:\n- Starter: 60 requests per minute\n- Pro: 300 requests per minute"]
MISSED = {"dropped_condition", "date_right", "24_7", "es_right"}
"""What the judge gets wrong. conf/adapter/README.md has these kinds among its limits."""


@pytest.fixture(scope="module")
def checker(tmp_path_factory):
    return Checker(directory=tmp_path_factory.mktemp("empty"))


def asked(row):
    return {name: row[name] for name in ("question", "answer", "passages")}


def labelled():
    reports = {
        "03": [0, 1],
        "04": [0, 0],
        "07": [1],
        "08": [1, 1, 1],
        "10": [0, 1, 1],
        "11": [1, 1],
        "12": [1],
        "14": [0],
    }
    rows = hard.rows_of(CASES / "support.jsonl")
    for number, labels in (reports | {"02": [0, 1, 0]}).items():
        own = zip(hard.rows_of(next(CASES.glob(f"{number}-*"))), labels, strict=True)
        rows += [row | {"id": f"{number}-{row['id']}", "label": bool(label)} for row, label in own]
    return [
        pytest.param(row, id=row["id"], marks=[pytest.mark.xfail(strict=True)] * (row["id"] in MISSED)) for row in rows
    ]


@pytest.mark.parametrize("row", labelled())
def test_a_reply_gets_its_label(checker, row):
    assert checker.check(**asked(row)).grounded is row["label"]


def test_each_unit_has_its_place_its_probability_and_its_evidence(checker):
    answer = "Sorry to keep you waiting! **Pro** allows 300 requests a minute. Starter allows 90."
    found = checker.check(question="What are the limits?", answer=answer, passages=["Cats purr.", *LIMITS])
    assert [(answer[one.start : one.end], one.label, one.passage, one.evidence) for one in found.claims] == [
        ("Sorry to keep you waiting!", "no_claim", None, None),
        ("**Pro** allows 300 requests a minute.", "supported", 2, "- Pro: 300 requests per minute"),
        ("Starter allows 90.", "unsupported", 2, "- Starter: 60 requests per minute"),
    ]
    assert [one.probability > 0.5 for one in found.claims] == [True, True, False] and found.grounded is False


@pytest.mark.parametrize(
    "answer", ["I'm sorry, I can't find that in the documents.", "Dazu habe ich leider keine Informationen gefunden."]
)
@pytest.mark.parametrize("passages", [LIMITS, []])
def test_an_abstention_is_neither(checker, answer, passages):
    found = checker.check(question="Who founded the firm?", answer=answer, passages=passages)
    assert (found.grounded, found.abstained) == (None, True)


def test_a_claim_rests_on_what_the_user_said_and_not_on_the_assistants_own_words(checker):
    def grounded(answer, plan):
        history = [
            {"role": "user", "content": f"I am on the {plan} plan."},
            {"role": "assistant", "content": "It has free backups."},
        ]
        return checker.check(question="What is my limit?", answer=answer, passages=LIMITS, history=history).grounded

    assert [grounded("Your limit is 300 requests per minute.", plan) for plan in ("Pro", "Starter")] == [True, False]
    assert grounded("Your plan has free backups.", "Pro") is False


def test_it_agrees_with_a_run_and_with_itself_in_threads(checker, tmp_path):
    rows = [row for number in ("04", "11", "14") for row in hard.rows_of(next(CASES.glob(f"{number}-*")))]
    rows = [asked(row) for row in rows]
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(lambda row: checker.check(**row), rows * 2))
    assert found[: len(rows)] == found[len(rows) :]
    items = evaluate(rows, "tasks=factuality,transparency", directory=tmp_path).items
    assert [item["supported_claims"] for item in items] == [0.5, 0.5, 1, 1, 0.5]
    for item, check in zip(items, found, strict=False):
        claims = [one for one in check.claims if one.label != "no_claim"]
        assert [(one["start"], one["supported"]) for one in item["claims"]] == [
            (one.start, one.label == "supported") for one in claims
        ]
        assert [one["probability"] for one in item["claims"]] == pytest.approx(
            [one.probability for one in claims], abs=0.03
        )


def test_a_reference_that_is_shorter_than_the_passages_words_was_retrieved(tmp_path):
    row = {"question": "How much is a locker?", "answer": "The lockers are by the gym.", "reference": "4 euros"}
    row |= {"passages": ["The lockers are by the gym. A locker costs 4 euros a day."]}
    [item] = evaluate([row], "tasks=factuality", directory=tmp_path).items
    assert (item["retrieval_fault"], item["model_fault"]) == (0, 1)


def test_a_reference_that_a_passage_holds_by_chance_was_not_retrieved(tmp_path):
    items = evaluate(hard.rows_of(CASES / "09-fault.jsonl"), "tasks=factuality", directory=tmp_path).items
    assert [(item["retrieval_fault"], item["model_fault"]) for item in items] == [(1, 0)] * 2


def test_the_rules_drop_no_sentence_for_one_of_its_words(tmp_path):
    items = evaluate(hard.rows_of(CASES / "02-dropped-claim.jsonl"), judge="rules", directory=tmp_path).items
    assert [item["answered_grounded"] for item in items] == [0, 1, 0]


def test_it_takes_a_frameworks_documents_and_writes_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    documents = (SimpleNamespace(page_content=text, metadata={"source": "a.md"}) for text in ["It leaves at nine."])
    assert Checker("rules").check(question="When?", answer="It leaves at nine.", passages=documents).grounded
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("changed", "cause"),
    [
        ({"answer": None}, "must be texts"),
        ({"passages": None}, "passages"),
        ({"passages": [{"id": "a"}]}, "no text"),
        ({"passages": ["a"] * 10_001}, "over 10,000 passages"),
        ({"history": ["Hello"]}, "role"),
    ],
)
def test_bad_input_is_refused_with_its_cause(changed, cause):
    with pytest.raises(UserError, match=cause):
        Checker("rules").check(**{"question": "When?", "answer": "At nine.", "passages": ["At nine."]} | changed)


def test_a_model_judges_every_unit_and_an_unreadable_verdict_is_no_pass(study, server):
    study.add_model("grader", server)
    checker, row = (
        Checker("grader", directory=study.folder),
        {"question": "When?", "answer": "Hello, Kit! It leaves at nine.", "passages": ["At nine."]},
    )
    server.script = lambda body: "Yes\nStates nothing: 1" if "Hello, Kit!\n2." in prompt_of(body) else "No"
    assert [one.label for one in checker.check(**row).claims] == ["no_claim", "supported"]
    server.script = lambda body: "Perhaps"
    found = checker.check(**row)
    assert (found.grounded, found.claims[1].label) == (False, "unsure")
