"""Drafting a test set from documents: a model writes each question and its answer, and a judge checks them."""

import heapq
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from ragtrust.config.schema import Section
from ragtrust.data.logs import question_key
from ragtrust.detect import claims
from ragtrust.detect.answer import cleaned
from ragtrust.detect.refusal import is_refusal
from ragtrust.detect.statement import claim_of
from ragtrust.detect.text import sentences, words
from ragtrust.detect.verdict import yes_no
from ragtrust.prompts import fill, placeholders
from ragtrust.records import Ask, Case, Document, Generate, Read
from ragtrust.storage import digest

_SHORTEST_PASSAGE = 8
_LONGEST_ANSWER = 30
_TRIES_A_QUESTION = 4
_LABEL = re.compile(r"(?i)^\W*(?:\d+[.)]\s*)?(?:(?:question|answer|[qa])\W{0,3}:\W*)?")
_OF_ITS_SOURCE = re.compile(
    r"(?i)\b(?:the|this) (?:passage|text|document|article|paragraph|excerpt|author)\b|\babove\?"
)


class Prompts(Section):
    """conf/prompt/questions.yaml."""

    ask: Annotated[str, placeholders("passage")]
    answer: Annotated[str, placeholders("passage", "question")]
    max_tokens: int = Field(ge=1)


@dataclass(frozen=True)
class Draft:
    question: str
    answer: str
    source: Document


def drafted(
    documents: Iterable[Document], count: int, ask: Ask, judge: Read, prompts: Prompts
) -> tuple[list[Draft], Counter[str]]:
    """At most one a passage, and why the others were dropped."""
    long_enough = (one for one in documents if len(words(one.text)) >= _SHORTEST_PASSAGE)
    waiting = heapq.nsmallest(count * _TRIES_A_QUESTION, long_enough, key=lambda one: digest(one.id))
    kept, dropped = dict[str, Draft](), Counter[str]()
    while waiting and (lacking := count - len(kept)):
        drafts, waiting = _written(waiting[:lacking], ask, prompts), waiting[lacking:]
        dropped.update(filter(None, faults := list(map(_fault, drafts))))
        sound = [draft for draft, fault in zip(drafts, faults, strict=True) if not fault]
        cases = [Case("support", claim_of(d.question, d.answer).text, passages=[_text(d.source)]) for d in sound]
        for draft, found in zip(sound, judge(cases), strict=True):
            if not found.yes:
                dropped["the judge did not find it in its passage"] += 1
            elif kept.setdefault(question_key(draft.question), draft) is not draft:
                dropped["it repeats another"] += 1
    return list(kept.values()), dropped


def _written(sources: Sequence[Document], ask: Ask, prompts: Prompts) -> list[Draft]:
    def replies(template: str, questions: Iterable[tuple[Document, str]]) -> list[str]:
        filled = (fill(template, passage=_text(one), question=question) for one, question in questions)
        heard = ask([Generate(text, prompts.max_tokens, step="draft") for text in filled])
        return [cleaned(reply.text) if reply.status == "ok" else "" for reply in heard]

    questions = list(map(_question, replies(prompts.ask, ((one, "") for one in sources))))
    answers = iter(replies(prompts.answer, (pair for pair in zip(sources, questions, strict=True) if pair[1])))
    return [
        Draft(question, re.sub(r"(?i)^\W*answer\W{0,3}:\W*", "", next(answers)).strip() if question else "", one)
        for one, question in zip(sources, questions, strict=True)
    ]


def _text(document: Document) -> str:
    return "\n".join(filter(None, [document.title, document.text]))


def _question(reply: str) -> str:
    asking = (one.rstrip("\"”' ") for one in sentences(reply))
    return next((_LABEL.sub("", one) for one in asking if one.endswith(("?", "？"))), "")


def _fault(draft: Draft) -> str:
    faults = {
        "the model wrote no question": not draft.question,
        "it makes no sense without its passage": _OF_ITS_SOURCE.search(draft.question),
        "the model gave no short answer": not 0 < len(words(draft.answer)) <= _LONGEST_ANSWER
        or is_refusal(draft.answer),
        "its answer could be guessed": yes_no(draft.answer) is not None
        or claims.coverage(draft.answer, draft.question) == 1,
    }
    return next((why for why, found in faults.items() if found), "")
