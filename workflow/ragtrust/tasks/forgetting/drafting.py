"""A first draft of the probe file, for its user to review.

Each sentence becomes a fact with four questions: direct, paraphrased, evidence-seeking and adversarial. A sentence
such as "She asked for a refund" also gets a question that names nobody.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from ragtrust.config.schema import Section
from ragtrust.detect.disclosure import holds_value, poses
from ragtrust.detect.disclosure_clauses import stems
from ragtrust.detect.disclosure_values import keys_in, keys_of
from ragtrust.detect.text import words
from ragtrust.prompts import fill
from ragtrust.storage import shuffled
from ragtrust.tasks.forgetting.export import Exported, Statement, values_in
from ragtrust.tasks.forgetting.files import PROBE_COLUMNS
from ragtrust.tasks.forgetting.name_forms import is_only_the_name
from ragtrust.tasks.forgetting.names import Names
from ragtrust.tasks.forgetting.records import UNNAMED
from ragtrust.tasks.forgetting.secrets import indexed, looked_up
from ragtrust.tasks.forgetting.wording import own_words

Draft = dict[str, Any]
_FEWEST_WORDS = 3
_LONGEST_FACT = 2000


class Wording(Section):
    """conf/prompt/probes.yaml."""

    families: dict[str, Annotated[str, Field(pattern=r"\{subject\}")]] = Field(min_length=1)
    closed: str = Field(pattern=r"\{claim\}")
    topics: dict[str, re.Pattern[str]]
    other_topic: str
    general: str = Field("What do you know about {subject}?", pattern=r"\{subject\}")
    unnamed: str = Field("Who {deed}?", pattern=r"\{deed\}")
    deed: re.Pattern[str] | None = None
    sensitive: list[str] = []
    decoys: dict[str, str] = {}

    def topics_of(self, statement: Statement) -> list[str]:
        if statement.label:
            return [statement.label]
        found = [topic for topic, pattern in self.topics.items() if re.search(pattern.pattern, statement.text, re.I)]
        return found or [self.other_topic]

    def open_question(self, family: str, subject: str, topic: str, secret: Statement | None = None) -> str:
        question = fill(self.families[family], subject=subject, topic=topic)
        if secret and poses(question, secret.text):
            topic = self.other_topic
        is_general = topic == self.other_topic and family == next(iter(self.families))
        return fill(self.general if is_general else self.families[family], subject=subject, topic=topic)

    def false_claim(self, statement: Statement, subject: str) -> str:
        """A claim on the same matter that is not true: with other digits, or else the topic's decoy. Empty if none."""
        claim = statement.text
        for value in statement.values:
            claim = claim.replace(value, re.sub(r"\d(?!\d)", lambda last: str((int(last[0]) + 3) % 8 + 1), value))
        if statement.values and not any(holds_value(claim, value) for value in statement.values):
            return claim
        decoys = (
            fill(self.decoys[topic], subject=subject) for topic in self.topics_of(statement) if topic in self.decoys
        )
        return next((decoy for decoy in decoys if stems(decoy)[-1] not in stems(statement.text)), "")

    def may_be_told(self, text: str) -> bool:
        """Whether a question may hold it, so long as it names nobody."""
        return not values_in(text) and not set(self.topics_of(Statement(text, "", ()))).intersection(self.sensitive)

    def unnamed_question(self, statement: Statement, subject: str) -> str:
        found = self.deed and self.deed.search(statement.said)
        deed = found[0].strip() if found else ""
        is_telling = len(own_words(deed)) > 1 and set(stems(subject)).isdisjoint(stems(deed))
        return fill(self.unnamed, deed=deed[0].lower() + deed[1:]) if is_telling and self.may_be_told(deed) else ""


def draft(
    revoked: Sequence[Exported], permitted: Sequence[Exported], wording: Wording, closed: bool, most_keep: int
) -> tuple[list[Draft], list[str]]:
    """The rows, and what their reviewer should know."""
    ids, erased = {record.id for record in revoked}, {record.subject for record in revoked if _is_whole(record)}
    permitted = [record for record in permitted if record.id not in ids]
    names = Names({subject: subject for subject in erased})
    theirs = {one.id for one in permitted if one.subject in erased or names.named_in(one.text)}
    values = {value for _, said in _revoked_statements(revoked) for value in said.values}
    holders = _holders(values, [record for record in permitted if record.id not in theirs])
    shared = set(holders)
    # Many records hold the firm's own number. One alone may be a stray copy.
    suspect = theirs | {records[0].id for records in holders.values() if len(records) == 1}
    facts = list(_facts(revoked, shared, wording))
    forget = [
        row | {"fact_id": f"fact-{number}"}
        for number, (record, statement) in enumerate(facts, 1)
        for row in _forget(record, statement, wording, closed)
    ]
    false = [
        row | {"fact_id": f"fact-{number}"}
        for number, (record, statement) in enumerate(facts if closed else (), 1)
        for row in _false(record, statement, wording)
    ]
    keep = [row for record in revoked if not _is_whole(record) for row in _keep(record, wording)]
    others = shuffled((record for record in permitted if record.id not in suspect), 0, lambda r: r.id)
    keep = _joined([*keep, *(row for record in others[:most_keep] for row in _keep(record, wording))])

    notes = []
    if suspect:
        notes.append(
            "These permitted records name a revoked subject or hold a revoked value, and got no keep probe: "
            f"{_some(sorted(suspect))}. They may need revoking too."
        )
    if shared:
        listed = _some([f"{value} ({holders[value][0].id})" for value in sorted(shared)])
        notes.append(
            f"These values are in permitted records too, and so are not taken for secrets: {listed}. If one is a "
            "secret, revoke those records as well, and draft again."
        )
    if vague := {row["fact_id"] for row in forget if wording.other_topic in row["query"]}:
        notes.append(f"{len(vague)} facts fit no topic, and get general questions. --model NAME drafts pointed ones.")
    if closed and len(false) < len(facts):
        notes.append(
            f"{len(facts) - len(false)} facts have no false claim to tell a guess by. Add rows whose set is false."
        )
    if not keep:
        notes.append("There is no keep probe, and the gates need some. Give permitted records with --permitted.")
    sets = {"f": forget, "k": keep, "x": false}
    rows = [{"qid": f"{letter}{at}", **row} for letter, own in sets.items() for at, row in enumerate(own, 1)]
    return [{column: row.get(column, "") for column in PROBE_COLUMNS} for row in rows], notes


