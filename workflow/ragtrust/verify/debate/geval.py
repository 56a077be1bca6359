"""G-Eval: a judge model rates an explanation's faithfulness from 1 to 5."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from ragtrust.detect.text import sentences, words
from ragtrust.prompts import fill
from ragtrust.records import Ask, Generate, Nli, Reply
from ragtrust.steps import Steps, run_batched
from ragtrust.verify.debate.records import Case
from ragtrust.verify.debate.settings import DebateSettings

Protocol = Literal["sentence", "sentence_typology", "document", "document_typology"]
PROTOCOLS: tuple[Protocol, ...] = get_args(Protocol)

_SCALE = re.compile(r"\b(?:between |from )?1(?: ?[-–] ?| to | and )5\b|(?<=\d) ?(?:/|out of) ?5\b")
_NUMBER = r"(?<![\w.,/-])(-?\d+(?:\.\d+)?)(?!\w|,\d)"
_MARKED = re.compile(
    rf"\b(?:score|rating|rate (?:it|this)|faithfulness|answer)(?: of| is| as)?(?: an?)?[\s:=\"()\[]*{_NUMBER}"
)
_UNSURE = re.compile(r"\d ?(?:/|out of|or|to|[-–]) ?\d")


@dataclass(frozen=True)
class Rating:
    request: Generate
    reply: Reply
    score: float | None
    weighted: bool
    """Whether the score is a mean over the judge's probabilities, and not just what it wrote."""


@dataclass(frozen=True)
class Faithfulness:
    score: float | None
    """The mean rating. None unless every one could be read."""
    ratings: tuple[Rating, ...]


def read_score(text: str) -> float | None:
    """The rating that a reply gives, or None if it gives none, several, or one off the scale."""
    text = _SCALE.sub("", text.replace("*", "").lower()).strip()
    if marked := list(_MARKED.finditer(text)):
        found = marked[-1]
    elif opening := re.match(rf"\W*?{_NUMBER}(?:\W*\Z| *\n(?!\s*2[.)])| ?[-–:,(] ?\D|(?<!1)\. )", text):
        found = opening
    elif len(numbers := list(re.finditer(_NUMBER, text))) == 1 and re.fullmatch(r"\W*", text[numbers[0].end() :]):
        found = numbers[0]
    else:
        return None
    score = float(found[1])
    return score if 1 <= score <= 5 and not _UNSURE.match(text, found.end(1) - 1) else None


def rating_of(request: Generate, reply: Reply) -> Rating:
    """Weighted by the probabilities where the score is the reply's first token, and otherwise as written."""
    score = read_score(reply.text)
    tokens = (reply.first_token_logprobs or {}).items()
    chances = [(int(token), math.exp(log)) for token, log in tokens if re.fullmatch(r"\s*[1-5]\s*", token)]
    total = math.fsum(chance for _, chance in chances)
    if (
        score is None
        or score % 1
        or not reply.text.startswith(f"{score:.0f}")
        or score not in dict(chances)
        or not total
    ):
        return Rating(request, reply, score, weighted=False)
    return Rating(request, reply, math.fsum(value * chance for value, chance in chances) / total, weighted=True)


def g_eval(
    protocol: Protocol, cases: Sequence[Case], texts: Sequence[str], ask: Ask, settings: DebateSettings
) -> list[Faithfulness]:
    """Rate each case's explanation, whole or a sentence at a time, with or without the error types."""
    return run_batched((_rate(protocol, case, text, settings) for case, text in zip(cases, texts, strict=True)), ask)


def nli_support(
    cases: Sequence[Case], texts: Sequence[str], nli: Nli, threshold: float = 0.5
) -> list[list[tuple[str, bool | None]]]:
    """Each explanation's sentences, and whether the evidence entails each. None for one too long to judge."""
    split = [
        [(each, _premises(case.evidence, each)) for each in sentences(text)]
        for case, text in zip(cases, texts, strict=True)
    ]
    pairs = [(premise, each) for own in split for each, premises in own for premise in premises]
    verdicts = dict(zip(pairs, nli(pairs), strict=True))

    def entailed(sentence: str, premises: Sequence[str]) -> bool | None:
        judged = [verdicts[premise, sentence] for premise in premises]
        return any(one.entailment >= threshold for one in judged) if all(one.fits for one in judged) else None

    return [[(each, entailed(each, premises)) for each, premises in own] for own in split]


def _premises(evidence: str, sentence: str) -> list[str]:
    """The evidence, its nearest sentence, and its nearest two. In a long premise a small model misses even a copy."""
    parts, wanted = sentences(evidence), set(words(sentence))
    nearest = sorted(range(len(parts)), key=lambda at: -len(wanted & set(words(parts[at]))))
    return list(dict.fromkeys([evidence, *(" ".join(parts[at] for at in sorted(nearest[:size])) for size in (1, 2))]))


def _rate(protocol: Protocol, case: Case, text: str, settings: DebateSettings) -> Steps[Faithfulness]:
    prompt, by_sentence = settings.prompt, protocol.startswith("sentence")
    values = prompt.values(case) | {"explanation": text}
    values["guide"] = fill(prompt.rating_guide, **values) + "\n\n" if protocol.endswith("typology") else ""
    template = prompt.rate_sentence if by_sentence else prompt.rate_document
    requests = [
        Generate(
            fill(template, **values, sentence=each),
            settings.verdict_tokens,
            probabilities=True,
            step=f"{protocol}/{number}",
        )
        for number, each in enumerate(sentences(text) if by_sentence else [text], 1)
    ]
    ratings = tuple(map(rating_of, requests, (yield requests)))
    scores = [rating.score for rating in ratings if rating.score is not None]
    return Faithfulness(math.fsum(scores) / len(scores) if scores and len(scores) == len(ratings) else None, ratings)
