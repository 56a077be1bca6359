"""The index of a reply's passages, and the excerpts that a judge reads of them."""

import re

from hypothesis import given
from hypothesis import strategies as st

from ragtrust.api import evaluate
from ragtrust.detect import evidence
from ragtrust.detect.excerpts import excerpts
from ragtrust.judges import rules
from ragtrust.tasks.application import references

WORDS = st.sampled_from(["ferry", "ferries", "ticket", "soup", "harbour", "31", "the", "of", "crowns", "quay", "tide"])
SENTENCE = st.lists(WORDS, min_size=1, max_size=30).map(" ".join)
PASSAGES = st.lists(st.lists(SENTENCE, max_size=6).map("! ".join), max_size=5)


@given(SENTENCE, PASSAGES, st.integers(20, 200))
def test_an_excerpt_keeps_to_its_budget_and_has_a_sentence_that_is_the_claim(claim, passages, budget):
    held = excerpts([*passages, f"Gulls nest on {claim}."])
    premise = held.premise([f"Gulls nest on {claim}."], "", budget)
    assert f"Gulls nest on {claim}." in premise
    assert len(re.findall(r"\w+", premise)) <= max(budget, 33)


def test_a_row_and_an_item_come_with_what_they_stand_under():
    filler = [f"Gulls nest on roof number {n} in the spring." for n in range(40)]
    page = "## Pro\nLimits:\n- 300 calls a minute\n- 9 seats\n\n| Plan | Storage |\n|---|---|\n| Lite | 50 GB |"
    held = excerpts([*filler, page])
    assert "# Pro. Limits: • 300 calls a minute." in held.premise(["It allows 300 calls."], "", 30)
    assert "Plan: Lite; Storage: 50 GB" in held.premise(["Lite has 70 GB."], "", 30)


def test_no_evidence_is_shown_where_none_comes_near():
    held = excerpts(["The ferry leaves at 07:40.", "A ticket costs 31 crowns."])
    assert held.bearing_on("A ticket is 40 crowns.", "", False).unit.text == "A ticket costs 31 crowns."
    assert held.bearing_on("Dogs must wear a muzzle on deck of any ferry.", "", False) is None


def counting(monkeypatch, module, name):
    calls, real = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda first: calls.append(first) or real(first))
    return calls


def test_work_grows_with_the_claims_plus_the_passages(monkeypatch, tmp_path):
    read = [counting(monkeypatch, evidence, name) for name in ("terms", "roots")]
    judged = counting(monkeypatch, rules, "_support")

    def work(size):
        facts = [f"The ferry of line {size + n} sails at noon." for n in range(size)]
        ids = [f"d{n}" for n in range(2 * size)]
        passages = [*facts, *(f"The ferry has {size + n} seats." for n in range(size))]
        row = {"question": "When?", "answer": " ".join(facts), "passages": passages, "retrieved": ids, "citations": ids}
        for calls in (*read, judged):
            calls.clear()
        assert evaluate([row], judge="rules", directory=tmp_path).items[0]["cite_recall"] == 1
        return sum(len(text) for calls in read for text in calls), len(judged)

    assert all(large < 5 * small for small, large in zip(work(10), work(40), strict=True))


def test_each_source_line_is_read_once(monkeypatch):
    read = counting(monkeypatch, references, "words")
    reply = "It is deep.\n" + "Source: a.pdf\n" * 50 + "and so on " * 9
    assert references.body_and_sources(reply) == (reply, "")
    assert sum(map(len, read)) <= len(reply)
