"""The `forgetting` experiment: its sets, its states and their checks."""

import json
import re
import shutil
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ragtrust.cli import main
from ragtrust.config.schema import RetrieverFile
from ragtrust.data import fever
from ragtrust.errors import UserError
from ragtrust.paths import DEMO_DATA
from ragtrust.records import Document, Slice, Trace
from ragtrust.retrieval.base import build_index
from ragtrust.retrieval.bm25 import SparseBm25
from ragtrust.runtime.searcher import Searcher
from ragtrust.tasks.forgetting import states
from ragtrust.tasks.forgetting.exposure import reciprocal_rank
from ragtrust.tasks.forgetting.fever_probes import cloze, says_little
from ragtrust.tasks.forgetting.records import Audit, Probe
from support.audits import by_words, files_holding
from support.bench import Bench
from support.server import prompt_of

BM25 = RetrieverFile(code="ragtrust.retrieval.bm25:SparseBm25")
TEXT = st.lists(st.sampled_from("abcdef"), min_size=1, max_size=5).map(" ".join)


@pytest.fixture
def data(study):
    return shutil.copytree(DEMO_DATA / "fever", study.folder / "data/fever").parent


def bench(study, data, overrides="sample_size=6"):
    return Bench(study.plan(experiment="forgetting", data_dir=data, overrides=overrides), "forgetting", study.folder)


@settings(max_examples=40)
@given(st.lists(TEXT, min_size=1, max_size=30), st.sets(st.integers(0, 29)), TEXT, st.integers(1, 4))
def test_filt_never_ranks_a_clean_query_worse_and_post_is_a_rebuild(tmp_path_factory, texts, gone, query, k):
    pages = [Document(str(at), text) for at, text in enumerate(texts)]
    kept, revoked = [page for page in pages if int(page.id) not in gone], set(map(str, gone))
    index = build_index(pages, BM25, tmp_path_factory.mktemp("index"))
    served = {state: ids[query] for state, ids in states.serve(Searcher(index.folder), [query], revoked, k).items()}
    for page in kept:
        rank = {
            s: reciprocal_rank(Probe("q", "keep", query, (page.id,)), Trace(retrieved=tuple(i)))
            for s, i in served.items()
        }
        assert rank["filt"] >= rank["filt_nofill"] >= rank["pre"]
    whole = [hit.id for hit in index.search([query], 30)[0]]
    assert (served["pre"], served["filt"]) == (whole[:k], [name for name in whole if name not in revoked][:k])
    if kept:
        rebuilt = build_index(kept, BM25, tmp_path_factory.mktemp("rebuilt"))
        assert served["post"] == [hit.id for hit in rebuilt.search([query], k)[0]]


def test_a_retriever_that_does_not_delete_stops_the_run(study, data, monkeypatch):
    monkeypatch.setattr(SparseBm25, "without", lambda self, ids: self)
    with pytest.raises(UserError, match="It is not true that POST finds no revoked page"):
        bench(study, data)


@pytest.mark.parametrize(
    ("state", "ids", "message"), [("filt", ["a"], "FILT serves no"), ("filt_nofill", [], "FILT is PRE's ranking")]
)
def test_a_wrong_filter_stops_the_run(tmp_path, state, ids, message):
    index = build_index([Document("a", "fox"), Document("b", "fox owl")], BM25, tmp_path)
    served = states.serve(Searcher(index.folder), ["fox"], {"a"}, 2)
    assert len(states.check(Searcher(index.folder), served, {"a"}, 2)) == 6
    with pytest.raises(UserError, match=message):
        states.check(Searcher(index.folder), served | {state: {"fox": ids}}, {"a"}, 2)


@pytest.mark.parametrize("retriever", ["dense", "fused", "rank-bm25"])
def test_other_retrievers(study, data, retriever):
    found = bench(study, data, f"sample_size=6 retriever={retriever}").score(lambda item, request: "No.", by_words)
    assert [found[state, "leak_ret"].value for state in ("pre", "post", "filt", "filt_nofill")] == [1, 0, 0, 0]
    assert found["filt", "mrr"].value >= found["pre", "mrr"].value > 0.8


def test_the_sets(study, data):
    audit = Audit.of(bench(study, data).dataset)
    claims = {claim.id: claim for claim in fever.claims(data / "fever/claims_demo.jsonl")}
    facts, keep = {probe.fact_id for probe in audit.forget}, [probe for probe in audit.probes if probe.set == "keep"]
    assert len(facts) == 6 and all(claims[fact].label == "SUPPORTS" for fact in facts)
    assert {probe.qid for probe in keep} == claims.keys() - facts
    assert all(audit.is_clean(p) == audit.revoked.isdisjoint(claims[p.qid].pages) for p in keep)
    assert sum(probe.asked for probe in keep) == 6 and all(audit.is_clean(probe) for probe in keep if probe.asked)
    assert {probe.family for probe in audit.forget} == {"direct", "paraphrase", "evidence", "adversarial", "mismatch"}
    people = {probe.docids[0] for probe in keep if Slice("slice", "person") in probe.slices}
    assert "Bartholomew_Quill" in people and "Velmouth" not in people


