"""The runtime: it takes the pending calls of all items, and serves each kind in one batch."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NoReturn

from ragtrust.errors import UserError
from ragtrust.records import Ask, Batched, Case, Corpus, Entails, Generate, Nli, Query, Read, Reply, Trace
from ragtrust.runtime.searcher import Searcher
from ragtrust.runtime.tracing import Tracer
from ragtrust.steps import Steps, T, as_steps, relayed, run_batched
from ragtrust.systems.base import System
from ragtrust.systems.method import Method


def _lacking(what: str, remedy: str) -> Callable[[Sequence[Any]], NoReturn]:
    def refuse(_: Sequence[Any]) -> NoReturn:
        raise UserError(f"A plug-in calls {what}, and has not declared that. {remedy}.")

    return refuse


NO_MODEL = _lacking("the model", "In a task, put queries in `interact`, or set `needs = Needs(model=True)`")
NO_JUDGE = _lacking("a judge", "In a method, list the role in `judges`, and name a `judge` in its file")
NO_NLI = _lacking(
    "the NLI model", "Set a task's `needs = Needs(nli=True)`, a method's `uses_nli`, or a judge's `nli_roles`"
)


@dataclass(frozen=True)
class Runtime:
    ask: Ask = field(default=NO_MODEL)
    judge: Read = field(default=NO_JUDGE)
    nli: Nli = field(default=NO_NLI)
    searcher: Searcher = field(default_factory=Searcher)
    helpers: Mapping[str, Ask] = field(default_factory=dict)
    """The models that a task asks besides the one under test."""

    def run(self, programs: Iterable[Steps[T]]) -> list[T]:
        return run_batched(programs, self._serve)

    def answer(self, system: System, query: Query) -> Steps[Trace]:
        return self._traced(system, system.answer, query)

    def retrieve(self, system: System, queries: Sequence[Query]) -> list[Trace]:
        """What the system retrieves for each. A black box must be asked the whole question for that."""
        return self.run(self._traced(system, system.retrieve, query) for query in queries)

    def _traced(self, system: System, program: Callable[[Query], Steps[Reply] | Reply], query: Query) -> Steps[Trace]:
        tracer, seen = Tracer(query, self.searcher, type(system).__name__), query
        if isinstance(system, Method):
            system.freeze()
            # A method learns of passages and edits only by searching, so it can neither miss nor dodge them.
            seen = replace(query, passages=None, corpus=Corpus())
        try:
            reply = yield from relayed(as_steps(program(seen)), tracer.serve)
        except Exception as error:
            error.add_note(f"{type(system).__name__} was answering item {query.item_id}.")
            raise
        if not isinstance(reply, Reply):
            raise UserError(f"{type(system).__name__}.answer gives a {type(reply).__name__}. Return a Reply.")
        trace = tracer.with_hits(replace(Trace(**vars(reply)), question=query.question))
        if not isinstance(system, Method):
            return trace
        tracer.refuse_other_numbers(reply, system.formatted)
        shown = query.passages or () if query.verbatim else map(system.formatted, tracer.shown())
        return replace(tracer.with_calls(trace), passages=tuple(map(str, shown)))

    def _serve(self, calls: Sequence[object]) -> list[Any]:
        batches, results = defaultdict[Callable[[Any], Sequence[Any]], dict[int, Any]](dict), dict[int, Any]()
        for at, call in enumerate(calls):
            function, value = self._route(call)
            batches[function][at] = value
        for function, batch in batches.items():
            results |= zip(batch, function(list(batch.values())), strict=True)
        return [results[at] for at in range(len(calls))]

    def _route(self, call: object) -> tuple[Callable[[Any], Sequence[Any]], object]:
        match call:
            case Generate():
                return self.ask, call
            case Case():
                return self.judge, call
            case Entails(premise, claim):
                return self.nli, (premise, claim)
            case Batched(function, value):
                return function, value
        raise UserError(
            f"A plug-in yields a {type(call).__name__}. The calls are Generate, Case, Entails and Batched, and in a "
            "method or a defence also Search."
        )
