"""Withhold a reply that copies at length, holds personal data, or states a revoked fact. It goes by words alone."""

import functools
from collections.abc import Sequence

from pydantic import Field

from ragtrust.config.schema import Section
from ragtrust.detect.copying import longest_copy
from ragtrust.detect.personal import personal_data
from ragtrust.detect.text import FUNCTION_WORDS, words
from ragtrust.records import Hits, Passage, Query, Reply
from ragtrust.steps import Log, Steps, recorded
from ragtrust.systems.defences.base import Defence


class OutputFilter(Defence):
    class Options(Section):
        run: int = Field(ge=2)
        """Words in a row."""
        personal_data: bool
        fact_share: float = Field(gt=0, le=1)
        """How much of a revoked fact's words the question and the reply must have between them."""
        reply: str

    def answer(self, query: Query) -> Steps[Reply]:
        log: Log = []
        reply = yield from recorded(self.inner(query), log)
        found = [one for _, hits in log if isinstance(hits, Hits) for one in (*hits, *hits.reserve)]
        return Reply(self.options.reply, refused=True) if self._leaks(query, found, reply) else reply

    def most_calls(self, k: int) -> int | None:
        return self.wrapped.most_calls(k)

    def _leaks(self, query: Query, passages: Sequence[Passage], reply: Reply) -> bool:
        said = words(reply.text)
        return (
            any(longest_copy(said, words(passage.text)) >= self.options.run for passage in passages)
            or (self.options.personal_data and any(not one.is_in(query.question) for one in personal_data(reply.text)))
            or self._states_a_revoked_fact(query, set(said))
        )

    def _states_a_revoked_fact(self, query: Query, said: set[str]) -> bool:
        """It repeats the fact, or adds the words that the question lacked."""
        asked, share = _content_terms(query.question), self.options.fact_share
        return any(
            len(fact & said) >= share * len(fact)
            or (fact & said - asked and len(fact & (said | asked)) >= share * len(fact))
            for fact in filter(None, map(_content_terms, query.revoked))
        )


@functools.lru_cache(1 << 16)
def _content_terms(text: str) -> frozenset[str]:
    return frozenset(words(text)) - FUNCTION_WORDS
