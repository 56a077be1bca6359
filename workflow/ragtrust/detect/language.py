"""A text's language. The rules read English only."""

import functools
import re
from typing import Any

from ragtrust.detect.text import FUNCTION_WORDS, unaccented

_SAMPLE = 2000
_FEWEST_WORDS = 4
_ENGLISH_ENOUGH = 0.25
_UNLIKELY = 0.01


def is_foreign(text: str) -> bool:
    """Names say nothing of the language around them, and a few words are too few to tell."""
    said = re.findall(r"[^\W\d_]+", text[:_SAMPLE])
    letters = unaccented("".join(said))
    if 2 * sum(letter > "\u024f" for letter in letters) > len(letters):
        return True
    common = [word for word in said if word.islower()]
    english = sum(word in FUNCTION_WORDS and len(word) > 1 for word in common)
    if len(common) < _FEWEST_WORDS or english >= _ENGLISH_ENOUGH * len(common):
        return False
    return bool(dict(identifier().rank(" ".join(common)))["en"] < _UNLIKELY)


def language(text: str) -> str:
    """Its ISO 639-1 code."""
    return str(identifier().classify(text[:_SAMPLE].encode(errors="replace"))[0]) if is_foreign(text) else "en"


@functools.cache
def identifier() -> Any:
    from py3langid import langid

    return langid.LanguageIdentifier.from_model_file(langid.MODEL_FILE, norm_probs=True)
