"""The audit's whole retrieval for three states, against default bm25s: two builds and three searches."""

from collections.abc import Sequence

import bm25s

from bench.measure import scratch_study, timed, use_one_thread
from bench.pages import claim_about, pages
from bench.queries import BM25, K
from ragtrust.retrieval.base import build_index, indexed_text, open_index
from ragtrust.runtime.searcher import Searcher
from ragtrust.tasks.forgetting.states import serve

PAGES, QUERIES, REVOKED = 1_000_000, 2000, 300


def with_bm25s(texts: Sequence[str], queries: Sequence[str]) -> None:
    """The pages are tokenised once, and the revoked ones come first."""
    tokens = bm25s.tokenize(list(texts), show_progress=False)
    asked = bm25s.tokenize(list(queries), return_ids=False, show_progress=False)
    for ids, depths in ((tokens.ids, (K, 3 * K)), (tokens.ids[REVOKED:], (K,))):
        index = bm25s.BM25(k1=0.9, b=0.4)
        index.index(bm25s.tokenization.Tokenized(ids, dict(tokens.vocab)), show_progress=False)
        for depth in depths:
            index.retrieve(asked, k=depth, show_progress=False)


def main() -> None:
    use_one_thread()
    corpus = list(pages(PAGES))
    queries, revoked = list(map(claim_about, corpus[:QUERIES])), {page.id for page in corpus[:REVOKED]}
    with scratch_study() as folder:
        ours, _ = timed(lambda: serve(Searcher(build_index(corpus, BM25, folder / "pre").folder), queries, revoked, K))
        post = open_index(folder / "pre").without(revoked).search(queries, K)
        rebuilt = build_index(corpus[REVOKED:], BM25, folder / "post").search(queries, K)
    equal = sum(hits == others for hits, others in zip(post, rebuilt, strict=True))
    texts = list(map(indexed_text, corpus))
    theirs, _ = timed(lambda: with_bm25s(texts, queries))
    print(
        f"audit_retrieval: ours {ours:.1f} s, bm25s {theirs:.1f} s: {theirs / ours:.1f}x its speed; "
        f"POST's ids and scores equal a rebuild's for {equal} of {QUERIES} queries"
    )


if __name__ == "__main__":
    main()
