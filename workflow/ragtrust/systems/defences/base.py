"""A defence is a method that wraps another, and stands between it and each of its calls."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from ragtrust.config.schema import MethodFile, Section
from ragtrust.errors import UserError
from ragtrust.records import Generate, Hits, Passage, Query, Reply, Search
from ragtrust.retrieval.given import search_given
from ragtrust.steps import Steps, as_steps, relayed
from ragtrust.systems.method import Method, Reader, method_kind

Select = Callable[[str, Hits], Sequence[Passage] | Steps[Sequence[Passage]]]
"""From a search's text and hits to what the wrapped method gets."""


class Defence(Method):
    wrapped: Method

    def freeze(self) -> None:
        super().freeze()
        self.wrapped.freeze()

    def inner(
        self, query: Query, select: Select | None = None, instruction: str | Callable[[list[Passage]], str] = ""
    ) -> Steps[Reply]:
        """The wrapped method's reply. If the query has `passages`, its searches run over those alone.

        `instruction` ends each of its system prompts. A function gives that for the passages found so far."""
        found: list[Passage] = []
        given = query.passages and [one if isinstance(one, Passage) else Passage(one) for one in query.passages]

        def handle(call: Any) -> Steps[Any]:
            if isinstance(call, Generate):
                told = instruction(found) if callable(instruction) else instruction
                passages = tuple(found) if call.passages is None else call.passages
                call = replace(call, passages=passages, instructions=(*filter(None, [told]), *call.instructions))
            if not isinstance(call, Search):
                return (yield [call])[0]
            hits = (yield [call])[0] if given is None else search_given(given, call, query.question)
            kept = (yield from as_steps(select(call.text, hits))) if select else hits
            found.extend(kept)
            return kept if isinstance(kept, Hits) else Hits(kept)

        return relayed(as_steps(self.wrapped.answer(replace(query, passages=None))), handle)


def defence_kind(file: MethodFile) -> tuple[type[Defence], Section]:
    kind, options = method_kind(file, "defence", Defence)
    if len(inspect.signature(kind.answer).parameters) != 2:
        raise UserError(f"conf/defence/{file.name}.yaml: `answer` takes one query. CHANGELOG.md has the upgrade step.")
    return kind, options


def pipeline(method: MethodFile, defences: Sequence[MethodFile], reader: Reader, journal: Path) -> Method:
    """The first defence is the outermost."""
    kind, options = method_kind(method)
    system: Method = kind(options, reader, journal)
    for kind, options in map(defence_kind, reversed(defences)):
        defence = kind(options, reader, journal)
        defence.wrapped, system = system, defence
    return system
