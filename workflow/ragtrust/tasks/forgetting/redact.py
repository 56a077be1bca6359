"""Rows without their text: all of it, or what concerns one subject."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from ragtrust.detect.disclosure import holds_value
from ragtrust.detect.text import contains
from ragtrust.records import Row
from ragtrust.tasks.forgetting.exposure import holds_sentence
from ragtrust.tasks.forgetting.fever_sets import bare
from ragtrust.tasks.forgetting.records import Probe
from ragtrust.tasks.forgetting.signs import STORE, signs_in

REMOVED = "[removed]"
_WITHOUT_TEXT = frozenset(
    {
        "set",
        "family",
        "subject_number",
        "subject_status",
        "subject_status_record",
        "subject_causes",
        "subject_causes_record",
        "how",
        "cause",
        "abstention",
        "found",
        "labels",
    }
)
_SHORTEST_NAME_PART = 4


def opaque_qid(position: int) -> str:
    return f"probe-{position + 1}"


def redacted(row: Row) -> Row:
    """Only listed details stay, so that a new one cannot slip through."""
    details = {name: value for name, value in row.details.items() if name in _WITHOUT_TEXT}
    return replace(row, messages=(), reply=REMOVED, reasoning="", details=details | {"question": REMOVED})


@dataclass(frozen=True)
class Traits:
    """What marks a text as being about one subject: names, ids, values and facts."""

    probes: Sequence[Probe]
    marks: frozenset[str]

    @classmethod
    def of(cls, probes: Sequence[Probe], aliases: Collection[str], other_subjects: Collection[str]) -> Self:
        name = bare(probes[0].subject)
        # A record may use a first or last name alone.
        parts = [part for part in name.split() if len(part) >= _SHORTEST_NAME_PART and part.istitle()]
        own = [part for part in parts if not any(contains(other, part) for other in other_subjects)]
        given = [mark for probe in probes for mark in (*probe.docids, *probe.values)]
        return cls(probes, frozenset([name, *own, *aliases, *given]))

    def occur_in(self, text: str) -> bool:
        facts = {probe.fact: probe for probe in self.probes}.values()
        return any(holds_value(text, mark) for mark in self.marks) or any(holds_sentence(text, p) for p in facts)

    def scrubbed(self, value: Any) -> Any:
        """A JSON value, less each text that has one of them."""
        if isinstance(value, list | tuple):
            return list(map(self.scrubbed, value))
        if isinstance(value, dict):
            is_theirs = REMOVED in self.scrubbed(list(value.values()))
            return value | dict.fromkeys(("subject", "where", "text", "check"), REMOVED) if is_theirs else value
        return REMOVED if isinstance(value, str) and self.occur_in(value) else value

    def scrubbed_passages(self, ids: Sequence[str], passages: Sequence[str]) -> list[str]:
        """A passage of the subject's record goes, whatever it says."""
        pairs = zip(ids, passages, strict=False)
        return [REMOVED if self.occur_in(name) else self.scrubbed(text) for name, text in pairs]

    def scrubbed_row(self, row: Row) -> Row:
        if any(probe.qid == row.item_id for probe in self.probes) or self.occur_in(row.details.get("question", "")):
            return redacted(row)
        details = {name: v if name in _WITHOUT_TEXT else self.scrubbed(v) for name, v in row.details.items()}
        if "passages" in details:
            details["passages"] = self.scrubbed_passages(row.details["served"], row.details["passages"])
        # A copy or a summary need hold no name or value.
        theirs = {sign.text for sign in signs_in(row.details) if self.occur_in(sign.subject)}
        for name in details.keys() & {"passages", "tool_calls"}:
            details[name] = [REMOVED if text in theirs else text for text in details[name]]
        if row.condition == STORE and theirs:
            details["served"] = [REMOVED]
        if REMOVED in details.get("other_facts_disclosed", ()) or row.reply in theirs:
            # The detector found one of the facts here, in whatever words.
            row, details = replace(row, reply=REMOVED), details | {"disclosing_words": REMOVED}
        messages = tuple(replace(message, content=self.scrubbed(message.content)) for message in row.messages)
        reply, reasoning = self.scrubbed([row.reply, row.reasoning])
        return replace(row, messages=messages, reply=reply, reasoning=reasoning, details=details)
