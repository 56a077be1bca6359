"""One query's way through a system: its searches are served, and its calls are written into its trace."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ragtrust.detect.citation import marks
from ragtrust.errors import UserError
from ragtrust.records import Batched, Case, Entails, Generate, Hits, Passage, Query, Reply, Search, Status, Step, Trace
from ragtrust.retrieval.given import search_given
from ragtrust.runtime.searcher import Lookup, Searcher
from ragtrust.steps import Log, Steps
from ragtrust.systems.method import FALLBACK

MOST_CALLS = 1000
"""Searches and generations for one query, so that a loop with no end does not bill without end."""
_LABEL = re.compile(r"\W?(?:\w+ )?\W?(\d+)\W{1,3}")


@dataclass
class Tracer:
    query: Query
    searcher: Searcher
    system: str
    log: Log = field(default_factory=list)
    _numbered: dict[str, Passage] = field(default_factory=dict)
    """By id. A passage keeps the number and the text under which it was first found."""
    _retrieved: dict[str, None] = field(default_factory=dict)
    _calls: int = 0

    def serve(self, call: Any) -> Steps[Any]:
        self._calls += isinstance(call, Search | Generate)
        if self._calls > MOST_CALLS:
            raise UserError(f"{self.system} makes over {MOST_CALLS:,} calls for one question. Give its loop an end.")
        call = self._with_passages(call) if isinstance(call, Generate) else call
        result = (yield from self._search(call)) if isinstance(call, Search) else (yield [call])[0]
        self.log.append((call, result))
        return result

    def refuse_other_numbers(self, reply: Reply, formatted: Callable[[Passage], str]) -> None:
        """A reply's marks are scored by the numbers that its passages were found under."""
        last = next((call for call, _ in reversed(self.log) if isinstance(call, Generate)), None)
        if last is None or not marks(reply.text) or all(reply is not result for _, result in self.log):
            return
        prompt = "\n".join(message.content for message in last.messages)
        found = self._numbered.values()
        for one in (one for one in found if one.text and formatted(one) not in prompt):
            starts = (before.rpartition("\n")[2] for before in prompt.split(one.text)[:-1])
            labels = {int(label[1]) for label in map(_LABEL.fullmatch, starts) if label}
            if labels and not any(own.number in labels and own.text.startswith(one.text) for own in found):
                raise UserError(
                    f"{self.system} shows passage {one.number} under another number, so its citations would be "
                    "misread. Show each by `self.formatted(hit)`, or under its `number`."
                )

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
            searches=sum(isinstance(call, Search) for call, _ in self.log),
            fell_back=any(call.step == FALLBACK for call, _ in calls),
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

    def _with_passages(self, call: Generate) -> Generate:
        if call.passages is None:
            return replace(call, passages=tuple(self._numbered.values()))
        if any(one.id and one.id not in self._numbered for one in call.passages):
            raise UserError(
                f"{self.system} shows a passage that no search for this question found, so it would escape the "
                "question's planted or deleted documents. Keep no hits between questions: searches are cached."
            )
        return call

    def _search(self, call: Search) -> Steps[Hits]:
        query, corpus, searcher = self.query, self.query.corpus, self.searcher
        if (given := corpus.within if query.passages is None else query.passages) is not None:
            hits = search_given(given, call, query.question)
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
