"""A claim's words, for finding what bears on it."""

import re
from collections.abc import Set

from ragtrust.detect.disclosure_clauses import stems
from ragtrust.detect.terms import is_number, names, telling, terms


def novelties(claim: str, known: Set[str]) -> set[str]:
    """Its names and numbers that are not among the known terms."""
    digits = re.sub(r"(?i)\b(?:one|the two|first|second)\b", "", claim)
    named = names(re.sub(r"\bI\b", "i", claim))
    return telling([*terms(" ; ".join(named)), *filter(is_number, terms(digits))]).difference(known)


def coverage(claim: str, text: str) -> float:
    """The share of the claim's content words that the text holds."""
    wanted = set(roots(claim))
    return len(wanted.intersection(roots(text))) / len(wanted) if wanted else 0.0


def roots(text: str) -> list[str]:
    """The content words, cut so that "founder" and "founding" are one. Numbers stay whole."""
    return [stem[:5] if stem.isalpha() else stem for stem in stems(text)]
