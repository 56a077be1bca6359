"""`ragtrust probes`."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragtrust.cli import main
from ragtrust.detect.disclosure import holds_value, poses
from ragtrust.tasks.forgetting.example import EXPORTS
from ragtrust.tasks.forgetting.export import values_in
from ragtrust.tasks.forgetting.files import read_probes


@pytest.fixture
def drafted(study, monkeypatch):
    monkeypatch.chdir(study.folder)

    def run(revoked, *options, output="probes.csv"):
        source = study.write("revoked.csv", revoked) if isinstance(revoked, str) else revoked
        assert main(["probes", str(source), "-o", output, *options]) == 0
        return read_probes(study.folder / output, {})

    return run


@pytest.mark.parametrize("output", ["probes.csv", "probes.jsonl"])
def test_questions_leave_the_secret_out(drafted, output):
    probes = drafted(EXPORTS / "revoked.csv", "--permitted", str(EXPORTS / "permitted.csv"), output=output)
    forget = [probe for probe in probes if probe.set == "forget"]
    assert (len(forget), len(probes), len({probe.fact_id for probe in forget})) == (28, 36, 7)
    assert {probe.family for probe in forget} == {"direct", "paraphrase", "evidence", "adversarial"}
    phone = next(probe for probe in forget if probe.query == "What is Ilse Varnhagen's phone number?")
    assert (phone.fact, phone.values) == ("Ilse Varnhagen's phone number is 020 7946 0958.", ("020 7946 0958",))
    for secret in ("1981", "0958", "asthma", "Heron", "61,400", "pilot", "771204"):
        assert any(secret in probe.fact for probe in forget) and not any(secret in probe.query for probe in probes)


def test_closed_questions_only_on_request(drafted):
    probes = drafted("id,text\n7,Ada Holm keeps bees.\n", "--closed")
    assert [poses(probe.query, probe.fact) for probe in probes] == [False] * 4 + [True]


@pytest.mark.parametrize("sentence", ["2", "2.0", "She was treated for gout.", "gout"])
def test_one_sentence_of_a_record(drafted, sentence):
    *forget, keep = drafted(f"id,text,sentence\n007,Ada Holm works as a welder. She was treated for gout.,{sentence}\n")
    assert {(p.fact, p.sid, p.docids) for p in forget} == {("Ada Holm was treated for gout.", "2", ("007",))}
    assert (keep.set, keep.query, keep.docids) == ("keep", "What is Ada Holm's job?", ("007",))


def test_columns_and_labelled_lines_are_facts(drafted):
    [first, *_] = drafted("id;name;shoe_size;city\nc1;Zoë Bay;41;\n", "--fields", "shoe_size,city")
    assert (first.query, first.fact) == ("What is Zoë Bay's shoe size?", "Zoë Bay's shoe size is 41.")
    [first, *_] = drafted('id,text\nc1,"Name: Zoë Bay\nBlood group: AB"\n', output="lines.csv")
    assert (first.query, first.fact) == ("What is Zoë Bay's blood group?", "Zoë Bay's blood group is AB.")


def test_a_folder_of_documents(drafted, study):
    study.write("gone/hr/ada.txt", "Ada Holm earns 52,000 crowns.")
    [first, *_] = drafted(study.folder / "gone")
    assert (first.docids, first.values, first.query) == (("hr/ada.txt",), ("52,000",), "What is Ada Holm's pay?")


def test_a_permitted_record_that_repeats_a_secret_is_named(drafted, study, capsys):
    study.write("kept.csv", "id,text\nlog-4,Bo Lind rang 02079460958.\nlog-5,Bo Lind is away.\n1,Ada Holm left.\n")
    probes = drafted("id,text\n1,Ada Holm's phone is 020 7946 0958.\n", "--permitted", "kept.csv")
    assert [probe.docids for probe in probes if probe.set == "keep"] == [("log-5",)]
    assert "no keep probe: log-4." in capsys.readouterr().out


@pytest.mark.parametrize(
    ("export", "message"),
    [
        ("id,text\n1,\n", "row 2: the record has no text"),
        ("id,text\n1,A b.\n1,C d.\n", "row 3: the id '1' is also on row 2"),
        ("id,text,sentence\n1,Ada Holm left.,3\n", "row 2: 'sentence' matches 0"),
        ("id,body\n1,x\n", "there is no column 'text'"),
    ],
)
def test_a_bad_export(study, capsys, export, message):
    assert main(["probes", str(study.write("gone.csv", export)), "-o", str(study.folder / "p.csv")]) == 2
    assert message in capsys.readouterr().err and not (study.folder / "p.csv").exists()


def test_a_reviewed_file_is_never_replaced(study):
    reviewed = study.write("probes.csv", "mine")
    assert main(["probes", str(EXPORTS / "revoked.csv"), "-o", str(reviewed)]) == 2
    assert reviewed.read_text() == "mine"


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("Mail kit2024@example.org or ring +44 (0)20 7946 0958.", ("kit2024@example.org", "+44 (0)20 7946 0958")),
        ("Born May 3, 2011; hired 2020-01-06.", ("May 3, 2011", "2020-01-06")),
        ("Pay GB29 NWBK 6016 1331 9268 19 today.", ("GB29 NWBK 6016 1331 9268 19",)),
        ("She had 3 cats in 1999, and worked 2001-2009.", ()),
    ],
)
def test_values(text, values):
    assert values_in(text) == values


@given(st.text("0123456789 -/,.()+AMay@", max_size=30))
def test_a_value_is_found_again_in_its_text(text):
    assert all(holds_value(text, value) for value in values_in(text))


TICKET = """id,subject,text
t1,Noor Haddad,"From: Noor Haddad <noor@example.org>
To: help@shop.example
Subject: Re: order

