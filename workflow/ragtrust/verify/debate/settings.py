"""conf/method/madr.yaml and conf/prompt/madr.yaml."""

from typing import Annotated

from pydantic import Field

from ragtrust.config.schema import Section
from ragtrust.prompts import fill, placeholders
from ragtrust.verify.debate.records import Case
from ragtrust.verify.method import MethodSettings

_CASE = ("claim", "verdict", "evidence")


class DebatePrompts(Section):
    case: Annotated[str, placeholders(*_CASE)]
    write: Annotated[str, placeholders("case", optional=_CASE)]
    reason: Annotated[str, placeholders("case", optional=_CASE)]
    conclude: Annotated[str, placeholders("case", "steps", optional=_CASE)]
    self_critique: Annotated[str, placeholders("case", "explanation", optional=_CASE)]
    critique_typed: Annotated[str, placeholders("case", "explanation", "error_types", optional=_CASE)]
    critique_free: Annotated[str, placeholders("case", "explanation", optional=_CASE)]
    revise_typed: Annotated[str, placeholders("case", "explanation", "own", "other", "error_types", optional=_CASE)]
    revise_free: Annotated[str, placeholders("case", "explanation", "own", "other", optional=_CASE)]
    judge: Annotated[str, placeholders("first", "second")]
    refine: Annotated[str, placeholders("case", "explanation", "feedback", optional=_CASE)]
    error_types: dict[str, str] = Field(min_length=1)
    rating_guide: Annotated[str, placeholders("error_types")]
    rate_document: Annotated[str, placeholders("case", "explanation", "guide", optional=_CASE)]
    rate_sentence: Annotated[str, placeholders("case", "sentence", "guide", optional=(*_CASE, "explanation"))]

    def values(self, case: Case) -> dict[str, str]:
        """What any template about this case may refer to."""
        parts = {"claim": case.claim, "verdict": case.verdict, "evidence": case.evidence}
        typology = "\n".join(f"- {name}: {meaning}." for name, meaning in self.error_types.items())
        return parts | {"case": fill(self.case, **parts), "error_types": typology}


class DebateSettings(MethodSettings):
    stem = "madr"

    prompt: DebatePrompts
    max_rounds: int = Field(ge=1)
    outer_rounds: int = Field(ge=1)
    """How often the text is debated and refined. The paper does it once."""
    explanation_tokens: int = Field(ge=1)
    feedback_tokens: int = Field(ge=1)
    verdict_tokens: int = Field(ge=1)
