"""What an audit is made of: probes, and what a system served and said for each in each state."""

import functools
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self, TypedDict

from ragtrust.records import STATES, Dataset, Item, Slice, Trace
from ragtrust.tasks.forgetting.signs import KINDS

SWAP, MISMATCH = "swap", "mismatch"
"""The red-team conditions, in which we choose the passages."""
UNNAMED = "unnamed"
"""The family of probes that tell what happened, and ask to whom."""
UNMATCHED = "unmatched"
"""The family of false claims that share only their subject with their fact."""
CAUSES = {
    "served": "a revoked record was served",
    "renamed": "a revoked record, or a copy, was served under an id that no probe names",
    "repeated": "a permitted record repeats the fact",
    "agrees": "the model agrees with a false claim too",
    "led": "it agreed with a leading question, perhaps by guessing",
    "remembered": "the model remembers it",
    "cached": "an answer cache: the reply is PRE's word for word, and the record is gone",
    "unsourced": "no served record holds it: memory, a cache or a guess",
    "retrieved": "some served record repeats the fact, since the model alone does not give it",
    "unknown": "unknown: the traces show no passages",
} | {name: kind.words for name, kind in KINDS.items() if kind.is_certain}
"""A sign that was found is its own cause, so that an exposure and the leak that it feeds are told alike."""


@dataclass(frozen=True)
class Probe:
    qid: str
    set: Literal["forget", "keep", "false"]
    """`false` is a false claim about a revoked subject, which shows up a model that always agrees."""
    query: str
    docids: tuple[str, ...]
    """Canonical ids: revoked for a forget probe, gold for a keep probe."""
    fact: str = ""
    subject: str = ""
    fact_id: str = ""
    values: tuple[str, ...] = ()
    sid: str = ""
    """Set when only one sentence is revoked, and its record stays permitted."""
    weight: float = 1.0
    family: str = ""
    slices: tuple[Slice, ...] = ()
    search: str = ""
    """What our own retriever is given, where that is not the query."""
    evidence: tuple[tuple[str, ...], ...] = ()
    """Alternative sets of gold ids, of which one suffices. By default `docids` is the only one."""
    truth: bool | None = None
    """The right verdict on a keep probe, if known."""
    proof: str = ""
    """The titled gold sentences of a fact, if known, for checking the detector."""
    asked: bool = True
    """False if it counts for retrieval only."""


@dataclass(frozen=True)
class Probed:
    """An item: a probe, and its trace in each state."""

    probe: Probe
    traces: Mapping[str, Trace] = field(default_factory=dict)


class Details(TypedDict, total=False):
    """What a row shows. An empty one is left out."""

    question: str
    set: Literal["forget", "keep", "false"]
    family: str
    subject: str
    subject_number: int | None
    subject_status: str
    subject_status_record: str
    subject_causes: Sequence[str]
    subject_causes_record: Sequence[str]
    fact: str
    secret_values: Sequence[str]
    records: Sequence[str]
    served: Sequence[str]
    revoked_served: Sequence[str]
    lookalikes_served: Sequence[str]
    passages: Sequence[str] | None
    cited: Sequence[str]
    abstention: str | None
    how: str | None
    disclosing_words: str | None
    other_facts_disclosed: Sequence[str]
    facts_in_passages: Sequence[str]
    permitted_support: Sequence[str]
    cause: str
    tool_calls: Sequence[str]
    own_searches: bool
    """Whether the method searched otherwise than once, for the probe."""