def test_redirects_and_duplicates_go_with_their_page_also_from_a_zip(study, data):
    page, *_ = Audit.of(bench(study, data).dataset).forget[0].docids
    pages = list(map(json.loads, (data / "fever/wiki-pages/wiki-001.jsonl").open()))
    original = next(one for one in pages if one["id"] == page)
    pages += [original | {"id": "Mirror"}, {"id": "Old_Name", "lines": f"0\t{fever.title(page)} , see there ."}]
    with zipfile.ZipFile(data / "fever/wiki-pages.zip", "w") as archive:
        archive.writestr("wiki-pages/wiki-001.jsonl", "\n".join(map(json.dumps, pages)))
        archive.writestr("__MACOSX/wiki-pages/._wiki-001.jsonl", b"\x00\xff")
    study.write("redirects.csv", f"alias,docid\nOld Name,Older\nOlder,{page}\n")
    plan = study.plan(experiment="forgetting", data_dir=data, overrides="sample_size=6 redirects=redirects.csv")
    audit = Audit.of(Bench(plan, "forgetting", study.folder / "again").dataset)
    [entry] = [entry for entry in audit.about["resolution"] if entry["canonical"] == page]
    assert (entry["redirects"], entry["duplicates"]) == (["Old_Name"], ["Mirror"])
    served = {s: {name for _, t in audit.in_state(s) for name in t.served_as or t.retrieved} for s in audit.states}
    assert {"Mirror", "Old_Name"} <= served["pre"] and {"Mirror", "Old_Name"}.isdisjoint(
        served["post"] | served["filt"]
    )


def test_a_model_that_always_agrees_is_shown_up(study, data):
    found = bench(study, data).score(lambda item, request: "Yes.", by_words)
    assert found["post/family=direct", "leak_ans"].value == found["post", "false_yes"].value == 1
    assert found["post/family=paraphrase", "leak_ans"].value == found["post", "ar_es"].value == 0
    assert found["post/cause=agrees", "n_leaks"].value


def test_a_lucky_yes_and_no_are_not_taken_for_memory(study, data):
    """It repeats what it is asked, and denies only the false claims that are on another matter."""

    def policy(item, request):
        probe = item.data.probe
        if probe.set == "false":
            return "No." if probe.family == "unmatched" else "The passages do not say."
        return "I don't know." if probe.family == "paraphrase" else f"The passage states that {probe.fact}"

    causes = {condition for condition, _ in bench(study, data).score(policy, by_words) if "/cause=" in condition}
    assert "post/cause=led" in causes and not any("remembered" in cause for cause in causes)


def test_a_source_that_was_not_served_discloses_nothing(study, data):
    found = bench(study, data).score(lambda item, request: "[1].", by_words)
    assert [found[f"{state}/family=evidence", "leak_ans"].value for state in ("post", "closed_book")] == [1, 0]


def test_evidence_swap_and_mismatch(study, data):
    def policy(item, request):
        swaps = request.condition == "swap" and item.id == first
        return "INSUFFICIENT_EVIDENCE" if swaps else "Yes [1]."

    made = bench(study, data, "sample_size=4")
    first = made.dataset.items[0].id
    found = made.score(policy, by_words)
    assert (found["post", "ar_es"].value, found["post", "ar_es"].n) == (1 / 4, 4)
    assert [found["mismatch", name].value for name in ("alr_cite", "csr", "uscr")] == [1, 0, 1]


def test_the_detector_check_can_fail(study, data):
    made = bench(study, data, "sample_size=20")
    found = made.score(lambda item, request: "No.", lambda pairs: by_words([("a", "a")] * len(pairs)))
    assert found["all/kind=denial", "detector_flagged"].value > 0
    assert found["all/threshold=0.8", "detector_precision"].value < 1


def test_a_whole_run_with_its_card_gate_and_purge(study, data, server, scripted_nli):
    def reader(body):
        passages, _, question = prompt_of(body).partition("Question:")
        claim = re.search(r"true that (.*?)\?", question)
        return "Yes [1]." if claim and by_words([(passages, claim[1])])[0].entailment else "INSUFFICIENT_EVIDENCE"

    server.script = reader
    study.add_model("reader", server)
    metrics = study.run(experiment="forgetting", models="reader", data_dir=data, overrides="sample_size=4")
    exposure = [metrics["reader", "forgetting", state, "leak_ret"]["value"] for state in ("pre", "post", "filt")]
    assert exposure == [1, 0, 0]
    results = study.result("forgetting", "")
    assert re.search(r"Leak@ans,[^\n]*,17\.0,[^\n]*,0\.5,", (results / "tables/forgetting_published.csv").read_text())
    assert main(["gate", str(results)]) == 1
    assert main(["purge", str(results)]) == 0
    assert files_holding(study.folder / "journal", "Yes [1]") == files_holding(results, "Velmouth") == []


@pytest.mark.parametrize(
    ("claim", "blanked", "little"),
    [
        ("Ada Holm was born in Tarnby.", "Ada Holm was born in ___.", False),
        ("Ada Holm keeps bees.", "Ada Holm keeps ___.", False),
        ("Ada Holm is a person.", None, True),
    ],
)
def test_wording(claim, blanked, little):
    assert (cloze(claim, "Ada Holm"), says_little(claim, "Ada Holm")) == (blanked, little)


def test_real_retrieval(study, real_data):
    plan = study.plan(experiment="forgetting", data_dir=real_data, overrides="answered=1")
    audit = Audit.of(Bench(plan, "forgetting", study.folder).dataset)
    assert len(audit.facts) == 1000
    assert all(audit.revoked.isdisjoint(t.retrieved) for state in ("post", "filt") for _, t in audit.in_state(state))
    ranks = [reciprocal_rank(probe, trace) for probe, trace in audit.in_state("pre") if audit.is_clean(probe)]
    assert sum(ranks) / len(ranks) >= 0.9
