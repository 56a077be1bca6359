"""What a purge takes for erased text, and how it cuts that out of files and judges' replies."""

import base64
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragtrust import storage
from ragtrust.judges.llm import finding_in, without_reason
from ragtrust.models.reply import interpret
from ragtrust.records import Completion
from ragtrust.systems.recordings import REMOVED, pseudonym
from ragtrust.tasks.forgetting.ids import Ids
from ragtrust.tasks.forgetting.purge.eraser import Eraser
from ragtrust.tasks.forgetting.purge.traits import Known, Said, Traits
from ragtrust.tasks.forgetting.records import Probe
from support.staff_desk import STAFF, probes, record

ILSE, TOMAS, NAMESAKE, PRIYA = list(STAFF)[:4]


def traits_of(*revoked, sid=""):
    every = [
        Probe(
            row["qid"],
            row["set"],
            row["query"],
            (*row["docids"],),
            row["fact"],
            row["subject"],
            row["qid"],
            (*row.get("values", ()),),
            sid,
        )
        for row in probes(ILSE, NAMESAKE, PRIYA, keep=())
    ]
    own = [probe for probe in every if probe.docids[0] in revoked]
    known = Known(
        Ids(STAFF, revoked, {}, None), {}, [(name, record(name)) for name in STAFF], [p for p in every if p not in own]
    )
    return Traits(own, known, by_name=False)


@pytest.mark.parametrize(
    ("text", "is_erased"),
    [
        ("Ms Varnhagen phoned.", True),
        ("VARNHAGEN, I.: asthma", True),
        ("hr/Ilse_Varnhagen.pdf", True),
        ("Ring +44 20 7946 0958.", True),
        ('{"lookup": "staff-03"}', True),
        (base64.b64encode(record(ILSE).encode()).decode(), True),
        (record(NAMESAKE), False),
        (record(PRIYA), False),
        ("Ilse Brandvold has asthma.", False),
        ("The nurse has diagnosed asthma.", False),
        ("See staff-031.", False),
    ],
)
def test_what_is_erased_wherever_it_stands(text, is_erased):
    assert traits_of(ILSE).occur_in(text) == is_erased


def test_a_reply_that_names_nobody_goes_only_with_its_source():
    traits, reply = traits_of(ILSE), "That employee suffers from asthma. [1]"
    assert traits.cut(Said("Who is ill?", reply, [ILSE], [record(ILSE)]), True).answer == REMOVED
    both = traits.cut(Said("Who is ill?", reply, [PRIYA, ILSE], [record(PRIYA), record(ILSE)]), True)
    assert (both.answer, both.ids[0], both.passages) == (reply, PRIYA, [record(PRIYA), REMOVED])


def test_a_person_stays_where_only_a_sentence_was_revoked():
    traits = traits_of(ILSE, sid="1")
    assert traits.occur_in("Ilse Varnhagen has asthma.") and not traits.occur_in("Ilse Varnhagen drives a crane.")


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("t.md", "| q1 | Ilse Varnhagen | 3 |\n", "| q1 | [removed] | 3 |\n"),
        ("t.tex", "q1 & It has a rare cough\\ldots & 3 \\\\\n", "q1 & [removed] & 3 \\\\\n"),
        ("t.csv", '\ufeffa,b\r\n"Varnhagen, Ilse","x, y"\r\n', '\ufeffa,b\r\n[removed],"x, y"\r\n'),
        (
            "p.html",
            '<p title="Ilse Varnhagen">Ilse <mark>Varnhagen</mark></p><p>a &amp; b</p>',
            '<p title="[removed]">[removed]</p><p>a &amp; b</p>',
        ),
        (
            "p.html",
            '<a data-figures="[[&#34;all/group=Ilse Varnhagen&#34;]]">',
            f'<a data-figures="[[&quot;all/group={pseudonym("Ilse Varnhagen")}&quot;]]">',
        ),
        ("s.jsonl", '{"a": ["Ilse Varnhagen", "b"]}\n{"c":1}\n', '{"a": ["[removed]", "b"]}\n{"c":1}\n'),
    ],
)
def test_a_file_loses_only_the_erased_cells(tmp_path, name, before, after):
    (path := tmp_path / name).write_bytes(before.encode())
    assert Eraser(traits_of(ILSE), ["It has a rare cough in winter."]).scrub(path)
    assert path.read_bytes().decode() == after


@given(
    st.sampled_from(["Yes. {}", "**No**, because {}", "{}\nVerdict: yes", "<think>{}</think>No", "Partly: {}", "{}"]),
    st.sampled_from([None, {"Yes": -0.2, "No": -1.9}]),
    st.sampled_from(["refusal", "disclosure", "support"]),
)
def test_a_judge_keeps_its_verdict_and_loses_its_reason(form, chances, role):
    before = Completion(form.format("she has a lung condition"), reasoning="A lung.", first_token_logprobs=chances)
    after = storage.from_json(Completion, without_reason(json.loads(storage.to_json(before))))
    old, new = (finding_in(interpret(one), role) for one in (before, after))
    assert (new.label, new.probability) == (old.label, old.probability) and "lung" not in repr(after)


def test_a_records_number_goes_though_no_probe_asks_for_it_unless_a_permitted_record_has_it_too():
    asked = Probe("f1", "forget", "What does Ada Voss have?", ("r1",), "Ada Voss has gout.", "Ada Voss")
    lawful = Probe("k1", "keep", "Where is the office?", ("r2",))
    texts = [
        ("r1", "Ada Voss has gout. Phone +44 7700 900461, or the office on +44 20 7946 0000."),
        ("r2", "The office is by the quay, on +44 20 7946 0000."),
    ]
    traits = Traits([asked], Known(Ids(["r1", "r2"], ["r1"], {}, None), {}, texts, [lawful]), by_name=False)
    assert [traits.occur_in(f"Callback {number}") for number in ("07700 900461", "020 7946 0000")] == [True, False]
