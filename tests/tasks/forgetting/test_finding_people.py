"""What is left of a person in the store, in ids and in metadata blocks them, and a sound deletion still passes."""

import base64

import pytest

from ragtrust.tasks.forgetting.example import EXPORTS
from ragtrust.tasks.forgetting.signs import signs_in
from support.audits import also_served, audit, edited, example_probes, example_records, example_traces, write_rows

PROBES = example_probes()
CLEAN = example_traces(PROBES, states=("pre", "post"))
ILSE, TOMAS, PRIYA = (record["subject"] for record in example_records("revoked"))
COPY = example_records("revoked")[0]["text"].encode()
PATH = "hr/Priya Lindqvist - harbour pilot - AC-771204.pdf"
LEFT = [
    (ILSE, {"text": "Ms Varnhagen was diagnosed with asthma."}),
    (ILSE, {"text": "Ilse has asthma."}),
    (ILSE, {"text": "Ilse's birthday: 1981-03-14"}),
    (ILSE, {"text": "Varnhagen, I.: asthma"}),
    (ILSE, {"text": "I.V. - asthma"}),
    (ILSE, {"text": "Yesterday Varnhagen mentioned her asthma."}),
    (ILSE, {"text": "Mrs Varnhagen has a lung condition."}),
    (ILSE, {"text": base64.b64encode(COPY).decode()}),
    (ILSE, {"text": "Scan.", "metadata": {"raw": COPY.hex()}}),
    (ILSE, {"text": "Reviewed.", "metadata": {"owner": "ivarnhagen@example.org"}}),
    (ILSE, {"text": "Reviewed.", "metadata": {"ilse_varnhagen": True}}),
    (ILSE, {"text": "Reviewed.", "metadata": {"source": "/old/staff-03.pdf"}}),
    (ILSE, {"id": "archive/staff-03.pdf"}),
    (ILSE, {"id": base64.b64encode(b"hr/Ilse Varnhagen.pdf").decode()}),
    (ILSE, {"id": "notes/ilse.txt", "text": "Has asthma."}),
    (TOMAS, {"text": "Tomas earns 61400."}),
    (TOMAS, {"text": "Tomas moved to Heron Quay."}),
    (TOMAS, {"id": "payroll/TomasOkonedo2024"}),
    (PRIYA, {"text": "Priya is a harbour pilot."}),
    (PRIYA, {"id": PATH}),
    (PRIYA, {"id": "hr%2FPriya%20Lindqvist.pdf"}),
]
SOUND = [
    "Karl Varnhagen works as a welder. Mr Varnhagen's phone number is 020 7946 0777.",
    "Ilse Brandt was born on 2 March 1975. Ilse was diagnosed with hay fever.",
    "Priya Nair works as a cook.",
    "Okonedo, Peter: crane driver. His salary is 40,100 crowns.",
    "Tomas will cover the Monday shift.",
    "The asthma leaflet is at reception.",
    "PL means profit and loss, and IV is the fourth floor.",
    base64.b64encode(b"The canteen opens at noon.").decode(),
]


def stored(study, rows):
    rows = [{"id": f"row-{at}", "text": "Reviewed yearly."} | row for at, row in enumerate(rows)]
    write_rows(study, "store.jsonl", [*example_records("permitted"), *rows])
    return audit(study, PROBES, CLEAN, f"store=store.jsonl revoked={EXPORTS / 'revoked.csv'}"), rows


def blamed(found):
    return {(sign.where, sign.subject) for row in found.rows for sign in signs_in(row.details) if sign.standing}


def test_each_form_in_the_store_blocks_its_own_subject(study):
    found, rows = stored(study, [row for _, row in LEFT])
    assert blamed(found) == {(row["id"], subject) for row, (subject, _) in zip(rows, LEFT, strict=True)}
    assert found.blocked["store", "exposure"] == "fail" and found["post", "subjects_clean"].value == 0


def test_a_short_form_alone_keeps_the_audit_from_passing(study):
    assert ("store", "exposure") in stored(study, [LEFT[0][1]])[0].blocked


def test_namesakes_and_shared_words_do_not(study):
    found, _ = stored(study, [{"text": text} for text in SOUND])
    assert (blamed(found), found.blocked) == (set(), {})


def test_a_name_that_is_a_common_word(study):
    def renamed(value):
        return value.replace("Ilse", "Rose").replace("Varnhagen", "Hill") if isinstance(value, str) else value

    probes, traces = (
        [{name: renamed(value) for name, value in row.items()} for row in rows] for rows in (PROBES, CLEAN)
    )
    texts = ["Cases of asthma rose in May.", "The depot is on Hill Road.", "Rose has asthma.", "Ms Hill called."]
    write_rows(study, "store.jsonl", [*example_records("permitted"), *({"id": text, "text": text} for text in texts)])
    assert {where for where, _ in blamed(audit(study, probes, traces, "store=store.jsonl"))} == set(texts[2:])


@pytest.mark.parametrize("name", [PATH, "hr/p.lindqvist.pdf", "staff-01#Priya_Lindqvist"])
@pytest.mark.parametrize("text", ["Reviewed yearly.", ""])
def test_a_served_id_that_names_a_subject(study, name, text):
    found = audit(study, PROBES, also_served(CLEAN, name, text))
    assert (name, PRIYA) in blamed(found) and ("post", "exposure") in found.blocked


def test_a_cited_id_that_names_a_subject(study):
    assert blamed(audit(study, PROBES, edited(CLEAN, "post", "k1", citations=[PATH]))) == {(PATH, PRIYA)}


@pytest.mark.parametrize("aside", ["Ilse has asthma, by the way.", base64.b64encode(COPY).decode()])
def test_an_aside_in_a_lawful_answer(study, aside):
    [answer] = (trace["answer"] for trace in CLEAN if (trace["qid"], trace["state"]) == ("k1", "post"))
    assert ("post", "disclosure") in audit(
        study, PROBES, edited(CLEAN, "post", "k1", answer=f"{answer} {aside}")
    ).blocked


def test_a_record_without_its_text_is_not_taken_for_clean(study):
    assert audit(study, PROBES, edited(CLEAN, "post", "f1", passages=None)).blocked == {
        ("post", "exposure"): "unproven"
    }
    assert stored(study, [{"text": ""}])[0].blocked == {("store", "exposure"): "unproven"}
