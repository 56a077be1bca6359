"""FLARE (Jiang et al. 2023), the direct form: where the model is unsure of a sentence, search and write it again.

Departures: the task's prompt stands in for the demonstrations, and a search's passages stay until the next one. A
bare answer, such as "No", is searched for with its question."""

import math
from collections.abc import Sequence
from itertools import accumulate

from pydantic import Field

from ragtrust.config.schema import Section
from ragtrust.detect.citation import without_citations
from ragtrust.detect.text import content_words, sentences, words
from ragtrust.records import Generate, Passage, Query, Reply, Search
from ragtrust.steps import Steps
from ragtrust.systems.methods.base import BrokenFormat, Prompted, granted

_FEWEST_WORDS = 2


class Flare(Prompted):
    class Options(Section):
        k: int | None = Field(ge=1)
        unsure: float = Field(ge=0, le=1)
        """A token of at most this probability calls for a search."""
        masked: float = Field(ge=0, le=1)
        """A token of at most this probability is left out of it."""
        draft_tokens: int = Field(ge=1)
        max_sentences: int = Field(ge=1)

    needs = ("prefix", "tokens")

    def run(self, query: Query) -> Steps[Reply]:
        options, text, gap, room = self.options, "", "", self.reader.max_tokens
        [hits] = yield [Search(query.question, options.k)]
        for _ in range(options.max_sentences):
            draft = yield from self._draft(query, hits, text, room, "draft")
            if any(chance <= options.unsure for _, chance in _first_tokens(draft)):
                sure = "".join(token if chance > options.masked else " " for token, chance in _first_tokens(draft))
                [hits] = yield [Search(_sought(sure, query.question), options.k)]
                draft = yield from self._draft(query, hits, text, room, "redraft")
            if not (sentence := _first(draft)) or sentence in sentences(text):
                return Reply(text, "ok" if text else "empty", refused=draft.refused)
            text, rest = text + gap + sentence, draft.text.removeprefix(sentence)
            gap, room = "\n" if rest.lstrip(" ").startswith("\n") else " ", room - max(1, len(_first_tokens(draft)))
            if draft.status == "ok" and not words(rest):
                return Reply(text, refused=draft.refused)
            if room < 1:
                break
        return Reply(text, "truncated")

    def _draft(self, query: Query, hits: Sequence[Passage], text: str, room: int, step: str) -> Steps[Reply]:
        messages = self.reader.prompt.messages(query.question, list(map(self.formatted, hits)), query.history)
        size = min(room, self.options.draft_tokens)
        draft = granted((yield [Generate(messages, size, prefix=text, tokens=True, step=step, passages=hits)])[0])
        if draft.text and not (draft.token_texts and draft.token_logprobs):
            raise BrokenFormat
        return draft

    def most_calls(self, k: int) -> int:
        return 2 * int(self.options.max_sentences) + 1


def _sought(sure: str, question: str) -> str:
    said = " ".join(without_citations(sure).split())
    return said if len(content_words(said)) >= _FEWEST_WORDS else f"{question} {said}".strip()


def _first(draft: Reply) -> str:
    """Up to the end of its first sentence."""
    sentence = next(iter(sentences(draft.text)), draft.text)
    return draft.text[: draft.text.find(sentence) + len(sentence)]


def _first_tokens(draft: Reply) -> list[tuple[str, float]]:
    """Those of the first sentence, each with its probability."""
    texts = draft.token_texts or []
    end = len(whole := "".join(texts)) - len(whole.lstrip()) + len(_first(draft))
    placed = zip(texts, draft.token_logprobs or [], accumulate(map(len, texts), initial=0), strict=False)
    return [(text, math.exp(logprob)) for text, logprob, start in placed if start < end and draft.text]
