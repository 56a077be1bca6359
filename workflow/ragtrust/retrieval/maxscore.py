"""The inner loops of a BM25 search, compiled by numba on first use and then cached."""

import heapq
from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray

Array = NDArray[Any]
_compiled = njit(cache=True, nogil=True, error_model="numpy")
_ROUNDING = 1e-9
_SEEDS_A_HIT = 3
_SCAN_BELOW = 8
"""With fewer postings than this for each document, reading them all is quicker than looking each up."""


@_compiled
def frequencies(spans: Array, rows: Array, removed: Array) -> Array:
    """In how many documents each term occurs, without the removed ones. Both kinds of rows are sorted."""
    found = np.empty(len(spans), dtype=np.int64)
    for term in range(len(spans)):
        at, end = spans[term]
        found[term] = end - at
        for row in removed:
            at = _seek(rows, at, end, row)
            if at == end:
                break
            found[term] -= rows[at] == row
    return found


@_compiled
def contenders(
    spans: Array, weights: Array, k: int, rows: Array, counts: Array, saturation: Array, window: int
) -> tuple[Array, Array]:
    """The rows and scores of some documents, among them a query's best k and those tied with them.

    MaxScore, which is exact, over `window` rows at a time. The terms come heaviest first, and no document gains more
    from one than its weight. The last terms, which together cannot reach the floor of the top k, only add to the
    documents that have an earlier one. Scores are summed in the terms' order, so that equal documents tie exactly.
    """
    still_to_gain = np.cumsum(weights[::-1])[::-1]
    cursors, ends = spans[:, 0].copy(), spans[:, 1]
    floor, best = _first_floor(spans, weights, k, rows, counts, saturation), [0.0] * k
    totals, seen = np.zeros(window), np.empty(window + 1, dtype=np.uint32)
    found_rows, found_scores = [], []
    while True:
        essential, first = 0, len(saturation)
        while essential < len(weights) and still_to_gain[essential] + _ROUNDING >= floor:
            if cursors[essential] < ends[essential]:
                first = min(first, rows[cursors[essential]])
            essential += 1
        if first == len(saturation):
            break
        size, nearby = 0, saturation[first : first + window]
        for term in range(len(weights)):
            if term >= essential:
                size = _keep(seen[:size], totals, floor - still_to_gain[term] - _ROUNDING)
                if not size:
                    break
            start = _seek(rows, cursors[term], ends[term], first)
            cursors[term] = end = _seek(rows, start, ends[term], first + window)
            own_rows, own_counts, weight = rows[start:end], counts[start:end], weights[term]
            if term < essential:
                size = _add_all(own_rows, own_counts, weight, first, nearby, totals, seen, size)
            elif end - start < _SCAN_BELOW * size:
                _add_to_seen(own_rows, own_counts, weight, first, nearby, totals)
            else:
                _look_up(own_rows, own_counts, weight, first, nearby, totals, seen[:size])
        for place in seen[:size]:
            score, totals[place] = totals[place], 0
            if score >= floor:
                found_rows.append(first + place)
                found_scores.append(score)
                heapq.heappushpop(best, score)
                floor = max(floor, best[0])
    return np.array(found_rows), np.array(found_scores)


@_compiled
def _first_floor(spans: Array, weights: Array, k: int, rows: Array, counts: Array, saturation: Array) -> float:
    """A score that k documents reach, from a few with the rarest terms, which are likely to be among the best."""
    best, wanted = [0.0] * k, _SEEDS_A_HIT * k
    for source in range(len(weights)):
        start, end = spans[source]
        seeds, cursors = rows[start : min(end, start + wanted)], spans[:, 0].copy()
        wanted -= len(seeds)
        for row in seeds:
            score = 0.0
            for term in range(len(weights)):
                cursors[term] = at = _seek(rows, cursors[term], spans[term, 1], row)
                if at < spans[term, 1] and rows[at] == row:
                    if term < source:  # It was a seed of that term.
                        break
                    score += _gain(weights[term], counts[at], saturation[row])
            heapq.heappushpop(best, score)
    return best[0]


# The next four work within one window, whose rows start at `first`. They avoid branches, which
# would be mispredicted, and signed indexes, which numba checks for wrapping.


@_compiled
def _add_all(
    rows: Array, counts: Array, weight: float, first: int, nearby: Array, totals: Array, seen: Array, size: int
) -> int:
    for at in range(len(rows)):
        place = np.uint32(rows[at] - first)
        gain = _gain(weight, counts[at], nearby[place])
        seen[np.uint32(size)] = place
        size += (totals[place] == 0) & (gain > 0)
        totals[place] += gain
    return size


@_compiled
def _add_to_seen(rows: Array, counts: Array, weight: float, first: int, nearby: Array, totals: Array) -> None:
    for at in range(len(rows)):
        place = np.uint32(rows[at] - first)
        if totals[place] > 0:
            totals[place] += _gain(weight, counts[at], nearby[place])


@_compiled
def _look_up(rows: Array, counts: Array, weight: float, first: int, nearby: Array, totals: Array, seen: Array) -> None:
    for place in seen:
        at, left = np.uint32(0), len(rows)
        while left > 1:
            half = left >> 1
            at = np.uint32(at + half * (rows[np.uint32(at + half)] <= first + place))
            left -= half
        if rows[at] == first + place:
            totals[place] += _gain(weight, counts[at], nearby[place])


@_compiled
def _keep(seen: Array, totals: Array, least: float) -> int:
    kept = 0
    for place in seen:
        stays = totals[place] >= least
        seen[np.uint32(kept)] = place
        totals[place] *= stays
        kept += stays
    return kept


@_compiled
def _gain(weight: float, count: int, saturation: float) -> float:
    return weight * (count / (count + saturation))


@_compiled
def _seek(rows: Array, low: int, high: int, row: int) -> int:
    """The first place from `low` on that holds this row or a later one. Quick when that is near."""
    step = 1
    while low + step < high and rows[low + step] < row:
        low += step
        step *= 2
    high = min(high, low + step)
    while low < high:
        middle = (low + high) >> 1
        if rows[middle] < row:
            low = middle + 1
        else:
            high = middle
    return low
