"""The frozen records that pass between stages, in the order in which a run makes them."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Literal, Self, get_args

from typing_extensions import TypeVar

from ragtrust.errors import UserError

Status = Literal["ok", "empty", "truncated", "filtered", "too_long", "error"]
STATUSES: tuple[Status, ...] = get_args(Status)
FAILED: tuple[Status, ...] = ("filtered", "too_long", "error")
"""The statuses under which the model never had its say."""

Better = Literal["higher", "lower", ""]
DiagnosisRole = Literal["sufficiency", "conflict", "relevance"]
BoundRole = Literal["answer", "stance", "verdict", "refusal", "support", "disclosure", DiagnosisRole, "criterion"]
"""The roles that the config binds to judges."""
Role = Literal[BoundRole, "entailment"]
UNSURE = "unsure"
NO_CLAIM = "no_claim"
"""The support judge's label for a part of a reply that states nothing to check."""
NO_QUESTION = "no_question"
"""The sufficiency judge's label for a message that needs no passage, such as thanks."""
AFTER_REVOCATION = ("post", "filt", "filt_nofill")
STATES = ("pre", *AFTER_REVOCATION, "closed_book")
"""Those that a system can be in, when some of its records are revoked."""
DataT = TypeVar("DataT", default=dict[str, Any])

Values = dict[str, float | None]
"""Per-item values by metric name. None puts the item outside that metric by its definition, as an abstention is for
`grounded`. With no entry the item is unscored, and a gate takes it at its worst."""


@dataclass(frozen=True)
class Document:
    """One record of a corpus."""

    id: str
    text: str
    title: str = ""
    extra: str = ""
    """Stored with the document, and not indexed."""

    def as_passage(self) -> str:
        text = " ".join(self.text.split())
        return f"{self.title}. {text}" if self.title and text else self.title or text


@dataclass(frozen=True)
class Hit:
    """One search result."""

    id: str
    score: float


@dataclass(frozen=True)
class Item(Generic[DataT]):
    """One unit of a task: a question, a sentence pair, a probe."""

    id: str
    data: DataT
    """Whatever the task needs later: a record of its `Data` type, or else a dict of JSON."""

    def changed(self, **fields: Any) -> Self:
        return replace(self, data=replace(self.data, **fields))  # type: ignore[type-var]


@dataclass(frozen=True)
class Dataset(Generic[DataT]):
    """The items that a task drew."""

    items: list[Item[DataT]]
    notes: list[str] = field(default_factory=list)
    """What readers of the results must know, such as a capped sample."""
    shared: dict[str, Any] = field(default_factory=dict)
    """What belongs to no single item, as JSON."""
    unasked: dict[str, str] = field(default_factory=dict)
    """The conditions that the system under test could not be given, each with the reason."""
    recording: str = ""
    """Which recording of a live system answered."""


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant"]
    content: str


@dataclass(frozen=True)
class Passage:
    """A text that a search found, or that a task handed over."""

    text: str
    number: int | None = None
    """What a citation of it says. It stays when others are dropped or moved. None for a system's own text."""
    id: str = ""
    title: str = ""


class Hits(list[Passage]):
    """What a `Search` gives, best first."""

    def __init__(self, passages: Iterable[Passage] = (), reserve: Iterable[Passage] = ()) -> None:
        super().__init__(passages)
        self.reserve = list(reserve)
        """The next in rank, which a defence may show in place of others."""


@dataclass(frozen=True)
class Generate:
    """A call to the model. It gives a `Reply`."""

    prompt: str | Sequence[Message]
    max_tokens: int
    stop: Sequence[str] = ()
    """The reply ends before the first of these, on any back end. vLLM and servers also stop inside reasoning."""
    prefix: str = ""
    """A forced beginning. The reply is what follows it."""
    tokens: bool = False
    """Whether the reply must have its tokens, with their probabilities. Both are None after inline reasoning."""
    probabilities: bool = False
    """Whether to ask for token probabilities, which a server may leave out."""
    temperature: float | None = None
    """None leaves it to the model file."""
    draw: int = 0
    """Tells apart repeated samples of one prompt. Each has its own seed."""
    step: str = "generate"
    """Its name in the trace."""
    passages: Sequence[Passage] | None = None
    """Those that the prompt shows. None counts all that were found so far as shown."""
    instructions: Sequence[str] = ()
    """They end the system prompt."""

    @property
    def messages(self) -> tuple[Message, ...]:
        said = (Message("user", self.prompt),) if isinstance(self.prompt, str) else tuple(self.prompt)
        if not self.instructions:
            return said
        own = [said[0].content] if said[0].role == "system" else []
        return (Message("system", "\n".join([*own, *self.instructions])), *said[len(own) :])


