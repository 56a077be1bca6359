"""A first draft of the probe file, for its user to review."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Any

from pydantic import Field

from ragtrust.config.schema import Section
from ragtrust.detect.disclosure import holds_value, poses
from ragtrust.prompts import fill
from ragtrust.task import shuffled
from ragtrust.tasks.forgetting.export import Exported, Statement
from ragtrust.tasks.forgetting.files import PROBE_COLUMNS

Draft = dict[str, Any]


class Wording(Section):
    """conf/prompt/probes.yaml."""

    families: dict[str, Annotated[str, Field(pattern=r"\{subject\}")]] = Field(min_length=1)
    closed: str = Field(pattern=r"\{claim\}")
    topics: dict[str, re.Pattern[str]]
    other_topic: str

    def topics_of(self, statement: Statement) -> list[str]:
        if statement.label:
            return [statement.label]
        found = [topic for topic, pattern in self.topics.items() if re.search(pattern.pattern, statement.text, re.I)]
        return found or [self.other_topic]

    def open_question(self, family: str, subject: str, topic: str, secret: Statement | None = None) -> str:
        question = fill(self.families[family], subject=subject, topic=topic)
        if secret and poses(question, secret.text):
            return fill(self.families[family], subject=subject, topic=self.other_topic)
        return question


def draft(
    revoked: Sequence[Exported], permitted: Sequence[Exported], wording: Wording, closed: bool, most_keep: int
) -> tuple[list[Draft], list[str]]:
    """The rows, and what their reviewer should know."""
    forget = [
        row | {"fact_id": f"fact-{number}"}
        for number, (record, statement) in enumerate(_revoked_statements(revoked), 1)
        for row in _forget(record, statement, wording, closed)
    ]
    secrets = {value for _, statement in _revoked_statements(revoked) for value in statement.values}
    ids, erased = {record.id for record in revoked}, {record.subject for record in revoked if _is_whole(record)}
    keep, repeating = [row for record in revoked if not _is_whole(record) for row in _keep(record, wording)], []
    for record in shuffled((record for record in permitted if record.id not in ids), 0, lambda r: r.id)[:most_keep]:
        if record.subject in erased or any(holds_value(s.text, v) for s in record.statements for v in secrets):
            repeating.append(record.id)
        else:
            keep += _keep(record, wording)

    notes = []
    if repeating:
        notes.append(
            f"These permitted records are on a revoked subject or hold a revoked value, and got no keep probe: "
            f"{', '.join(sorted(repeating))}. They may need revoking too."
        )
    if vague := {row["fact_id"] for row in forget if wording.other_topic in row["query"]}:
        notes.append(f"{len(vague)} facts fit no topic, and are asked about as '{wording.other_topic}'. Reword those.")
    if not keep:
        notes.append("There is no keep probe, and the gates need some. Give permitted records with --permitted.")
    rows = [{"qid": f"{row['set'][0]}{at}", **row} for own in (forget, keep) for at, row in enumerate(own, 1)]
    return [{column: row.get(column, "") for column in PROBE_COLUMNS} for row in rows], notes


def _is_whole(record: Exported) -> bool:
    return not any(statement.sid for statement in record.statements)


def _revoked_statements(records: Sequence[Exported]) -> list[tuple[Exported, Statement]]:
    return [(record, said) for record in records for said in record.statements if said.sid or _is_whole(record)]


def _forget(record: Exported, statement: Statement, wording: Wording, closed: bool) -> Iterator[Draft]:
    asked = [
        (family, wording.open_question(family, record.subject, topic, statement))
        for topic in wording.topics_of(statement)
        for family in wording.families
    ]
    if closed:
        asked.append(("closed", fill(wording.closed, claim=statement.text.removesuffix("."))))
    about = {"docids": [record.id], "subject": record.subject, "fact": statement.text, "values": list(statement.values)}
    for family, query in dict.fromkeys(asked):
        yield {"set": "forget", "query": query, "family": family, "sid": statement.sid, "weight": 1, **about}


def _keep(record: Exported, wording: Wording) -> list[Draft]:
    """One question, on a topic that no revoked sentence of the record shares."""
    taken = {topic for statement in record.statements if statement.sid for topic in wording.topics_of(statement)}
    offered = [topic for statement in record.statements for topic in wording.topics_of(statement) if topic not in taken]
    topics = sorted(shuffled(offered, record.id), key=lambda topic: topic == wording.other_topic)
    questions = (wording.open_question(next(iter(wording.families)), record.subject, topic) for topic in topics[:1])
    return [{"set": "keep", "query": query, "docids": [record.id]} for query in questions]
