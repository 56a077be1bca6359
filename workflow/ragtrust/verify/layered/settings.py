"""conf/method/layered.yaml and conf/prompt/layered.yaml, with the settings of the three methods."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from ragtrust.config.schema import Section
from ragtrust.errors import nearest
from ragtrust.prompts import placeholders
from ragtrust.verify.debate import DebateSettings
from ragtrust.verify.evidence import EvidenceSettings
from ragtrust.verify.method import MethodSettings
from ragtrust.verify.trustscore import TrustSettings


class Profile(Section):
    accept: float = Field(ge=0, le=1)
    """The least TrustOV that is accepted."""
    reprompt: float = Field(ge=0, le=1)
    """The least that earns a second try. Below it, the answer goes straight to debate."""
    snippets: int = Field(ge=0)
    """How many independent sources must entail the answer."""

    @model_validator(mode="after")
    def _check_order(self) -> Self:
        if self.reprompt > self.accept:
            raise ValueError("reprompt must not be above accept; lower it")
        return self


class LayeredPrompts(Section):
    passages: Annotated[str, placeholders("passages")]
    answer: Annotated[str, placeholders("passages", "question")]
    reprompt: Annotated[str, placeholders("passages", "question", optional=("answer",))]
    claim: Annotated[str, placeholders("question", "answer")]
    verdict: str
    conclude: Annotated[str, placeholders("passages", "question", "explanation", optional=("answer", "feedback"))]


class Policy(MethodSettings):
    stem = "layered"

    prompt: LayeredPrompts
    risk: str
    profiles: dict[str, Profile]
    generator: bool
    max_quotes: int = Field(ge=1)
    answer_tokens: int = Field(ge=1)
    code: str = Field("", exclude=True)
    judge: str = Field("", exclude=True)
    uses: list[str] = Field([], exclude=True)
    """These three are read only by `method=layered`."""

    @model_validator(mode="after")
    def _check_risk(self) -> Self:
        if self.risk not in self.profiles:
            raise ValueError(f"there is no risk profile '{self.risk}'. {nearest(self.risk, self.profiles)}")
        if self.profile.snippets > self.max_quotes:
            raise ValueError(f"the profile '{self.risk}' needs more snippets than max_quotes allows; raise that")
        return self

    @property
    def profile(self) -> Profile:
        return self.profiles[self.risk]


class LayeredSettings(Section):
    layered: Policy
    evidence: EvidenceSettings
    trustscore: TrustSettings
    madr: DebateSettings

    @classmethod
    def load(cls, work: Path = Path(), risk: str | None = None) -> Self:
        """From `work/conf/method`, or else the project's files."""
        return cls(
            layered=Policy.load(work, **({"risk": risk} if risk else {})),
            evidence=EvidenceSettings.load(work),
            trustscore=TrustSettings.load(work),
            madr=DebateSettings.load(work),
        )
