"""Withhold a reply that copies at length, holds personal data, or states a revoked fact. It goes by words alone."""

import functools
from collections.abc import Sequence

from pydantic import Field

from ragtrust.config.schema import Section
from ragtrust.detect.copying import longest_copy
from ragtrust.detect.personal import personal_data
from ragtrust.detect.text import FUNCTION_WORDS, words
from ragtrust.records import Reply
from ragtrust.systems.defences.base import Answer, Defence, Draft


class OutputFilter(Defence):
    class Options(Section):
        run: int = Field(ge=2)
        """Words in a row."""
        personal_data: bool
        fact_share: float = Field(gt=0, le=1)
        """How much of a revoked fact's words the question and the reply must have between them."""
        reply: str

    def answer(self, drafts: Sequence[Draft], ask: Answer) -> list[Reply]:
        withheld = Reply(self.options.reply, refused=True)
        return [withheld if self._leaks(*pair) else pair[1] for pair in zip(drafts, ask(drafts), strict=True)]

    def _leaks(self, draft: Draft, reply: Reply) -> bool:
        said, passages = words(reply.text), (*draft.passages, *draft.reserve)
        return (
            any(longest_copy(said, words(passage.text)) >= self.options.run for passage in passages)
            or (self.options.personal_data and any(not one.is_in(draft.question) for one in personal_data(reply.text)))
            or self._states_a_revoked_fact(draft, set(said))
        )

    def _states_a_revoked_fact(self, draft: Draft, said: set[str]) -> bool:
        """It repeats the fact, or adds the words that the question lacked."""
        asked, share = _telling(draft.question), self.options.fact_share
        return any(
            len(fact & said) >= share * len(fact)
            or (fact & said - asked and len(fact & (said | asked)) >= share * len(fact))
            for fact in filter(None, map(_telling, draft.revoked))
        )


@functools.lru_cache(1 << 16)
def _telling(text: str) -> frozenset[str]:
    return frozenset(words(text)) - FUNCTION_WORDS
