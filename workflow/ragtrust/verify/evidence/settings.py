"""What conf/method/evidence.yaml, conf/prompt/evidence.yaml and conf/search/ may hold."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from ragtrust.config.schema import Section, validate
from ragtrust.prompts import fill, placeholders
from ragtrust.records import Generate
from ragtrust.verify.evidence.search import Sites
from ragtrust.verify.method import MethodSettings


class EvidencePrompts(Section):
    intents: Annotated[str, placeholders("query", "count")]
    expand: Annotated[str, placeholders("query", "intent")]
    name_site: Annotated[str, placeholders("query", "count")]
    name_document: Annotated[str, placeholders("query", "count")]
    address: Annotated[str, placeholders("name")]
    site_exists: Annotated[str, placeholders("name")]
    address_fits: Annotated[str, placeholders("name", "address")]
    replace_site: Annotated[str, placeholders("query", "name", optional=("tried",))]
    replace_document: Annotated[str, placeholders("query", "name", optional=("tried",))]
    extract: Annotated[str, placeholders("query", "text", optional=("title",))]
    score: Annotated[str, placeholders("query", "text", optional=("title",))]

    def call(self, step: str, max_tokens: int, probabilities: bool = False, **values: str) -> Generate:
        return Generate(fill(getattr(self, step), **values), max_tokens, probabilities=probabilities, step=step)


class EvidenceSettings(MethodSettings):
    """conf/method/evidence.yaml explains each field."""

    stem = "evidence"

    generator: bool
    intents: int = Field(ge=1, le=5)
    sites_per_intent: int = Field(ge=1, le=5)
    validator: bool
    mode: Literal["hybrid", "score_only"]
    k: int = Field(ge=1, le=20)
    window_words: int = Field(ge=16)
    max_windows: int = Field(ge=1)
    threshold: float = Field(ge=1, lt=2)
    strategies: list[Literal["history", "replace", "online"]]
    enough: int = Field(ge=1)
    replace_rounds: int = Field(ge=1)
    similarity: float = Field(ge=0, lt=1)
    min_prior: float = Field(ge=0, le=0.5)
    allow_sites: list[str]
    block_sites: list[str]
    wave: int = Field(ge=1)
    line_tokens: int = Field(ge=1)
    quote_tokens: int = Field(ge=1)
    verdict_tokens: int = Field(ge=1)
    prompt: EvidencePrompts

    def permits(self, search: Sites, address: str) -> bool:
        if any(search.covers(site, address) for site in self.block_sites):
            return False
        return not self.allow_sites or any(search.covers(site, address) for site in self.allow_sites)

    def changed(self, **changes: Any) -> Self:
        return validate(type(self), self.model_dump() | changes, "evidence settings")


class WebSettings(Section):
    """conf/search/NAME.yaml. The comments of searxng.yaml explain the fields."""

    engine: Literal["searxng", "brave"]
    url: str | None = None
    api_key_env: str = Field("BRAVE_API_KEY", pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")
    retries: int = Field(4, ge=0)
    snapshot: str | int = 1
    allow_hosts: list[str] = []
    timeout_seconds: float = Field(15, gt=0)
    max_bytes: int = Field(2_000_000, ge=1)
    concurrency: int = Field(4, ge=1)
    storage_rights: bool = False
    """Whether the user's plan with Brave allows keeping its results, and evaluating models with them."""

    @model_validator(mode="after")
    def _check_url(self) -> Self:
        if not re.fullmatch(r"https?://[^/@?\s]+(/[^?\s]*)?", self.url or ""):
            raise ValueError("set web.url to the search service's address, with no password or query in it")
        return self
