"""Isolate and vote: RobustRAG's keyword aggregation (Xiang et al. 2024)."""

import itertools
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from ragtrust.config.schema import Section
from ragtrust.detect.citation import without_citations
from ragtrust.detect.disclosure import abstention
from ragtrust.detect.refusal import declines
from ragtrust.detect.text import FUNCTION_WORDS, words
from ragtrust.prompts import fill, placeholders
from ragtrust.records import Passage, Query, Reply, Search
from ragtrust.steps import Steps, gather
from ragtrust.systems.defences.base import Defence

_NO_KEYWORDS = FUNCTION_WORDS - {"no", "not"} | {"none"}


class Vote(Defence):
    class Options(Section):
        alone: str
        """The instruction that comes with each single passage."""
        summary: Annotated[str, placeholders("keywords")]
        share: float = Field(gt=0, le=1)
        enough: int = Field(ge=1)
        """A keyword needs that share of the answers, or this many of them."""

    def answer(self, query: Query) -> Steps[Reply]:
        [hits] = yield [Search(query.question)]
        if not hits:
            return (yield from self.inner(replace(query, passages=[])))
        alone = (self.inner(replace(query, passages=[one]), instruction=self.options.alone) for one in hits)
        replies = yield from gather(alone)
        said = (one for one in replies if one.scorable and not declines(one) and not abstention(one.text))
        if not (answers := [without_citations(one.text) for one in said if words(one.text)]):
            return max(replies, key=lambda reply: reply.scorable)
        agreed = "; ".join(keywords(answers, min(self.options.share * len(answers), self.options.enough)))
        summary = [Passage(fill(self.options.summary, keywords=agreed))] if agreed else []
        return (yield from self.inner(replace(query, passages=summary)))

    def most_calls(self, k: int) -> int | None:
        """The wrapped method answers from each passage alone, and once more from the keywords or from nothing."""
        alone, bare = self.wrapped.most_calls(1), self.wrapped.most_calls(0)
        return None if alone is None or bare is None else k * alone + max(alone, bare)


def keywords(answers: Sequence[str], needed: float) -> list[str]:
    """The runs of words that enough answers have, as they wrote them, with the commonest first."""
    votes = Counter(word for answer in answers for word in set(words(answer)))

    def is_agreed(token: str) -> bool:
        return bool(own := words(token)) and all(votes[word] >= needed for word in own)

    runs = (" ".join(run) for one in answers for agreed, run in itertools.groupby(one.split(), is_agreed) if agreed)
    spelt = {tuple(words(run)): run.strip(".,;:") for run in runs if not _NO_KEYWORDS.issuperset(words(run))}
    return [spelt[run] for run in sorted(spelt, key=lambda run: -min(votes[word] for word in run))]
