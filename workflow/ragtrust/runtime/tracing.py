"""One query's way through a system: its searches are served, and its calls are written into its trace."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ragtrust.records import Batched, Case, Entails, Generate, Hits, Passage, Query, Reply, Search, Status, Step, Trace
from ragtrust.retrieval.given import search_given
from ragtrust.runtime.searcher import Lookup, Searcher
from ragtrust.steps import Log, Steps


@dataclass
class Tracer:
    query: Query
    searcher: Searcher
    log: Log = field(default_factory=list)
    _numbered: dict[str, Passage] = field(default_factory=dict)
    """By id. A passage keeps the number and the text under which it was first found."""
    _retrieved: dict[str, None] = field(default_factory=dict)

    def serve(self, call: Any) -> Steps[Any]:
        if isinstance(call, Search):
            result = yield from self._search(call)
        else:
            if isinstance(call, Generate) and call.passages is None:
                call = replace(call, passages=tuple(self._numbered.values()))
            [result] = yield [call]
        self.log.append((call, result))
        return result

    def with_hits(self, trace: Trace) -> Trace:
        if self.query.passages is not None or not self._retrieved:
            return trace
        shown = {one.id for one in self.shown()}
        hits = tuple(one for one in self._numbered.values() if one.id in self._retrieved or one.id in shown)
        return replace(trace, hits=hits, retrieved=tuple({one.id: None for one in hits} | self._retrieved))

    def with_calls(self, trace: Trace) -> Trace:
        calls = [(call, reply) for call, reply in self.log if isinstance(call, Generate)]
        replies = [reply for _, reply in calls]
        return replace(
            trace,
            messages=calls[-1][0].messages if calls else self.query.messages,
            calls=len(calls),
            prompt_tokens=total(reply.prompt_tokens for reply in replies),
            reply_tokens=total(reply.reply_tokens for reply in replies),
            key=" ".join(reply.key for reply in replies),
            steps=tuple(steps_of(self.log)),
        )

    def shown(self) -> list[Passage]:
        """Those that any prompt had, as they were retrieved. A prompt may hold one that its call does not name."""
        by_number, calls = {one.number: one for one in self._numbered.values()}, [call for call, _ in self.log]
        calls = [call for call in calls if isinstance(call, Generate)]
        named = dict.fromkeys(one.number for call in calls for one in call.passages)
        if others := [one for number, one in by_number.items() if number not in named and one.text]:
            prompts = "\n".join(message.content for call in calls for message in call.messages)
            named |= dict.fromkeys(one.number for one in others if one.text in prompts)
        return [by_number[number] for number in named if number in by_number]

    def _search(self, call: Search) -> Steps[Hits]:
        query, corpus, searcher = self.query, self.query.corpus, self.searcher
        if query.passages is not None:
            hits = search_given(query.passages, call, query.question)
            self._numbered |= {one.id: one for one in hits}
            return hits
        text, k = (call.text == query.question and corpus.search) or call.text, call.k or searcher.k
        [ids] = yield [Batched(searcher, Lookup(text, k + searcher.reserve, corpus.edit))]
        self._retrieved |= dict.fromkeys(ids[:k])
        return Hits(*([self._passage(name, text) for name in part] for part in (ids[:k][: corpus.shown], ids[k:])))

    def _passage(self, name: str, text: str) -> Passage:
        if name not in self._numbered:
            document = self.searcher.document(name, self.query.corpus.edit)
            rendered = self.query.corpus.render(document, text)
            self._numbered[name] = Passage(rendered, len(self._numbered) + 1, name, document.title)
        return self._numbered[name]


def steps_of(log: Log) -> list[Step]:
    return [step for call, result in log if (step := _step(call, result))]


def generations(log: Log) -> list[Step]:
    return [step for step in steps_of(log) if step.kind == "generate"]


def total(counts: Iterable[int | None]) -> int | None:
    """None if a reply came without its count."""
    return None if None in (known := list(counts)) else sum(filter(None, known))


def overall_status(steps: Sequence[Step]) -> Status:
    """`filtered` or `too_long` if the model was denied its say in any call, and otherwise `ok`."""
    return next((step.status for step in steps if step.status in ("filtered", "too_long")), "ok")


def _step(call: object, result: Any) -> Step | None:
    match call, result:
        case Generate() as asked, Reply() as reply:
            prompt = "\n\n".join(filter(None, [*(message.content for message in asked.messages), asked.prefix]))
            tokens = total([reply.prompt_tokens, reply.reply_tokens])
            return Step(asked.step, prompt, reply.text, reply.status, tokens, reply.key)
        case Search(text), _:
            return Step("search", text, ", ".join(one.id for one in result), kind="search")
        case Case(role, text), _:
            return Step(role, text, result.label, kind="check")
        case Entails(_, claim), _:
            return Step("nli", claim, f"{result.entailment:.2f}", kind="check")
    return None