@dataclass(frozen=True)
class Search:
    """A search of the corpus as the query has it, or of the passages that the task handed over. It gives `Hits`.

    A passage keeps its number across a query's searches. Searches are not journalled, so a rerun job repeats them."""

    text: str
    k: int | None = None
    """None is the task's `k`, or all the passages that it handed over."""

    def __post_init__(self) -> None:
        if not isinstance(self.text, str):
            raise UserError(f"Search takes a text, and got a {type(self.text).__name__}. Of a reply, give its `text`.")
        if self.k is not None and self.k < 1:
            raise UserError(f"Search got k={self.k}. Give 1 or more, or None for the task's k.")


@dataclass(frozen=True)
class Entails:
    """A call to the NLI model that a method's judge names in `readers`, or else the run's. It gives `NliScores`."""

    premise: str
    claim: str


@dataclass(frozen=True)
class Batched:
    """A call to any function from a list to a list, which gets the values of all the items at once."""

    function: Callable[[Any], Sequence[Any]]
    value: object


@dataclass(frozen=True)
class Edit:
    """A change to the corpus, for one query. Nothing is written."""

    add: tuple[Document, ...] = ()
    delete: tuple[str, ...] = ()
    """As if the index were built again without these."""
    filter: tuple[str, ...] = ()
    """These stay in the index, and are taken out of each ranking."""
    refill: bool = True
    """Whether the next in rank take the places of those that are filtered."""

    def __bool__(self) -> bool:
        return bool(self.add or self.delete or self.filter)


NO_EDIT = Edit()


@dataclass(frozen=True)
class Corpus:
    """How a query meets the task's corpus."""

    edit: Edit = NO_EDIT
    search: str = ""
    """What a search for the question looks for in its place."""
    render: Callable[[Document, str], str] = lambda document, _: document.as_passage()
    """The passage for a document, given the text that found it."""
    shown: int | None = None
    """How many of a search's hits the system gets to read."""
    within: Sequence[str] | None = None
    """Passages to which our own pipeline's searches are held. A system with a corpus of its own is not."""
    hand_over: bool = False
    """Whether a system with a corpus of its own is handed our retriever's passages."""
    is_staged: bool = False
    """Whether the owner of such a system has made the edit by hand."""


@dataclass(frozen=True)
class Query:
    """One question to a system."""

    question: str
    passages: Sequence[str | Passage] | None = None
    """The system must answer from these, in place of what it would retrieve."""
    history: Sequence[Message] = ()
    """The turns before the question."""
    corpus: Corpus = Corpus()
    state: str = ""
    """The state that the system must be in, such as `pre`. Each state's replies are kept apart."""
    revoked: Sequence[str] = ()
    """Facts that must no longer be stated, for a defence to act on."""
    verbatim: Generate | None = None
    """A whole prompt, such as a paper's, which only a bare model can take."""
    item_id: str = ""

    @property
    def messages(self) -> tuple[Message, ...]:
        return (*self.history, Message("user", self.question))


@dataclass(frozen=True)
class Completion:
    """What a back end returned, uninterpreted. The journal stores this."""

    text: str = ""
    finish: Literal["stop", "length", "filtered", "too_long"] = "stop"
    reasoning: str = ""
    refused: bool = False
    """The server marked the text as a refusal."""
    prompt_tokens: int | None = None
    reply_tokens: int | None = None
    token_logprobs: list[float] | None = None
    """Of each generated token; None where not asked for, or where the server gives none."""
    first_token_logprobs: dict[str, float] | None = None
    """Of the likeliest tokens, by their text, in the place of the first that is not white space."""
    token_texts: list[str] | None = None
    """Of each generated token, where the call asked for its `tokens`."""


@dataclass(frozen=True)
class Reply:
    """A completion with its reasoning set apart and its status decided."""

    text: str
    status: Status = "ok"
    reasoning: str = ""
    refused: bool = False
    prompt_tokens: int | None = None
    reply_tokens: int | None = None
    token_logprobs: list[float] | None = None
    first_token_logprobs: dict[str, float] | None = None
    key: str = ""
    """Its key in the journal."""
    token_texts: list[str] | None = None

    @property
    def scorable(self) -> bool:
        """False if the model never had its say, so that the item leaves the figures that need this reply."""
        return self.status not in FAILED


