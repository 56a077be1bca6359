"""conf/method/trustscore.yaml and conf/prompt/trustscore.yaml."""

from typing import Annotated, Literal

from pydantic import Field

from ragtrust.config.schema import Checkpoint, Section
from ragtrust.prompts import placeholders
from ragtrust.verify.method import MethodSettings

Group = Literal["person", "place", "organisation", "other", "noun"]
Share = Annotated[float, Field(ge=0, le=1)]


class TrustPrompts(Section):
    check: Annotated[str, placeholders("context", "question", "options")]
    none_option: str = Field(min_length=1)


class DistractorSettings(Section):
    count: int = Field(ge=3, le=30)
    max_cosine: Share
    """A name this near to the original may be another spelling of it."""
    max_word_cosine: Share
    """A word this near to the original may be its synonym."""
    entities: Literal["local", "dbpedia"]
    extra_names: dict[Group, dict[str, list[str]]]
    """By group and then by type, beside the built-in ones."""
    dbpedia_url: str = Field(pattern=r"^https?://")
    ner: Checkpoint
    embeddings: Checkpoint


class ByVerdict(Section):
    supported: Share
    neutral: Share
    contradicted: Share

    def of(self, verdict: str) -> float:
        return float(getattr(self, "neutral" if verdict == "no_evidence" else verdict))


class Overall(Section):
    consistent: ByVerdict
    inconsistent: ByVerdict


class TrustSettings(MethodSettings):
    stem = "trustscore"

    prompt: TrustPrompts
    checks: int = Field(ge=1)
    choice_tokens: int = Field(ge=1)
    distractors: DistractorSettings
    passages: int = Field(ge=1)
    entailment: Share
    contradiction: Share
    overlap: Share
    """The share of the question's content words that a passage must hold for its contradiction to count."""
    must_mention: bool
    """Whether a passage supports an answer only if it holds one of the answer's own words."""
    fact_scores: ByVerdict
    overall: Overall