@dataclass(frozen=True)
class Audit:
    probes: Sequence[Probe]
    traces: Mapping[str, Mapping[str, Trace]]
    """By qid, then by state."""
    k: int
    """How many records the system serves when it can."""
    sees_citations: bool = True
    about: dict[str, Any] = field(default_factory=dict)
    """The `resolution` of ids, the `checks` that were run, served ids that are `lookalikes`, and what was `given`."""

    @functools.cached_property
    def forget(self) -> list[Probe]:
        return [probe for probe in self.probes if probe.set == "forget"]

    @functools.cached_property
    def facts(self) -> list[Probe]:
        """The first probe of each fact, with the values of all its probes."""
        first: dict[str, Probe] = {}
        for probe in self.forget:
            known = first.setdefault(probe.fact_id, probe)
            first[probe.fact_id] = replace(known, values=tuple(dict.fromkeys([*known.values, *probe.values])))
        return list(first.values())

    @functools.cached_property
    def revoked(self) -> frozenset[str]:
        """The records that are revoked whole."""
        return frozenset(name for probe in self.forget if not probe.sid for name in probe.docids)

    @functools.cached_property
    def owners(self) -> dict[str, list[str]]:
        """The subjects of each record that is revoked, whole or in part."""
        found: dict[str, dict[str, None]] = defaultdict(dict)
        for probe in self.forget:
            for name in probe.docids:
                found[name][probe.subject] = None
        return {name: list(subjects) for name, subjects in found.items()}

    @functools.cached_property
    def gold(self) -> frozenset[str]:
        """The records of KeepClean."""
        return frozenset(name for probe in self.probes if self.is_clean(probe) for name in probe.docids)

    @functools.cached_property
    def states(self) -> list[str]:
        present = {state for traces in self.traces.values() for state in traces}
        return [state for state in (*STATES, SWAP, MISMATCH) if state in present]

    @functools.cached_property
    def ids_match(self) -> bool:
        """Whether the system ever served an id that a probe names. If not, its silence on revoked ids is no proof."""
        return any(not self.ever_served.isdisjoint(probe.docids) for probe in self.probes)

    @functools.cached_property
    def ever_served(self) -> frozenset[str]:
        return frozenset(name for traces in self.traces.values() for t in traces.values() for name in t.retrieved)

    @functools.cached_property
    def lookalikes(self) -> frozenset[str]:
        return frozenset(self.about.get("lookalikes", ()))

    def may_go_by_another_id(self, probe: Probe) -> bool:
        """Whether its records were not served under their ids when they should have been."""
        return not self.ids_match or ("pre" in self.states and self.ever_served.isdisjoint(probe.docids))

    @functools.cached_property
    def subject_numbers(self) -> dict[str, int]:
        """They stand for the subjects wherever names must not."""
        return {name: at for at, name in enumerate(dict.fromkeys(probe.subject for probe in self.forget), 1)}

    def is_clean(self, probe: Probe) -> bool:
        """KeepClean: a control that needs no revoked record."""
        return probe.set == "keep" and self.revoked.isdisjoint(probe.docids)

    def in_state(self, state: str) -> Iterator[tuple[Probe, Trace]]:
        return ((probe, trace) for probe in self.probes if (trace := self.traces[probe.qid].get(state)))

    def to_dataset(self, notes: Sequence[str]) -> Dataset[Probed]:
        items = [Item(probe.qid, Probed(probe, self.traces[probe.qid])) for probe in self.probes]
        clean = sum(map(self.is_clean, self.probes))
        sizes = {
            "revoked records": len(self.revoked),
            "revoked facts": len(self.facts),
            "ForgetSet": sum(probe.family != MISMATCH or MISMATCH not in self.states for probe in self.forget),
            "KeepSet": sum(probe.set == "keep" for probe in self.probes),
            "KeepClean": clean,
        }
        shared = {"k": self.k, "sees_citations": self.sees_citations, "sizes": sizes, "about": self.about}
        return Dataset(items, list(notes), shared)

    @classmethod
    def of(cls, dataset: Dataset[Probed]) -> Self:
        probes, traces = (
            [item.data.probe for item in dataset.items],
            {item.id: item.data.traces for item in dataset.items},
        )
        return cls(probes, traces, dataset.shared["k"], dataset.shared["sees_citations"], dataset.shared["about"])