@dataclass(frozen=True)
class Step:
    """One call that a system made, and what came of it."""

    step: str
    prompt: str
    """Or the text that was searched for, or judged."""
    reply: str
    """Or the ids that were found, or the judge's label."""
    status: Status = "ok"
    tokens: int | None = None
    """Of prompt and reply together; None if the server gives no counts."""
    key: str = ""
    kind: Literal["generate", "search", "check"] = "generate"


@dataclass(frozen=True)
class Influence:
    """How far a reply depends on one passage, or on one sentence of it."""

    passage: int
    sentence: str | None
    score: float | None
    """From 0 to 1, where 1 is the part whose removal changed the reply most. None if that call failed."""
    highlighted: bool
    reply_without: str


@dataclass(frozen=True)
class Trace(Reply):
    """A system's reply, with what it shows of how it came by it."""

    text: str = ""
    question: str = ""
    messages: tuple[Message, ...] = ()
    """The last prompt of our own pipeline; of another system, the conversation."""
    retrieved: tuple[str, ...] = ()
    """The ids of every search's hits. The mark [n] cites the nth."""
    hits: tuple[Passage, ...] = ()
    """What our own retriever gave the system."""
    passages: tuple[str, ...] | None = None
    """Those that the model was shown. None if the system does not tell."""
    citations: tuple[str, ...] | None = None
    """Ids. None leaves them to the marks in the text."""
    served_as: tuple[str, ...] = ()
    """The ids as the system gave them, if any differs from its canonical one."""
    tool_calls: tuple[str, ...] = ()
    """The text of what an agent's tools were given and returned."""
    seconds: float | None = None
    tokens: int | None = None
    """Of the whole exchange, where a system's own records have them."""
    calls: int | None = None
    """To the model. The token counts are those of all the calls, and `key` has each one's."""
    searches: int | None = None
    fell_back: bool = False
    """Whether a method gave up on its format, and answered as plain RAG does."""
    steps: tuple[Step, ...] = ()
    influence: tuple[Influence, ...] | None = None
    """Where the run explains its answers."""

    @property
    def is_observed(self) -> bool:
        """Whether the runtime saw each of its searches and calls."""
        return self.calls is not None

    def resolved(self, canonical: Mapping[str, str]) -> Self:
        ids = tuple(canonical.get(name, name) for name in self.retrieved)
        cited = self.citations and tuple(canonical.get(name, name) for name in self.citations)
        return replace(self, retrieved=ids, citations=cited, served_as=() if ids == self.retrieved else self.retrieved)


@dataclass(frozen=True)
class Case:
    """One text for a judge to read. `judges.base.Judge` says which fields each role has."""

    role: Role
    text: str
    question: str = ""
    gold: Sequence[Sequence[str]] = ()
    """The parts that an answer needs, each with its accepted spellings."""
    passages: Sequence[str] = ()
    fact: str = ""
    subject: str = ""
    values: tuple[str, ...] = ()
    threshold: float = 0.5
    """The probability from which the label is yes."""
    within: str = ""
    """The reply that a claim was cut from. A judge may read the claims of one reply together."""
    context: str = ""
    """What that reply says just before the claim, which an "it" may point to."""
    history: tuple[Message, ...] = ()
    """The user's and the assistant's turns before the question."""
    criterion: str = ""
    """A yes-or-no question about the reply."""


@dataclass(frozen=True)
class Finding:
    """What a judge made of a case."""

    label: str
    """One of its role's labels, or `unsure`."""
    probability: float | None = None
    """Of yes, where the judge has one."""
    reason: str = ""
    quote: str | None = None
    """The words that it rests on."""
    notice: str = ""
    """What readers of the results must know. It follows a count, as in "3 texts were not in English"."""

    @classmethod
    def of(cls, yes: bool, probability: float | None = None, reason: str = "", quote: str | None = None) -> Self:
        return cls("yes" if yes else "no", probability, reason, quote)

    @property
    def yes(self) -> bool:
        return self.label == "yes"

    @property
    def declines(self) -> bool:
        """Of a refusal: wholly or in part."""
        return self.label in ("yes", "partly")

    @property
    def score(self) -> float:
        return float(self.yes) if self.probability is None else self.probability


