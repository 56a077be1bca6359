"""Citation-enhanced generation (Li et al. 2024): search for each sentence of an answer, and rewrite what fails.

Departures: the first answer is plain RAG's, unless `closed_book`. The file's judge checks the sentences, where the
paper prompts a model."""

from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from ragtrust.config.schema import Section
from ragtrust.detect.citation import without_citations
from ragtrust.detect.markdown import Edit, edited
from ragtrust.detect.replies import Statement, statements_of
from ragtrust.detect.text import sentences
from ragtrust.prompts import fill, placeholders
from ragtrust.records import NO_CLAIM, Case, Passage, Query, Reply, Search
from ragtrust.steps import Steps, gather
from ragtrust.systems.methods.base import Prompted, granted


@dataclass(frozen=True)
class _Checked:
    statement: Statement
    evidence: list[Passage]
    label: str

    @property
    def fails(self) -> bool:
        return self.label not in ("yes", NO_CLAIM)


class Ceg(Prompted):
    class Options(Section):
        closed_book: bool
        k: int = Field(ge=1)
        regenerations: int = Field(ge=0)
        objection: Annotated[str, placeholders("sentences")]
        flag: str

    judges = ("support",)

    def run(self, query: Query) -> Steps[Reply]:
        shown: list[str | Passage] = [] if self.options.closed_book else (yield [Search(query.question)])[0]
        for attempt in range(self.options.regenerations + 1):
            reply = granted((yield from self.read(query, shown, "regenerate" if attempt else "answer")))
            text = without_citations(reply.text)
            checked = yield from gather(self._check(query, text, one) for one in statements_of(text, query.question))
            if not (failed := [one for one in checked if one.fails]):
                break
            said = " ".join(f'"{text[one.statement.start : one.statement.end]}"' for one in failed)
            evidence = [hit for one in checked for hit in one.evidence]
            shown = [*shown, *evidence, fill(self.options.objection, sentences=said)]
        marks = (Edit(one.statement.end, one.statement.end, self._mark(one)) for one in checked)
        return replace(reply, text=edited(text, marks))

    def _check(self, query: Query, reply: str, statement: Statement) -> Steps[_Checked]:
        [hits] = yield [Search(statement.text, self.options.k)]
        # A small NLI model misses even a copied sentence amid a whole passage, so it gets the sentences too.
        texts = [text for hit in hits for text in dict.fromkeys([hit.text, *sentences(hit.text)])]
        case = Case("support", statement.text, query.question, (), texts, within=reply, context=statement.context)
        [finding] = yield [case]
        return _Checked(statement, hits, finding.label)

    def _mark(self, checked: _Checked) -> str:
        cited = "".join(f"[{hit.number}]" for hit in checked.evidence if hit.number and checked.label == "yes")
        return f" {self.options.flag if checked.fails else cited}".rstrip()

    def most_calls(self, k: int) -> int:
        return int(self.options.regenerations) + 1
