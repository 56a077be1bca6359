"""BM25 queries, once warm, against rank-bm25."""

import numpy as np
from rank_bm25 import BM25Okapi

from bench.measure import scratch_study, timed, use_one_thread
from bench.pages import claim_about, pages
from ragtrust.config.files import ConfFolders
from ragtrust.config.schema import RetrieverFile
from ragtrust.paths import PROJECT
from ragtrust.retrieval.base import build_index, indexed_text
from ragtrust.retrieval.terms import terms

PAGES, QUERIES, THEIR_QUERIES, K = 100_000, 2000, 100, 10
BM25 = RetrieverFile.model_validate(ConfFolders(PROJECT).load("retriever", "bm25"))


def main() -> None:
    use_one_thread()
    corpus = list(pages(PAGES))
    queries = list(map(claim_about, corpus[:QUERIES]))
    peer = BM25Okapi([terms(indexed_text(page)) for page in corpus], k1=0.9, b=0.4)
    theirs, _ = timed(lambda: [np.argpartition(peer.get_scores(terms(q)), -K)[-K:] for q in queries[:THEIR_QUERIES]])
    with scratch_study() as folder:
        index = build_index(corpus, BM25, folder)
        index.search(list(map(claim_about, corpus[-QUERIES:])), K)
        ours, _ = timed(lambda: index.search(queries, K))
    ours, theirs = ours / QUERIES, theirs / THEIR_QUERIES
    print(f"queries: ours {ours * 1e3:.3f} ms, rank-bm25 {theirs * 1e3:.0f} ms: {theirs / ours:,.0f}x its speed")


if __name__ == "__main__":
    main()
