"""One exchange of a log."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ragtrust.data.tables import tidy
from ragtrust.records import Message, Status, Step
from ragtrust.storage import digest


@dataclass(frozen=True)
class Entry:
    question: str
    answer: str | None = None
    """None if the file has no place for one."""
    id: str = ""
    passages: tuple[str, ...] | None = None
    """None if they are not recorded; empty if nothing was retrieved."""
    retrieved: tuple[str, ...] = ()
    citations: tuple[str, ...] | None = None
    references: tuple[str, ...] = ()
    gold_docs: tuple[str, ...] = ()
    group: str = ""
    unanswerable: bool = False
    reworded: str = ""
    failed: bool = False
    hidden: bool = False
    """The log has only a placeholder, or a part, of the question or the reply."""
    seconds: float | None = None
    tokens: int | None = None
    conversation: str = ""
    """The id that the turns of one conversation share."""
    turn: int = 0
    """Which of the user's messages is the question, from 1. It is 0 for a greeting, and for a row with no messages."""
    key: str = ""
    """A hash of the user's messages up to the question."""
    interim: bool = False
    """The assistant calls a tool next, so this is not its answer yet."""
    pushback: bool = False
    """In a script, the question disputes the reply before, which was right."""
    earlier: int = 0
    """How many of the passages, at their end, come from earlier turns."""
    history: tuple[Message, ...] = ()
    """The system prompt, and the earlier messages that this turn is read with."""
    steps: tuple[Step, ...] = ()
    """The tool calls since the reply before."""
    columns: Mapping[str, str] = field(default_factory=dict)
    """The values of the columns that the run slices by."""
    place: str = ""
    doubts: tuple[str, ...] = ()
    """What a reader of the figures must know of how it was read. Each becomes one note for the whole file."""

    @property
    def status(self) -> Status:
        return "error" if self.failed else "filtered" if self.hidden else "ok" if self.answer else "empty"


def question_key(question: str) -> str:
    """The same in any letter case and spacing. Its first letter keeps a spreadsheet from reading a number."""
    return "q" + digest(" ".join(tidy(question).casefold().split()))[:12]


def next_key(key: str, question: str) -> str:
    """The key of a question after those that gave `key`, which is "" at the start of a conversation."""
    return question_key(f"{key} {question}")
