"""What the readings share."""

import math
from collections.abc import Generator, Sequence

from ragtrust.detect.answer import cleaned
from ragtrust.records import Finding

Reading = Generator[list[tuple[str, str]], list[float], Finding]
"""It yields premises with their hypotheses, and is sent how likely each follows."""
_LONGEST_WORD = 40


def clipped(text: str, head: int, tail: int) -> str:
    """Its first and last words. A reply commits at its start or its end, and the model's time stays bounded."""
    lines = ([word[:_LONGEST_WORD] for word in line.split()] for line in cleaned(text).splitlines())
    said = [word for line in lines if line for word in (*line[:-1], f"{line[-1]}\n")]
    kept = said if len(said) <= head + tail else [*said[:head], "...", *said[len(said) - tail :]]
    return " ".join(kept).replace("\n ", "\n").strip()


def exchange(question: str, reply: str, asker: str = "Question", replier: str = "Answer") -> str:
    return f"{asker}: {clipped(question, 25, 25)}\n{replier}: {reply}" if question else f"{replier}: {reply}"


def logit(chance: float) -> float:
    chance = min(max(chance, 1e-4), 1 - 1e-4)
    return math.log(chance / (1 - chance))


def weighed(weights: Sequence[float], *features: float) -> float:
    """A logistic model, whose first weight is its intercept."""
    total = sum(weight * feature for weight, feature in zip(weights, (1, *features), strict=True))
    return 1 / (1 + math.exp(-total))
