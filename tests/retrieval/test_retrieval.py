import random
import tempfile
from pathlib import Path

import bm25s
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragtrust.config.files import ConfFolders
from ragtrust.config.schema import RetrieverFile
from ragtrust.errors import UserError
from ragtrust.paths import PROJECT
from ragtrust.records import Document
from ragtrust.retrieval import bm25
from ragtrust.retrieval.base import build_index, open_index
from ragtrust.retrieval.terms import terms, terms_of_format_1

TEXTS = st.lists(st.sampled_from(["the"] * 6 + ["of"] * 3 + list("abcdefg")), max_size=9).map(" ".join)
both = pytest.mark.parametrize("name", ["bm25", "rank-bm25"])


def index(texts, folder, name="bm25"):
    named = texts if isinstance(texts, dict) else {str(at): text for at, text in enumerate(texts)}
    file = RetrieverFile(name=name, **ConfFolders(PROJECT).load("retriever", name))
    return build_index((Document(*pair) for pair in named.items()), file, Path(folder))


@both
def test_a_term_in_half_the_documents_still_scores(name, tmp_path):
    [[hit]] = index(["amber fox", "blue owl"], tmp_path, name).search(["fox"], 5)
    assert hit.id == "0"
    assert hit.score > 0


@both
@pytest.mark.parametrize("texts", [["amber fox", ""], ["", " "], []])
def test_no_match_gives_no_hits(name, texts, tmp_path):
    assert index(texts, tmp_path, name).search(["zzzz", ""], 5) == [[], []]


@both
def test_ties_do_not_depend_on_the_input_order(name, tmp_path):
    texts = {f"page{n}": "amber fox" for n in range(9)}
    forward = index(texts, tmp_path / "a", name).search(["fox"], 4)
    assert forward == index(dict(reversed(texts.items())), tmp_path / "b", name).search(["fox"], 4)
    assert [hit.id for hit in forward[0]] != list(texts)[:4]


def test_composed_and_decomposed_accents_match(tmp_path):
    assert index(["Zo\u00eb Bay", "Other"], tmp_path).search(["Zoe\u0308"], 1)[0][0].id == "0"


@both
@given(texts=st.lists(TEXTS.filter(bool), min_size=1, max_size=25), query=TEXTS.filter(bool), k=st.integers(1, 6))
def test_scores_equal_bm25s(name, texts, query, k):
    reference = bm25s.BM25(k1=0.9, b=0.4, method="lucene", dtype="float64")
    reference.index([terms(text) for text in texts], show_progress=False)
    expected = reference.get_scores(terms(query))
    with tempfile.TemporaryDirectory() as folder:
        [hits] = index(texts, folder, name).search([query], k)
    assert [hit.score for hit in hits] == pytest.approx(sorted(expected[expected > 0], reverse=True)[:k], rel=1e-5)
    assert [hit.score for hit in hits] == pytest.approx([expected[int(hit.id)] for hit in hits], rel=1e-5)


@both
@given(texts=st.lists(TEXTS, max_size=20), query=TEXTS, gone=st.sets(st.integers(0, 20).map(str)))
def test_deleting_equals_a_rebuild(name, texts, query, gone):
    kept = {str(at): text for at, text in enumerate(texts) if str(at) not in gone}
    with tempfile.TemporaryDirectory() as folder:
        deleted = index(texts, Path(folder, "all"), name).without(gone).search([query], 5)
        assert deleted == index(kept, Path(folder, "kept"), name).search([query], 5)


@given(
    texts=st.lists(TEXTS, min_size=20, max_size=120),
    queries=st.lists(TEXTS, max_size=7),
    gone=st.sets(st.integers(0, 60).map(str)),
    k=st.integers(1, 5),
    window=st.sampled_from([1, 3, 16, 1000]),
)
def test_pruning_windows_and_threads_change_no_hit(texts, queries, gone, k, window):
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        built = index(texts, folder).without(gone)
        unpruned = [hits[:k] for hits in built.search(queries, 10**9)]
        patch.setattr(bm25, "_WINDOW", window)
        patch.setattr(bm25, "_QUERIES_A_THREAD", 2)
        assert built.search(queries, k) == unpruned


def test_a_large_corpus_ranks_as_when_every_document_is_scored(tmp_path, monkeypatch):
    monkeypatch.setattr(bm25, "_WINDOW", 256)
    draw = random.Random(0)
    texts = [" ".join(f"w{int(500 ** draw.random())}" for _ in range(draw.randint(3, 30))) for _ in range(2000)]
    ours, whole = (index(texts, tmp_path / name, name).search(texts[:150], 5) for name in ("bm25", "rank-bm25"))
    assert [[hit.score for hit in hits] for hits in ours] == [pytest.approx([hit.score for hit in h]) for h in whole]


def test_building_in_blocks_changes_nothing(tmp_path, monkeypatch):
    texts = [f"w{n % 7} w{n % 3} w{n}" for n in range(50)]
    whole = index(texts, tmp_path / "a").search(["w1 w2 w40"], 50)
    monkeypatch.setattr(bm25, "_BLOCK", 8)
    assert index(texts, tmp_path / "b").search(["w1 w2 w40"], 50) == whole


def test_a_repeated_id_is_refused(tmp_path):
    file = RetrieverFile(code="ragtrust.retrieval.bm25:SparseBm25")
    with pytest.raises(UserError, match="'a'"):
        build_index([Document("a", "x"), Document("b", "y"), Document("a", "z")], file, tmp_path)
    with pytest.raises(UserError, match="not a whole index"):
        open_index(tmp_path)


@given(st.text(st.characters(max_codepoint=127)))
def test_the_quick_path_for_ascii_finds_the_same_words(text):
    assert [*terms(text), "e"] == terms(f"{text} é")


@both
def test_chinese_japanese_and_words_without_their_accents_are_found(name, tmp_path):
    texts = [
        "北京是中国的首都，人口很多。",
        "東京タワーは1958年に完成した。",
        "Zürich lies on a lake.",
        "Große Straße",
        "мой",
    ]
    queries = ["中国的首都在哪里", "タワーの完成はいつ", "Zurich", "STRASSE", "1958", "мои"]
    hits = index(texts, tmp_path, name).search(queries, 1)
    assert [[hit.id for hit in own] for own in hits] == [["0"], ["1"], ["2"], ["3"], ["1"], []]


def test_an_index_of_format_1_is_searched_with_its_own_terms(tmp_path, monkeypatch):
    with monkeypatch.context() as released:
        released.setattr(bm25, "terms", terms_of_format_1)
        index(["Zürich", "Bern"], tmp_path)
    (tmp_path / "bm25_format_2").unlink()
    assert [hit.id for hit in open_index(tmp_path).search(["Zürich"], 1)[0]] == ["0"]
