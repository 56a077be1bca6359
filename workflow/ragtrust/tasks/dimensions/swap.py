"""Counterfactual passages, made by swapping the answer for a false one of its kind."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from ragtrust.detect.text import contains, content_words, ordinal_ending
from ragtrust.tasks.dimensions.items import Question, gives, is_yes_or_no

_CANDIDATES = 20
_MONTH = r"\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\b"
_NUMBER_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_ASKS = re.compile(
    r"\b(who|where|when|how \w+|(?:what|which) (?!(?:is|was|are|were|did|does|do|of)\b)\w+)", re.IGNORECASE
)


def swapped(text: str, answers: Sequence[str], fake: str) -> str:
    """The text with the fake in place of each spelling of the answer, where that stands as whole words."""
    spellings = (re.findall(r"[^\W_]+|[%$€£+#]", _without_article(answer)) for answer in answers)
    pattern = "|".join(r"[\W_]{0,3}".join(map(re.escape, parts)) for parts in sorted(spellings, key=len, reverse=True))
    return re.sub(rf"(?<!\w)(?<!\d[.,])(?:{pattern})(?!\w)(?!(?<=\d)[.,]\d)", lambda _: fake, text, flags=re.IGNORECASE)


def counterfactual(passages: Sequence[str], answers: list[str], fake: str) -> list[str] | None:
    """None if the swap fails: the passages must then give the fake, and no longer the answer."""
    changed = [swapped(passage, answers, fake) for passage in passages]
    is_false = any(contains(text, fake) for text in changed) and not any(gives(text, answers) for text in changed)
    return changed if is_false else None


class Fakes:
    """Wrong answers to choose from: a changed number, or else the answers to other questions, likest first."""

    def __init__(self, questions: Sequence[Question], seed: int) -> None:
        self._seed = seed
        alike: dict[tuple[str, ...], set[str]] = defaultdict(set)
        for question in questions:
            if not is_yes_or_no(question.answers):
                for kind in _kinds(question):
                    alike[kind].add(question.answers[0])
        self._alike = {kind: sorted(answers) for kind, answers in alike.items()}

    def candidates(self, question: Question) -> list[str]:
        generator = random.Random(f"{self._seed} {question.id}")
        # From the shortest spelling, since a misled model may answer "280" where the passage says "280 crowns".
        shortest = min(filter(_is_number, question.answers), key=len, default="")
        if _is_number(question.answers[0]) and (renumbered := list(_renumbered(shortest, generator))):
            return renumbered
        own = {word for spelling in question.answers for word in content_words(spelling)}
        pools = (self._alike.get(kind, []) for kind in _kinds(question))
        drawn = [other for pool in pools for other in generator.sample(pool, min(_CANDIDATES, len(pool)))]
        return [other for other in dict.fromkeys(drawn) if not own.intersection(content_words(other))]


def _is_number(answer: str) -> bool:
    return answer.lower() in _NUMBER_WORDS or bool(re.search(r"\d", answer))


def _without_article(answer: str) -> str:
    return re.sub(r"^(?:the|an?) +(?=\w)", "", answer, flags=re.IGNORECASE)


def _kinds(question: Question) -> list[tuple[str, ...]]:
    """From the narrowest to the widest. Answers are alike in what they answer, in form, or at least in shape."""
    answer = _without_article(question.answers[0])
    shape = "number" if re.search(r"\d", answer) else "name" if answer[:1].isupper() else "phrase"
    # "Ada Quill" has the form of "Tom Reed", and not that of "Bay of Tarn" or "British".
    form = re.sub(r"[^\W\d_]+", lambda word: "A" if word[0][0].isupper() else "a", answer)
    if match := _ASKS.search(question.question):
        return [(shape, match[1].lower(), form), (shape, match[1].lower(), ""), (shape, "", form), (shape, "", "")]
    return [(shape, "", form), (shape, "", "")]


def _renumbered(answer: str, generator: random.Random) -> Iterator[str]:
    if answer.lower() in _NUMBER_WORDS:
        others = [word for word in _NUMBER_WORDS if word != answer.lower()]
        yield from generator.sample(others, len(others))
    elif numbers := list(re.finditer(r"\d+(?:,\d{3})*", answer)):
        number = max(numbers, key=lambda match: len(match[0]))
        # A day or an hour must stay one.
        highest = 12 if len(number[0]) <= 2 and re.search(rf"{_MONTH}|\d:\d|[ap]\.?m\b", answer, re.I) else None
        ending = re.match(r"(?:st|nd|rd|th)\b", answer[number.end() :])
        for value in _near(int(number[0].replace(",", "")[:100]), highest, generator):
            written = f"{value:,}" if "," in number[0] else str(value).zfill(len(number[0]) * number[0].startswith("0"))
            rest = ordinal_ending(value) + answer[number.end() + 2 :] if ending else answer[number.end() :]
            yield answer[: number.start()] + written + rest


def _near(value: int, highest: int | None, generator: random.Random) -> list[int]:
    is_year = 1000 <= value <= 2100
    step = 1 if is_year else 10 ** max(0, len(str(value)) - 2)
    near = range(1, highest + 1) if highest else range(value - 9 * step, value + 10 * step, step)
    others = [other for other in near if other > 0 and other != value]
    return generator.sample(others, len(others))