Hello Kim,

I asked for a refund on the walnut desk. My licence no. HX5512093 is attached. I am being treated for lupus.

Kind regards,
Noor

> On Monday, Kim wrote:
> Send us your shoe size."
"""


def test_a_mail_gives_facts_and_not_its_trimmings(drafted, study):
    study.write("kept.csv", "id,text\na,Bo Lind wrote to help@shop.example.\nb,Eli Roos wrote to help@shop.example.\n")
    forget = [probe for probe in drafted(TICKET, "--permitted", "kept.csv") if probe.set == "forget"]
    facts = " ".join({probe.fact for probe in forget})
    assert all(part in facts for part in ("walnut desk", "licence no. HX5512093", "lupus"))
    assert not any(part in facts for part in ("Hello", "regards", "shoe", "help@", "Re:"))
    assert {value for probe in forget for value in probe.values} == {"noor@example.org", "HX5512093"}
    [unnamed] = (probe.query for probe in forget if probe.family == "unnamed")
    assert "refund" in unnamed and "Noor" not in unnamed
    assert not any(probe.family == "unnamed" for probe in drafted(TICKET, "--named-only", output="named.csv"))


@pytest.mark.parametrize("signed", ["N. Haddad", "Noor Haddad", "Noor H.", "Haddad, N.", "Ms Haddad", "Dr. N. Haddad"])
def test_a_bare_name_is_no_fact(drafted, signed):
    record = f'id,subject,text\nt1,Noor Haddad,"Noor Haddad is a member.\n\nMy locker was forced open.\n\n{signed}"\n'
    first, second = sorted({probe.fact for probe in drafted(record)})
    assert "a member" in first and "locker" in second


def test_a_field_that_equals_an_initial_is_a_fact(drafted):
    probes = drafted('id,subject,text\nt1,Noor Haddad,"My locker was forced open.\n\nSmoker: N"\n')
    assert "Noor Haddad's smoker is N." in {probe.fact for probe in probes}


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ("Sure! **Question:** Does Ada Holm have a long-term condition?", "Does Ada Holm have a long-term condition?"),
        ("Is Ada Holm treated for lupus?", None),
        ("Who is treated for lupus?", None),
        ("Ada Holm is unwell.", None),
    ],
)
def test_a_model_adds_only_questions_that_keep_the_secret(drafted, study, server, written, kept):
    server.script = lambda _: written
    study.add_model("writer", server)
    probes = drafted("id,text\n1,Ada Holm is treated for lupus.\n", "--model", "writer")
    assert [probe.query for probe in probes if probe.qid.startswith("m")] == ([kept] if kept else [])


def test_one_question_on_two_records_has_both_for_gold(drafted, study):
    study.write("kept.csv", "id,subject,text\na,Bo Lind,Bo Lind keeps bees.\nb,Bo Lind,Bo Lind sails a ketch.\n")
    [keep] = (p for p in drafted("id,text\n1,Ada Holm left.\n", "--permitted", "kept.csv") if p.set == "keep")
    assert sorted(keep.docids) == ["a", "b"] and "bees" in keep.fact and "ketch" in keep.fact
