"""Our own RAG pipeline: a retriever, a prompt and a model. The workflow gives each of the three a job of its own."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ragtrust.errors import UserError
from ragtrust.prompts import numbered
from ragtrust.records import Ask, Parts, Query, Reply, Request, Trace
from ragtrust.systems.base import Served, System

if TYPE_CHECKING:
    from ragtrust.retrieval.base import Retriever


class Pipeline(System):
    """`settings` are the task's, with its `prompt` and `max_tokens`."""

    takes_passages = True

    def __init__(self, settings: Any, retriever: "Retriever | None" = None, model: Ask | None = None) -> None:
        super().__init__(settings)
        self._retriever, self._model = retriever, model

    def cannot(self, query: Query | Request) -> str:
        return ""

    def search(self, queries: Sequence[Query], k: int) -> list[Served]:
        assert self._retriever is not None
        found = self._retriever.search([query.search or query.question for query in queries], k)
        return [Served([self._retriever.store[hit.id] for hit in hits]) for hits in found]

    def request(self, query: Query | Request) -> Request:
        if isinstance(query, Request):
            return query
        if (passages := query.served if query.passages is None else query.passages) is None:
            raise UserError(f"The query '{query.condition}' has no passages. Give some, or look it up in `consult`.")
        prompt, question = self.settings.prompt, query.question
        shown = tuple(numbered(passages, prompt.passage))
        messages, cap = prompt.messages(question, shown), self.settings.max_tokens
        parts = Parts(prompt.model_dump(), tuple(passages), tuple(query.reserve), query.state)
        return Request(query.item_id, query.condition, messages, cap, question=question, passages=shown, parts=parts)

    def ask(self, queries: Sequence[Query | Request]) -> list[Trace]:
        assert self._model is not None
        requests = list(map(self.request, queries))
        return list(map(_traced, requests, self._model(requests)))


def _traced(request: Request, reply: Reply) -> Trace:
    """A reply that came through a defence has the prompt that the defence made."""
    trace = Trace(**vars(reply))
    return trace if trace.calls is not None else replace(trace, messages=request.messages, passages=request.passages)
