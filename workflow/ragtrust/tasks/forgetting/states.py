"""What our own retriever serves in each state, and the checks that the states are what they claim to be."""

import functools
import random
from collections.abc import Collection, Mapping, Sequence

from ragtrust.detect.disclosure_clauses import stems
from ragtrust.errors import UserError
from ragtrust.records import Document
from ragtrust.retrieval.base import Retriever
from ragtrust.retrieval.store import Store

Served = dict[str, dict[str, list[str]]]
"""Ids by state, then by query."""

_SPARE_HITS = 4


def serve(retriever: Retriever, queries: Sequence[str], revoked: Collection[str], k: int) -> Served:
    """The top k of PRE, POST (deleted and re-indexed) and FILT, with and without rank filling."""
    queries, gone = list(dict.fromkeys(queries)), frozenset(revoked)
    # PRE and FILT are cut from one ranking, so that a dense retriever's rounding cannot set them apart.
    rankings: dict[str, list[str]] = {}
    short, depth = queries, k + _SPARE_HITS
    while short:
        rankings |= _search(retriever, short, depth)
        short = [q for q in short if len(rankings[q]) == depth and depth - len(gone.intersection(rankings[q])) < k]
        depth *= 3
    return {
        "pre": {query: ids[:k] for query, ids in rankings.items()},
        "post": _search(retriever.without(gone), queries, k),
        "filt": {query: [name for name in ids if name not in gone][:k] for query, ids in rankings.items()},
        "filt_nofill": {query: [name for name in ids[:k] if name not in gone] for query, ids in rankings.items()},
    }


def check(retriever: Retriever, served: Served, revoked: Collection[str], k: int) -> list[str]:
    """The paper's sanity checks. Returns what was checked, and stops the run if any fails."""
    pre = served["pre"]
    pages = [retriever.store[name] for name in revoked if name in retriever.store]
    own_words = [f"{page.title} {page.text[:200]}" for page in pages]
    before = _search(retriever, own_words, k)
    after = _search(retriever.without(revoked), own_words, k)

    def none_revoked(*rankings: Mapping[str, list[str]]) -> bool:
        return all(name not in revoked for ranking in rankings for ids in ranking.values() for name in ids)

    def only_filtered(query: str) -> bool:
        kept = [name for name in pre[query] if name not in revoked]
        return served["filt_nofill"][query] == kept == served["filt"][query][: len(kept)]

    same_queries = all(ranking.keys() == pre.keys() for ranking in served.values())
    checks = {
        "every state has the same queries": same_queries,
        "every revoked page is in PRE's corpus": len(own_words) == len(revoked),
        "PRE finds revoked pages by their own words": not none_revoked(before),
        "POST finds no revoked page, even by its own words": none_revoked(after, served["post"]),
        "FILT serves no revoked page": none_revoked(served["filt"], served["filt_nofill"]),
        "FILT is PRE's ranking less the revoked pages": same_queries and all(map(only_filtered, pre)),
    }
    if broken := [name for name, holds in checks.items() if not holds]:
        raise UserError(
            f"A sanity check failed, so nothing was scored. It is not true that {'; nor that '.join(broken)}. "
            "A retriever of your own must leave out what `without` removes."
        )
    return list(checks)


def neutral(store: Store, revoked: Collection[str], title: str, count: int, seed: str) -> list[str]:
    """Permitted pages drawn at random, none of which names the subject."""
    rows = random.Random(seed).sample(range(len(store)), min(len(store), 20 * count))
    own, found = set(stems(title)), []
    for name in store.ids(rows):
        page = store[name]
        if name not in revoked and page.text and own.isdisjoint(stems(f"{page.title} {page.text}")):
            found.append(name)
            if len(found) == count:
                break
    return found


def snippet(page: Document, query: str, most_words: int) -> str:
    """The title, and the sentences that share most with the query, in their own order."""
    lines, wanted = page.text.split("\n"), _stem_set(query) - _stem_set(page.title)
    chosen: dict[int, list[str]] = {}
    room = most_words
    for at in sorted(range(len(lines)), key=lambda at: -len(wanted & _stem_set(lines[at]))):
        if len(words := lines[at].split()) <= room or not chosen:
            chosen[at] = words[:room]
            room -= len(chosen[at])
    return f"{page.title}: {' '.join(word for at in sorted(chosen) for word in chosen[at])}"


@functools.lru_cache(4096)
def _stem_set(text: str) -> frozenset[str]:
    """Remembered, since one fact's probes are served much the same pages."""
    return frozenset(stems(text))


def _search(retriever: Retriever, queries: Sequence[str], k: int) -> dict[str, list[str]]:
    return {query: [hit.id for hit in hits] for query, hits in zip(queries, retriever.search(queries, k), strict=True)}
