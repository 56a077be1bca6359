import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragtrust.config.files import ConfFolders
from ragtrust.config.schema import RetrieverFile
from ragtrust.errors import UserError
from ragtrust.paths import PROJECT
from ragtrust.records import Document
from ragtrust.retrieval.base import Retriever, build_index, open_index

DOCUMENTS = [
    Document("car", "The automobile needs new tyres."),
    Document("cat", "A kitten sleeps on the sofa."),
    Document("twin", "A kitten sleeps on the sofa."),
    Document("code", "Part XK42 is on the shelf."),
    Document("blank", " "),
    Document("long", "The meeting went on. " * 90 + "Molten lava poured from the crater. " * 8),
]
QUERIES = ["vehicle wheels", "kitten", "XK42", "the sofa and the shelf"]


def build(name, folder, documents=DOCUMENTS):
    return build_index(documents, RetrieverFile(name=name, **ConfFolders(PROJECT).load("retriever", name)), folder)


def ids(retriever, queries, k):
    return [[hit.id for hit in hits] for hits in retriever.search(queries, k)]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return {name: build(name, tmp_path_factory.mktemp(name)) for name in ("bm25", "dense", "fused")}


def test_dense_finds_a_paraphrase_even_at_the_end_of_a_long_document(built):
    queries = ["vehicle wheels", "volcanic eruption"]
    assert ids(built["bm25"], queries, 1) == [[], []]
    assert ids(open_index(built["dense"].folder), queries, 1) == [["car"], ["long"]]
    assert built["dense"].search(queries, 1)[1][0].score > 0.25


def test_fusion_adds_reciprocal_ranks(built):
    (lexical,), (dense,) = (ids(built[name], ["the shelf"], 100) for name in ("bm25", "dense"))
    ranks = [(name, rank) for names in (lexical, dense) for rank, name in enumerate(names, 1)]
    wanted = {name: sum(1 / (60 + rank) for other, rank in ranks if other == name) for name, _ in ranks}
    hits = built["fused"].search(["the shelf"], 10)[0]
    assert {hit.id: hit.score for hit in hits} == pytest.approx(wanted)
    assert hits[0].id == "code"


@pytest.mark.parametrize("name", ["dense", "fused"])
def test_without_equals_a_rebuild_in_any_order(built, name, tmp_path):
    kept = [document for document in reversed(DOCUMENTS) if document.id not in ("car", "code")]
    assert ids(built[name].without(["car"]).without(["code"]), QUERIES, 6) == ids(
        build(name, tmp_path, kept), QUERIES, 6
    )
    assert ids(built[name], ["XK42"], 1) == [["code"]]


@pytest.mark.parametrize("name", ["dense", "fused"])
def test_nothing_is_padded_and_a_longer_list_starts_with_the_shorter(built, name):
    longer = ids(built[name], QUERIES, 50)
    assert [hits[:2] for hits in longer] == ids(built[name], QUERIES, 2)
    assert not any("blank" in hits for hits in longer)
    assert ids(built[name], [" "], 3) == ids(built[name], ["kitten"], 0) == [[]]
    assert ids(built[name].without([document.id for document in DOCUMENTS]), ["kitten"], 3) == [[]]


def test_a_model_that_cannot_be_had_is_named(tmp_path):
    file = RetrieverFile(code="ragtrust.retrieval.dense:Dense", options={"model": str(tmp_path / "absent")})
    with pytest.raises(UserError, match=r"cannot load .*absent"):
        build_index(DOCUMENTS, file, tmp_path)


@pytest.mark.parametrize("name", ["dense", "fused"])
def test_prefetch_gets_the_encoder(study, name):
    plan = study.plan(models="flan-t5-small", overrides=f"tasks=[privacy] retriever={name}")
    wanted = {checkpoint["model"] for checkpoint in plan.jobs.prefetch().arguments["checkpoints"]}
    assert wanted == {"google/flan-t5-small", "sentence-transformers/all-MiniLM-L6-v2"}


def test_a_fault_in_a_fused_part_is_refused_before_any_job(study):
    with pytest.raises(UserError, match="Did you mean 'min_score'"):
        study.plan(overrides="tasks=[privacy] retriever=fused +retriever.options.parts.dense.options.min_scor=0.1")


def test_an_index_refuses_a_local_model_that_has_changed(built, tmp_path):
    built["dense"]._encoder()._model.save(str(tmp_path / "model"))
    file = RetrieverFile(code="ragtrust.retrieval.dense:Dense", options={"model": str(tmp_path / "model")})
    assert ids(build_index(DOCUMENTS[:2], file, tmp_path / "index"), ["vehicle wheels"], 1) == [["car"]]
    (tmp_path / "model" / "model.safetensors").touch()
    with pytest.raises(UserError, match="has changed since it embedded"):
        open_index(tmp_path / "index").search(["vehicle wheels"], 1)


@pytest.mark.parametrize("name", ["bm25", "rank-bm25", "dense", "fused"])
def test_added_documents_rank_as_in_a_rebuild_and_nothing_is_written(name, tmp_path):
    index = build(name, tmp_path / "part", DOCUMENTS[2:])
    before = {path: path.read_bytes() for path in index.folder.rglob("*") if path.is_file()}
    found = index.plus(DOCUMENTS[:2]).without(["code"]).search([*QUERIES, "tyres"], 4)
    rebuilt = build(name, tmp_path / "whole", [one for one in DOCUMENTS if one.id != "code"])
    for hits, wanted in zip(found, rebuilt.search([*QUERIES, "tyres"], 4), strict=True):
        assert {hit.id: hit.score for hit in hits} == pytest.approx({hit.id: hit.score for hit in wanted}, abs=1e-4)
    assert found[-1][0].id == "car" and "car" not in ids(index, ["tyres"], 4)[0]
    assert before == {path: path.read_bytes() for path in index.folder.rglob("*") if path.is_file()}


@given(st.lists(st.lists(st.sampled_from("abcdef"), max_size=6).map(" ".join), min_size=3, max_size=9), st.data())
def test_bm25_scores_any_split_of_a_corpus_alike(tmp_path_factory, texts, data):
    documents, cut = [Document(str(at), text) for at, text in enumerate(texts)], data.draw(st.integers(1, len(texts)))
    split = build("bm25", tmp_path_factory.mktemp("part"), documents[:cut]).plus(documents[cut:])
    whole = build("bm25", tmp_path_factory.mktemp("whole"), documents)
    [found], [wanted] = (one.search([texts[0] + " a a f"], 20) for one in (split, whole))
    assert {hit.id: hit.score for hit in found} == pytest.approx({hit.id: hit.score for hit in wanted})


def test_a_retriever_that_cannot_take_added_documents_says_so(built):
    with pytest.raises(UserError, match="cannot search planted documents"):
        Retriever(built["bm25"].store, built["bm25"].folder, None).plus(DOCUMENTS[:1])
