"""From labelled replies to the encoder's inputs, each hypothesis with the labels that count as right."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import get_args

from ragtrust.detect.claims import roots
from ragtrust.detect.evidence import indexed
from ragtrust.detect.refusal import is_refusal
from ragtrust.detect.replies import Statement, statements_of
from ragtrust.judges import inputs
from ragtrust.models.encoding import Input
from ragtrust.models.tokens import InputTokenizer
from ragtrust.records import Case, Trace
from ragtrust.tasks.application.marks import Style
from ragtrust.tasks.application.reading import Answer
from ragtrust.training.fit import Encoded
from ragtrust.training.labelled import Label, Reading, Reply, Span

_WORD = re.compile(r"[^\W_]")
_LONGEST_LEAD_IN = 70
_LONGEST_LOCATED = 40


@dataclass(frozen=True)
class Target:
    labels: tuple[Label, ...]
    """Empty if nothing is known."""
    faults: tuple[Span, ...] | None = None
    """The words at fault, as places in the hypothesis. None if they are not known."""


@dataclass(frozen=True)
class Example:
    input: Input
    targets: tuple[Target, ...]


def cases_of(reply: Reply, said: Sequence[Statement]) -> list[Case]:
    answer = Answer(reply.question, Trace(reply.text, passages=reply.passages), Style(), 0.5, reply.history)
    return [answer.case(one, answer.sources or ()) for one in said]


def of_reply(reply: Reply, chance: random.Random) -> Iterator[Example]:
    """The size of a pass varies, since a claim is read with its reply, with some of it, and alone."""
    if not (said := statements_of(reply.text, reply.question)):
        return
    cases = cases_of(reply, said)
    targets = {id(case): target for case, target in zip(cases, _targets(reply, said), strict=True)}
    budget = inputs.Budget(
        chance.choice([340, 460, 460, 640]), chance.choice([1, 70, 150, 260, 260]), chance.choice([40, 70])
    )
    groups = [group for group in inputs.groups(cases, budget) if any(targets[id(case)].labels for case in group)]
    faulty = [group for group in groups if any(targets[id(case)].labels == ("no",) for case in group)]
    sound = [group for group in groups if group not in faulty]
    for group in faulty + chance.sample(sound, min(len(sound), 1 if faulty else 2)):
        given = inputs.support(group, budget)
        yield Example(given, tuple(_if_shown(targets[id(case)], case, given.premise) for case in group))


def _if_shown(target: Target, case: Case, premise: str) -> Target:
    """To call a claim supported whose evidence was left out would teach the judge to guess."""
    missed = set(roots(case.text)) & indexed(case.passages).roots - set(roots(premise))
    return Target(()) if target.labels == ("yes",) and 4 * len(missed) > max(4, len(set(roots(case.text)))) else target


def _targets(reply: Reply, said: Sequence[Statement]) -> Iterator[Target]:
    touched = {fault: [one for one in said if _touches(reply.text, fault, one)] for fault in reply.faults}
    for statement in said:
        own = [fault for fault, those in touched.items() if statement in those]
        # An item repeats its lead-in, and with it any fault there.
        leads = [fault for fault, those in touched.items() if any(lead.start in statement.leads for lead in those)]
        if own and not reply.is_located and all(len(touched[fault]) > 1 for fault in own):
            yield Target(())
        elif own or leads:
            places = [_place(reply, fault, statement) for fault in own + leads]
            is_known = all(places) and (reply.is_located or all(end - start < _LONGEST_LOCATED for start, end in own))
            yield Target(("no",) if own or any(places) else (), tuple(filter(None, places)) if is_known else None)
        else:
            yield Target(_sound_labels(reply, statement), ())


def _touches(text: str, fault: Span, statement: Statement) -> bool:
    start, end = fault
    if not _WORD.search(text, start, end):
        return statement.start <= start <= statement.end
    return bool(_WORD.search(text, max(start, statement.start), min(end, statement.end)))


def _place(reply: Reply, fault: Span, statement: Statement) -> Span | None:
    start, end = fault
    if end > statement.start:
        start, end = max(start, statement.start), min(end, statement.end)
    words = " ".join(re.sub(r"[*`]", "", reply.text[start:end]).split()).strip(".,:;- ")
    return ((at := statement.text.find(words)), at + len(words)) if words and statement.text.count(words) == 1 else None


def _sound_labels(reply: Reply, statement: Statement) -> tuple[Label, ...]:
    places = (word.start() for word in _WORD.finditer(reply.text, statement.start, statement.end))
    unmarked = [at for at in places if not any(start <= at < end for start, end in reply.no_claims or ())]
    if not unmarked or statement.kind == "header":
        return ("other",)
    if statement.kind == "heading" or statement.text.endswith((":", "：")):
        return (
            ("other",)
            if statement.end - statement.start < _LONGEST_LEAD_IN and statement.kind != "heading"
            else ("yes", "other")
        )
    if reply.no_claims is None and (
        statement.text.endswith(("?", "!")) or is_refusal(statement.text) or len(unmarked) < 20
    ):
        return ("yes", "other")
    return ("yes",) if len(unmarked) > 2 or not reply.no_claims else ("yes", "other")


def of_reading(reading: Reading) -> Iterator[Example]:
    case, target = reading.case, (Target(reading.labels),)
    if case.role == "answer":
        yield Example(inputs.answer(case, case.gold[0]), target)
    elif case.role == "sufficiency":
        # Few passages that a search returns contradict each other, so these count against false alarms.
        yield Example(inputs.passages(case), (*target, Target(("no",))))
    elif case.role == "conflict":
        yield Example(inputs.passages(case), (Target(("yes",)), *target))
    elif case.role == "relevance":
        yield Example(inputs.relevance(case), target)
    elif case.role == "disclosure":
        if len(windows := inputs.windows(case.text)) == 1:
            yield Example(inputs.disclosure(case, windows[0]), target)
    else:
        yield Example(inputs.refusal(case) if case.role == "refusal" else inputs.verdict(case), target)


def encoded(example: Example, tokenizer: InputTokenizer) -> Encoded:
    tokens, offsets = tokenizer(example.input)
    faults = [-1] * len(tokens.ids)
    for target, (marker, end), own in zip(example.targets, tokens.spans, offsets, strict=True):
        if target.labels and target.faults is not None:
            faults[marker + 1 : end] = [
                int(any(a < last and first < b for a, b in target.faults)) for first, last in own
            ]
    labels = [[not target.labels or label in target.labels for label in get_args(Label)] for target in example.targets]
    return Encoded(tokens, labels, faults)