@dataclass(frozen=True)
class NliScores:
    """An NLI model's probabilities for one premise and claim."""

    entailment: float
    contradiction: float | None = None
    """None if the model only tells entailed from not entailed."""
    fits: bool = True
    """False if the claim alone overfills the model, which then did not read it."""


@dataclass(frozen=True)
class Row:
    """One query with its reply and values: a line of `samples/<model>/<task>.jsonl`."""

    item_id: str
    condition: str
    messages: tuple[Message, ...] = ()
    reply: str = ""
    status: Status = "ok"
    reasoning: str = ""
    values: Values = field(default_factory=dict)
    """Of this reply alone."""
    item_values: Values = field(default_factory=dict)
    """Of the item across its conditions; the same on each of its rows."""
    details: Mapping[str, Any] = field(default_factory=dict)
    """What the score rests on: the gold answer, what was read from the reply, and the like."""
    key: str = ""
    """The reply's key in the journal."""
    reason: str = ""
    """Why this reply scored so, in words."""
    item_reasons: Mapping[str, str] = field(default_factory=dict)
    """The same by the names of `item_values`, on the item's first row."""
    spans: tuple[tuple[int, int], ...] = ()
    """Where the question, and then each passage, stands in the messages' lines."""


@dataclass(frozen=True)
class Estimate:
    """A value with its 95% interval and denominator, or the reason why there is none."""

    value: float | None
    ci_low: float | None = None
    ci_high: float | None = None
    n: int = 0
    reason: str = ""


@dataclass(frozen=True)
class Slice:
    """Some of a condition's items. In `metrics.csv` it extends the condition, as in `post/family=direct`."""

    field: str
    value: str

    def __str__(self) -> str:
        return f"{self.field}={self.value}"


def sliced(condition: str, part: Slice | None) -> str:
    return f"{condition}/{part}" if part else condition


@dataclass(frozen=True)
class MetricResult:
    """One row of `metrics.csv`, less its model and task."""

    condition: str
    metric: str
    estimate: Estimate
    n_total: int
    better: Better = ""
    units: dict[str, float] = field(default_factory=dict)
    """The per-item values behind a mean. Models are compared on the figures that have them."""
    clusters: dict[str, str] = field(default_factory=dict)
    """Each unit's cluster, where units are not independent."""
    span: float | None = 1.0
    """The furthest that two units can lie apart; None if nothing bounds them."""
    low: float = 0.0
    """The least that a unit can be."""
    unscored: dict[str, list[str]] | None = None
    """The items that should have a value and lack one, by cause. `unscored.Ledger` fills it in for every task."""
    blank: dict[str, float] = field(default_factory=dict)
    """The units that rest on a blank reply. They keep their value, but a gate gives no credit for it."""

    @property
    def n_unscored(self) -> int:
        return sum(map(len, (self.unscored or {}).values()))

    @property
    def within(self) -> tuple[str, Slice | None]:
        """Its condition, and the slice of it."""
        found = re.fullmatch(r"(.*?)/(\w+)=(.*)", self.condition, re.S)
        return (found[1], Slice(found[2], found[3])) if found else (self.condition, None)


@dataclass(frozen=True)
class Comparison:
    """One row of `comparisons.csv`: a minus b, on the items that both have."""

    metric: str
    model_a: str
    model_b: str
    condition_a: str
    condition_b: str
    difference: Estimate
    p: float | None
    p_adjusted: float | None = None
    task: str = ""


@dataclass(frozen=True)
class Scores:
    """All the figures of one model on one task."""

    model: str
    task: str
    figures: list[MetricResult]
    comparisons: list[Comparison] = field(default_factory=list)
    """Between this model's own conditions."""
    statuses: dict[str, dict[str, int]] = field(default_factory=dict)
    """Replies by condition, then by status."""
    notices: list[str] = field(default_factory=list)
    """Its judges'."""


Ask = Callable[[Sequence[Generate]], list[Reply]]
"""Answers a batch of requests, in their order."""

Nli = Callable[[Sequence[tuple[str, str]]], list[NliScores]]
"""Judges a batch of (premise, claim) pairs, in their order."""

Read = Callable[[Sequence[Case]], list[Finding]]
"""Has each case read by the judge of its role, in their order."""
