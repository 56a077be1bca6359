"""What goes into a debate, and what comes out."""

from dataclasses import dataclass

from ragtrust.records import Generate, Reply
from ragtrust.runtime.tracing import total


@dataclass(frozen=True)
class Case:
    id: str
    claim: str
    verdict: str
    """Given, and never up for debate."""
    evidence: str


@dataclass(frozen=True)
class Turn:
    role: str
    """writer, reasoner, critic, debater_1, debater_2, judge or refiner."""
    round: int
    """0 before the first review."""
    request: Generate
    reply: Reply


@dataclass(frozen=True)
class Explanation:
    text: str | None
    """None if a turn that it needs came back empty, filtered or too long."""
    reason: str = ""
    draft: str | None = None
    feedback: str = ""
    """What the refiner was last given."""
    rounds: int = 0
    """How often the judge compared the two lists."""
    agreed: bool | None = None
    """The judge's last verdict. None without a debate, or if that verdict could not be read."""
    unparsed: int = 0
    """The judge's verdicts that could not be read."""
    transcript: tuple[Turn, ...] = ()

    @property
    def prompt_tokens(self) -> int | None:
        return total(turn.reply.prompt_tokens for turn in self.transcript)

    @property
    def reply_tokens(self) -> int | None:
        return total(turn.reply.reply_tokens for turn in self.transcript)
