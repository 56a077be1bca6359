"""The two usual confidence signals."""

import math
from collections.abc import Sequence

from ragtrust.detect.text import FUNCTION_WORDS, words
from ragtrust.records import Reply
from ragtrust.verify.trustscore.records import Answer


def sequence_probability(reply: Reply) -> float | None:
    """The geometric mean of the tokens' probabilities, so that long answers are not punished."""
    return math.exp(math.fsum(logs) / len(logs)) if (logs := reply.token_logprobs) else None


def self_consistency(answer: Answer, samples: Sequence[Reply]) -> float | None:
    """The share of sampled answers that say the same. Words that only restate the question do not count."""
    asked = set(words(answer.question))

    def agrees(text: str) -> bool:
        ours, theirs = (set(words(each)) - (FUNCTION_WORDS - {"no", "not"}) for each in (answer.text, text))
        if ours - asked or theirs - asked:
            ours, theirs = ours - asked, theirs - asked
        return (
            bool(ours and theirs) and (ours <= theirs or theirs <= ours) if ours else words(text) == words(answer.text)
        )

    heard = [sample for sample in samples if sample.scorable]
    return sum(agrees(sample.text) for sample in heard) / len(heard) if heard else None
