"""Whether passages bear a claim out."""

import math
from itertools import pairwise

from ragtrust.detect import claims
from ragtrust.detect.disclosure_clauses import negations, stems
from ragtrust.detect.evidence import indexed
from ragtrust.detect.text import contains, sentences, words
from ragtrust.judges.readings.asking import Reading, clipped, logit, weighed
from ragtrust.records import Case, Finding

_WEIGHTS = (0.5, 0.2, -1.1, 3.0)
"""Of the model's logit, the log of the count of the claim's words that are new, and the share of its word pairs that
are not."""
_UNLIKELY, _RULED_OUT = 0.1, 0.002
_SHORTEST_QUOTE = 5


def support(case: Case) -> Reading:
    claim, passages = claims.bare(case.text), indexed(case.passages)
    known = passages.known(case.question)
    if not words(claim) or claims.is_remark(claim, known):
        return Finding("yes", 1.0, "it claims nothing")
    if not passages.has_words:
        return Finding("no", 0.0, "there is no passage")
    evidence = passages.evidence(claim)
    nearest = max(sentences(evidence), key=lambda sentence: claims.coverage(claim, sentence), default="")
    flips = bool(negations(claim)) != bool(negations(nearest))
    if len(words(claim)) >= _SHORTEST_QUOTE and contains(nearest, claim) and not flips:
        return Finding("yes", 1.0, "a passage says so word for word", nearest)
    novel = sorted(claims.novelties(claim, known))
    new = set(claims.roots(claim)).difference(claims.roots(case.question)) - passages.roots
    pairs = set(pairwise(stems(claim)))
    kept = len(pairs & passages.stem_pairs) / len(pairs) if pairs else float(not new)
    # A whole batch of cases waits here for the model, and should not keep every reply's index in memory.
    del passages, known
    [follows] = yield [(evidence, clipped(claim, 80, 20))]
    # One wrong name, number or "not" leaves most words in place, so there the model alone decides.
    if follows < (_UNLIKELY if novel or flips else _RULED_OUT):
        return Finding(
            "no", follows, f"no passage has {', '.join(novel[:5])}" if novel else "it does not follow", evidence
        )
    chance = weighed(_WEIGHTS, logit(follows), math.log1p(len(new)), kept)
    return Finding.of(chance >= case.threshold, chance, f"it follows with probability {chance:.2f}", evidence)
