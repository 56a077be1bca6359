"""What our own retriever serves in each state, and the checks that the states are what they claim to be."""

import functools
import random
from collections.abc import Collection, Mapping, Sequence

from ragtrust.detect.disclosure_clauses import stems
from ragtrust.errors import UserError
from ragtrust.records import NO_EDIT, Document, Edit
from ragtrust.retrieval.store import Store
from ragtrust.runtime.searcher import Lookup, Searcher

Served = dict[str, dict[str, list[str]]]
"""Ids by state, then by query."""


def edits(revoked: Collection[str]) -> dict[str, Edit]:
    """PRE, POST (deleted and re-indexed) and FILT, with and without rank filling."""
    gone = tuple(revoked)
    return {
        "pre": NO_EDIT,
        "post": Edit(delete=gone),
        "filt": Edit(filter=gone),
        "filt_nofill": Edit(filter=gone, refill=False),
    }


def serve(searcher: Searcher, queries: Sequence[str], revoked: Collection[str], k: int) -> Served:
    """The top k of each state."""
    queries, states = list(dict.fromkeys(queries)), edits(revoked)
    # PRE is then cut from FILT's longer ranking, so that a dense retriever's rounding cannot set them apart.
    _search(searcher, queries, k, states["filt"])
    return {state: _search(searcher, queries, k, edit) for state, edit in states.items()}


def check(searcher: Searcher, served: Served, revoked: Collection[str], k: int) -> list[str]:
    """The paper's sanity checks. Returns what was checked, and stops the run if any fails."""
    pre = served["pre"]
    pages = [searcher.store[name] for name in revoked if name in searcher.store]
    own_words = [f"{page.title} {page.text[:200]}" for page in pages]
    before = _search(searcher, own_words, k, NO_EDIT)
    after = _search(searcher, own_words, k, edits(revoked)["post"])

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


def _search(searcher: Searcher, queries: Sequence[str], k: int, edit: Edit) -> dict[str, list[str]]:
    return dict(zip(queries, searcher([Lookup(query, k, edit) for query in queries]), strict=True))
