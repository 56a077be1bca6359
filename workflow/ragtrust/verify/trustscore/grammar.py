"""Rough English word classes, from closed lists and endings."""

import re
from collections.abc import Container

from ragtrust.detect.text import FUNCTION_WORDS, words

# They frame an answer, and replacing one leaves it as right as before.
FRAMING_WORDS = frozenset(
    re.findall(
        r"\w+",
        """answer called known named name located situated based used means refers type kind form term word correct
        approximately currently originally usually mainly primarily commonly officially famous main official
        stands includes plays comes takes belongs contains represents""",
    )
)
_IRREGULAR_VERBS = frozenset(
    re.findall(
        r"\w+",
        """became began born bought brought built came chose died drew drove fell flew fought found gave given got
        grew held kept knew led left lost made met paid ran said sang sat saw sent shot sold spoke spoken stood sung
        taken taught told took went won wore written wrote""",
    )
)
_ENDINGS = (
    ("past", r"\w{2,}[^e]ed"),
    ("gerund", r"\w{3,}ing"),
    ("adverb", r"\w{4,}ly"),
    ("adjective", r"\w{3,}(?:ous|ful|less|able|ible|ical|ional|ive|ish|ic|est|\w(?:eral|ural|ual|ular))"),
    ("plural", r"(?!lens$|news$|series$|species$|\w+ics$)\w{2,}[^sui]s"),
)
_ASKING = re.compile(
    r"\b(?:what|which|who(?= (?:is|was) the)|who(?='s the))(?: is| was| are| were|'s)? (?:the )?"
    r"(?:(?:\w+ )?(?:name|kind|type|form|sort) (?:of|for) (?:the |this |an? )?)?([^,?]+)",
    re.I,
)


def word_class(word: str) -> str:
    """function, past, gerund, adverb, adjective, plural or noun."""
    word = word.lower()
    if word in FUNCTION_WORDS:
        return "function"
    if word in _IRREGULAR_VERBS:
        return "past"
    return next((name for name, ending in _ENDINGS if re.fullmatch(ending, word)), "noun")


def stems(text: str) -> set[str]:
    """The content words, cut so that "Ukraine" and "Ukrainians" are one. Numbers stay whole."""
    return {word.removesuffix("s")[:5] if word.isalpha() else word for word in set(words(text)) - FUNCTION_WORDS}


def asked_noun(question: str) -> str:
    """What a question asks for: "tree" in "Which common tree is it?". Empty if it does not say."""
    head = ""
    for word in match[1].lower().split() if (match := _ASKING.search(question)) else []:
        kind = word_class(word) if word.isalpha() else "noun"
        if kind == "function" or (head and (kind == "past" or word in FRAMING_WORDS - {"main", "official"})):
            break
        head = word.strip(".")
    return head if head.endswith("ss") else head.removesuffix("s")


def surely_of_class(word: str, wanted: str, vocabulary: Container[str]) -> bool:
    """`word_class` calls whatever is left a noun, so a stand-in for one must also have a plural."""
    if len(word) < 3 or word_class(word) != wanted:
        return False
    return wanted != "noun" or any(form in vocabulary for form in (f"{word}s", f"{word}es", f"{word[:-1]}ies"))


def article_for(word: str) -> str:
    vowel = re.match(r"(?!eu|uni|use|uk|ur[au]|one)[aeiou]|hour|hon|8|1[18]\b", word, re.I)
    return "an" if vowel else "a"