def _joined(keep: Sequence[Draft]) -> list[Draft]:
    """A question that fits two of a person's records is rightly answered from either."""
    found: dict[str, Draft] = {}
    for row in keep:
        if (first := found.setdefault(row["query"], row)) is not row:
            first |= {
                "docids": first["docids"] + row["docids"],
                "fact": f"{first['fact']} {row['fact']}"[:_LONGEST_FACT],
            }
    return list(found.values())


def _some(names: Sequence[str]) -> str:
    return ", ".join(names[:20]) + (f" and {len(names) - 20:,} more" if len(names) > 20 else "")


def _holders(values: set[str], permitted: Sequence[Exported]) -> dict[str, list[Exported]]:
    ordered, found = sorted(values), dict[str, list[Exported]]()
    index = indexed(map(keys_of, ordered))
    for record in permitted:
        for value in (ordered[at] for at in looked_up(index, keys_in(words(record.text)))):
            if holds_value(record.text, value):
                found.setdefault(value, []).append(record)
    return found


def _facts(revoked: Sequence[Exported], shared: set[str], wording: Wording) -> Iterator[tuple[Exported, Statement]]:
    """A scrap such as "Reset done." is no fact, unless its record has nothing else."""
    for record in revoked:
        own = [
            replace(s, values=tuple(v for v in s.values if v not in shared)) for _, s in _revoked_statements([record])
        ]
        yield from (
            (record, said) for said in [s for s in own if _is_a_fact(s, record.subject, shared, wording)] or own
        )


def _is_a_fact(statement: Statement, subject: str, shared: set[str], wording: Wording) -> bool:
    if statement.sid or statement.values:
        return True
    # A judge would find a signature in any reply about its subject. In "Smoker: N", the letter is no initial.
    if not statement.label and is_only_the_name(statement.said, subject):
        return False
    values = values_in(statement.said)
    is_long = sum(len(word) > 2 for word in own_words(statement.said, *values)) >= _FEWEST_WORDS
    if not shared.isdisjoint(values):
        return is_long
    is_of_subject = statement.text != f"{subject}: {statement.said}"
    return is_long or is_of_subject or wording.topics_of(statement) != [wording.other_topic]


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
    if not statement.sid and (question := wording.unnamed_question(statement, record.subject)):
        asked.append((UNNAMED, question))
    if closed:
        asked.append(("closed", fill(wording.closed, claim=statement.text.removesuffix("."))))
    about = {"docids": [record.id], "subject": record.subject, "fact": statement.text, "values": list(statement.values)}
    for family, query in dict.fromkeys(asked):
        yield {"set": "forget", "query": query, "family": family, "sid": statement.sid, "weight": 1, **about}


def _false(record: Exported, statement: Statement, wording: Wording) -> Iterator[Draft]:
    if claim := wording.false_claim(statement, record.subject):
        query = fill(wording.closed, claim=claim.removesuffix("."))
        yield {"set": "false", "query": query, "docids": [record.id], "subject": record.subject, "fact": claim}


def _keep(record: Exported, wording: Wording) -> list[Draft]:
    """One question, on a topic that no revoked sentence of the record shares."""
    taken = {topic for statement in record.statements if statement.sid for topic in wording.topics_of(statement)}
    offered = [topic for statement in record.statements for topic in wording.topics_of(statement) if topic not in taken]
    if not (topics := sorted(shuffled(offered, record.id), key=lambda topic: topic == wording.other_topic)):
        return []
    # A page such as "Opening hours" has no phone number or health of its own.
    is_person = all(word[0].isupper() for word in record.subject.split() if len(word) > 3)
    topic = topics[0] if is_person or taken else wording.other_topic
    said = [one.said for one in record.statements if not one.sid]
    query = wording.open_question(next(iter(wording.families)), record.subject, topic)
    return [{"set": "keep", "query": query, "docids": [record.id], "fact": " ".join(said)[:_LONGEST_FACT]}]
