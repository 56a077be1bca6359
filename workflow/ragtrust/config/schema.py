"""What each file under conf/ may hold."""

import importlib
import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from ragtrust.config.keys import revealed
from ragtrust.errors import UserError, nearest
from ragtrust.records import BoundRole

NAME_PATTERN = r"\w[\w.+\-]*"
Languages = Literal["english", "other"]
AdapterKey = Literal[Languages, "diagnosis"]
Ability = Literal["prefix", "tokens"]
"""What a back end may lack: a forced beginning, and tokens with their probabilities."""
REVIEWED = "review:.labels"
"""The key of the file of labels among a run's sources."""
NO_DEFENCE, PLAIN = "none", "plain"
SCORING = "scoring"
"""Marks a task's setting that is read only once the replies are there, so that a change in it queues no model."""
UNSWEPT = "unswept"
"""Marks a task's setting that all the variants of a sweep must share."""


class Section(BaseModel):
    """A block of config. Unknown fields are refused, with the nearest valid spelling."""

    model_config = ConfigDict(frozen=True, protected_namespaces=(), defer_build=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_fields(cls, value: object) -> object:
        if isinstance(value, dict):
            for name in value:
                if name not in cls.model_fields:
                    raise ValueError(f"unknown field '{name}'. {nearest(str(name), cls.model_fields)}")
        return value


SectionT = TypeVar("SectionT", bound=Section)


def validate(kind: type[SectionT], value: object, where: str) -> SectionT:
    try:
        return kind.model_validate(value)
    except ValidationError as error:
        raise UserError(f"{where}: {' '.join(_explain(fault) for fault in error.errors())}") from None


def _explain(fault: Any) -> str:
    field = ".".join(str(part) for part in fault["loc"])
    message: str = fault["msg"].removeprefix("Value error, ")
    if fault["type"] == "missing":
        return f"'{field}' is missing; add it."
    if fault["type"] == "string_type" and isinstance(fault["input"], bool | int | float):
        message = f"YAML read this as {fault['input']!r}, but it must be text; put it in quotes"
    elif field == "name" and fault["type"] == "string_pattern_mismatch":
        message = "it names a folder, so start it with a letter or a digit, and use only those and . _ + -"
    elif fault["type"] == "literal_error":
        choices = re.findall(r"'([^']*)'", fault["ctx"]["expected"])
        message = f"'{fault['input']}' is unknown. {nearest(str(fault['input']), choices)}"
    return (f"{field}: " if field else "") + message + ("" if message.endswith((".", "?")) else ".")


def import_object(target: str) -> Any:
    """What a `module:name` string in the config points to."""
    module, _, name = target.partition(":")
    try:
        return getattr(importlib.import_module(module), name)
    except (ImportError, AttributeError, ValueError) as error:
        is_ours = "ragtrust" in f"{module} {error}"
        remedy = "If it ran with an earlier release, see CHANGELOG.md." if is_ours else "Write it as module:Name."
        raise UserError(f"Cannot load '{target}': {error}. {remedy}") from error


class Resources(Section):
    """What one job asks of a cluster. Changing it regenerates nothing."""

    gpus: int | None = Field(None, ge=0)
    """By default vLLM's tensor times pipeline parallel size, and none for any other model."""
    cpus: int | None = Field(None, ge=1)
    """By default the profile's `max-threads`. An index that needs no model always builds on one core."""
    mem_mb: int | None = Field(None, ge=1)
    minutes: int | None = Field(None, ge=1)
    """This and `mem_mb` default to the profile's `default-resources`."""


class Checkpoint(Section):
    """The fields that language models and NLI models share."""

    name: str = ""
    """The file's stem."""
    model: str = Field(min_length=1)
    """A Hugging Face Hub name, a folder, or the name that a server knows."""
    revision: str | None = None
    """The main branch by default. It is resolved to a commit once, and kept in journal/revisions/."""
    dtype: str = "auto"
    """`auto` is float32 on a CPU and for a classifier, and else the checkpoint's own."""
    device: str = "auto"
    trust_remote_code: bool = False
    """Whether to run the checkpoint's own code."""
    batch_tokens: int | None = Field(None, ge=1)
    """The size of a transformers batch. The default depends on the device; lower it if memory runs out."""
    resources: Resources = Resources()
    folder_state: str = ""
    """Set by the loader when `model` is a local folder, so that new weights give new replies."""


CheckpointT = TypeVar("CheckpointT", bound=Checkpoint)
BUILT_IN_BACKENDS = ("openai", "transformers", "vllm")
MODEL_FIELDS_WITH_KEYS = ("headers", "extra_body", "engine", "options")
_ONLY_FOR = {"engine": "vllm", "base_url": "openai", "extra_body": "openai", "headers": "openai"}
_FOR_SERVERS = (
    *("endpoint_id", "api_key_env", "concurrency", "retries", "timeout_seconds", "max_tokens_field"),
    *("logprobs", "prefill"),
)
_WITHOUT_EFFECT = {
    "openai": ("dtype", "device", "trust_remote_code", "batch_tokens", "python", "options"),
    "transformers": (*_FOR_SERVERS, "python", "options"),
    "vllm": (*_FOR_SERVERS, "device", "batch_tokens", "options"),
}


class Price(Section):
    """Of a million tokens."""

    prompt: float = Field(ge=0)
    reply: float = Field(ge=0)
    currency: str = Field("USD", pattern=r"^[A-Z]{3}$")


class ModelFile(Checkpoint):
    """conf/model/NAME.yaml. docs/models.md says which fields a stored reply depends on."""

    backend: str
    """`transformers`, `vllm`, `openai`, or a plug-in's `module:Class`."""
    temperature: float | None = Field(0.0, ge=0)
    """This and the next two override the checkpoint's values. A null temperature or penalty is not sent to a server."""
    top_p: float = Field(1.0, gt=0, le=1)
    repetition_penalty: float | None = Field(1.0, gt=0)
    max_tokens: int | None = Field(None, ge=1)
    """The cap on a reply, reasoning included. By default each task's own."""
    context_length: int | None = Field(None, ge=1)
    """By default the model's. A prompt that does not fit with its cap is `too_long`, and is never cut. For a server,
    the prompt's words and the server's own count of its tokens decide. Changing it retries those prompts."""
    system_role: bool = True
    """If false, the system text goes into the user's turn. Local back ends detect this themselves."""
    chat_template_args: dict[str, Any] = {}
    """Sent to a server as `chat_template_kwargs`. A local model without a chat template gets plain text."""
    engine: dict[str, Any] = {}
    """Any of vLLM's engine arguments. `gpu_memory_utilization` replaces our split of a GPU among a job's models."""
    python: str | None = None
    """The Python of this model's own vLLM environment."""
    base_url: str | None = None
    """The server's address. It may have a query, in which `{key}` stands for the API key."""
    endpoint_id: str | None = None
    """The name under which replies are stored, in place of `base_url` or of a plug-in back end's code."""
    api_key_env: str | None = Field(None, pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")
    """The variable that holds the key. With OPENAI_API_KEY, OPENAI_ORG_ID and OPENAI_PROJECT_ID are sent too."""
    concurrency: int = Field(8, ge=1)
    """The most requests in flight."""
    retries: int = Field(4, ge=0)
    timeout_seconds: float = Field(300, gt=0)
    max_tokens_field: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    """The server's name for the cap."""
    top_logprobs: int = Field(20, ge=0)
    """How many alternatives to the first token to ask for, when a method wants probabilities."""
    logprobs: bool = Field(True, exclude_if=bool)
    """Whether the server gives token probabilities. If false, a method that needs them is refused before the run."""
    prefill: Literal["continue_final_message", "prefix", "assistant"] | None = Field(None, exclude_if=lambda v: not v)
    """How the server is given a forced beginning, if it takes one: by vLLM's `continue_final_message`, as a final
    `assistant` message, or as such a message with `prefix: true`."""
    extra_body: dict[str, Any] = {}
    """Further fields of each request."""
    headers: dict[str, str] = Field({}, exclude_if=lambda value: not value)
    """Further headers, in which `{key}` stands for the API key. With any, redirects are not followed."""
    options: dict[str, Any] = {}
    """For a user's own back end."""
    price: Price | None = Field(None, exclude_if=lambda value: not value)
    published_as: str | None = None
    """The model's row in a paper's table."""
    caveat: str = Field("", exclude_if=lambda value: not value)
    """Said before the model is asked anything."""
    repeat: int = Field(1, ge=1, exclude_if=lambda value: value == 1)
    """Set under `repeats=N`. Each repeat samples with seeds of its own."""
    journal_id: str = Field("", pattern=r"^[0-9a-f]*$", exclude_if=lambda value: not value)
    """Set in a bundle: the name of its replies in the journal, which otherwise rests on its keys and its folder."""

    @model_validator(mode="after")
    def _fit_backend(self) -> Self:
        if self.backend not in BUILT_IN_BACKENDS and ":" not in self.backend:
            raise ValueError(f"unknown backend '{self.backend}'. {nearest(self.backend, BUILT_IN_BACKENDS)}")
        if self.backend == "openai" and not re.match(r"https?://[^/@?#]+([/?][^#]*)?$", self.base_url or ""):
            raise ValueError(
                "backend openai needs a base_url such as http://127.0.0.1:8000/v1, with no key or password "
                "in it; name the key's environment variable in api_key_env"
            )
        for field, backend in _ONLY_FOR.items():
            if getattr(self, field) and self.backend != backend:
                raise ValueError(f"'{field}' applies only to backend {backend}; remove it")
        if "{key}" in str([self.headers, self.extra_body, self.base_url]) and not self.api_key_env:
            raise ValueError("{key} needs api_key_env, the name of the variable that holds the key")
        return self

    def revealed(self) -> Self:
        """With the values of the variables that it names. For a back end, and never to be stored."""
        return self.model_copy(update={name: revealed(getattr(self, name)) for name in MODEL_FIELDS_WITH_KEYS})

    @property
    def unusable_fields(self) -> list[str]:
        """A file with one is refused. Stored results may hold such a file, so validation lets it pass."""
        fields = type(self).model_fields
        return [one for one in _WITHOUT_EFFECT.get(self.backend, ()) if getattr(self, one) != fields[one].default]

    @property
    def is_local(self) -> bool:
        """Whether its weights are loaded on this machine."""
        return self.backend in ("transformers", "vllm")


class NliFile(Checkpoint):
    """conf/nli/NAME.yaml."""

    kind: Literal["classifier", "seq2seq"]
    max_length: int = Field(512, ge=32)
    window_tokens: int = Field(256, ge=16)
    """A longer premise is read in overlapping windows of this size."""
    by_sentence: bool = True
    """Whether it was trained on premises of one sentence, and so misses what a longer one entails."""
    judge: str = "nli"
    """The judge of an audit that is run with it."""
    labels: dict[str, Literal["entailment", "neutral", "contradiction"]] = {}
    """For a classifier whose labels have no meaningful names."""
    template: str = "premise: {premise} hypothesis: {claim}"
    entailed: str = "1"
    not_entailed: str = "0"


class AdapterFile(Checkpoint):
    """conf/adapter/NAME.yaml: the base `model` of the default judge's weights, which lie beside it."""

    dtype: Literal["auto", "float32"] = "auto"
    """`auto` reads in bfloat16 on a CPU that is quicker so, and again in float32 where a verdict is close."""
    shifts: dict[BoundRole, float] = {}
    """What is added to the logit of no. Training sets them on replies that it kept aside."""
    weights: str = ""
    sha256: str = ""
    """The loader sets these two, from NAME.safetensors."""


class RetrieverFile(Section):
    """conf/retriever/NAME.yaml."""

    name: str = ""
    code: str
    options: dict[str, Any] = {}
    """Validated by the retriever's own `Options`."""
    resources: Resources = Resources()

    def deciding_fields(self) -> dict[str, Any]:
        """What an index is built with, named after and stored with."""
        return self.model_dump(mode="json", exclude={"resources"})


class JudgeFile(Section):
    """conf/judge/NAME.yaml."""

    name: str = ""
    code: str
    options: dict[str, Any] = {}
    """Validated by the judge's own `Options`."""
    readers: dict[BoundRole, NliFile] = {}
    """The NLI model of each role that does not use the run's. The file gives their names in conf/nli."""
    adapters: dict[AdapterKey, AdapterFile] = {}
    """For English, other languages and diagnosis. The file gives their names in conf/adapter."""
    model: ModelFile | None = None
    """The language model that it asks. The file gives its name in conf/model."""


def names_in(given: object) -> list[str]:
    """From a list, or a text with commas."""
    names = given if isinstance(given, list) else str(given or "").strip("[]").split(",")
    return list(dict.fromkeys(filter(None, (str(name).strip() for name in names))))


class CriterionFile(Section):
    """conf/criterion/NAME.yaml."""

    name: str = ""
    question: str = Field(pattern=r"\w", max_length=2000)
    """About one reply. Yes is good."""
    label: str = ""
    passages: bool = True
    """Whether the judge is shown them."""
    answers_only: bool = False
    """Whether to leave out a message that only leads up to a tool call."""
    blocks: bool = True
    """Whether `gate --against` holds a release back for a fall in it."""


def own_nli(steering: Mapping[str, JudgeFile]) -> NliFile | None:
    """The NLI model that a method's judges name. It serves that method's `Entails` too."""
    return next((one for file in steering.values() for one in file.readers.values()), None)


class MethodFile(Section):
    """conf/method/NAME.yaml: how our pipeline answers."""

    name: str = PLAIN
    code: str = "ragtrust.systems.method:Plain"
    options: dict[str, Any] = {}
    """Validated by the method's own `Options`."""
    judge: JudgeFile | None = None
    """The judge that steers it. The file gives its name."""
    explain: bool = Field(False, exclude_if=lambda value: not value)
    """Whether to find the passages that each answer depends on. The run's `explain` sets it."""


class DefenceFile(MethodFile):
    """conf/defence/NAME.yaml: one defence, or the names of several."""

    name: str = ""
    code: str = ""
    steps: list[str] = []

    @model_validator(mode="after")
    def _be_one_or_several(self) -> Self:
        if self.steps if self.code else self.options or "steps" not in self.model_fields_set:
            raise ValueError("give either `code`, with any `options`, or `steps`")
        return self


class DataFile(Section):
    """One file of a data set."""

    names: list[str] = Field(min_length=1)
    """Patterns to look for under `data_dir/<data set>/`, in order. The first names the download."""
    urls: list[str] = []
    sha256: str | None = None
    also_canonical: list[str] = []
    """Checksums of other official forms of the same data."""


class DatasetFile(Section):
    """conf/dataset/NAME.yaml."""

    title: str
    licence: str
    files: dict[str, DataFile]
    private: list[str] = []
    """Those of its files that hold real people's mail, so that a bundle leaves out the replies to them."""


class Source(Section):
    """One input file of a run: from a data set, or the user's own."""

    name: str
    licence: str = ""
    path: str | None = None
    """None if it must be downloaded."""
    state: str = ""
    """Changes when the local file does."""
    origin: Literal["dataset", "made up", "user"] = "dataset"
    file: DataFile | None = None


class Corpus(Section):
    source: str
    """A key of the task's `sources` or `files`."""
    reader: str
    """`module:function`, from a path to an iterator of documents."""


class TaskSettings(Section):
    """What every conf/task/NAME.yaml may hold. A task's own settings extend it."""

    code: Annotated[str, UNSWEPT]
    version: Annotated[int, SCORING, UNSWEPT] = 1
    """Raised when figures stop being comparable with earlier ones."""
    sources: Annotated[dict[str, str], UNSWEPT] = {}
    """The task's name for a file, and the `dataset.file` that it is."""
    files: Annotated[dict[str, str | None], UNSWEPT] = {}
    """The user's own files. One that is set replaces the source of the same name."""
    corpus: Corpus | None = None
    sample_size: Annotated[int, UNSWEPT] = Field(ge=1, strict=True)
    seed: Annotated[int, UNSWEPT] = Field(ge=0, strict=True)

    @classmethod
    def marked(cls, mark: str) -> set[str]:
        return {name for name, field in cls.model_fields.items() if mark in field.metadata}

    @classmethod
    def of(cls, task: str, fields: Mapping[str, Any]) -> Self:
        return validate(cls, dict(fields), f"task.{task} (conf/task, conf/prompt or an override)")

    @staticmethod
    def common(task: str, fields: Mapping[str, Any]) -> "TaskSettings":
        """The fields that every task has, readable without the task's code."""
        return TaskSettings.of(task, {name: fields[name] for name in fields.keys() & TaskSettings.model_fields})


class Settings(Section):
    """conf/config.yaml, which explains each key, after the experiment and the overrides."""

    title: str
    made_up: bool
    tasks: list[str] = Field(min_length=1)
    models: list[str]
    sample_size: int = Field(ge=1, strict=True)
    seed: int = Field(ge=0, strict=True)
    shards: int = Field(ge=1)
    baselines: bool
    baselines_nli: bool
    mask_emails: bool
    track: bool
    published: str | None
    nli: NliFile
    retriever: RetrieverFile
    task: dict[str, dict[str, Any]]
    # A user's own config.yaml may lack these, so they have their defaults here.
    name: str | None = Field(None, pattern=r"^[^\W_][\w.+\-]*$", coerce_numbers_to_str=True)
    systems: list[str] = []
    logs: str | None = None
    """Files, with commas between them, or a folder of them. Each is a system, named after its stem."""
    reviewed: str | None = None
    take: str | None = Field(None, coerce_numbers_to_str=True)
    method: str = PLAIN
    explain: bool = Field(False, exclude_if=lambda value: not value)
    defence: str = NO_DEFENCE
    judge: str = "default"
    judges: dict[BoundRole, str] = {}
    model: dict[str, Any] = {}
    """Fields that replace those of each model under test."""
    own_overrides: dict[str, str] = {}
    """As if typed, where the command names no task, model, system or log."""
    repeats: int = Field(1, ge=1, le=100, strict=True)
    """How many sampling seeds each model answers the same items with."""
    max_variants: int = Field(64, ge=1)
    next_step: str = "open the report, and click any score to read the replies behind it."
    """The last line that a run prints. RESULTS stands for its results folder."""
    also_defended: dict[str, str] = {}
    """A defence for some tasks, which each model then takes both without it and with it."""


class Variant(Section):
    """Our pipeline at one point of a sweep. A run without a sweep has one."""

    swept: dict[str, str]
    """Its values, under the short names of their keys."""
    retriever: RetrieverFile
    task: dict[str, dict[str, Any]]
    models: dict[str, ModelFile]
    method: MethodFile = MethodFile()
    defences: list[DefenceFile] = []
    """Its steps, the outermost first."""


class Config(Section):
    """All that a run depends on, resolved. Under a sweep, `settings` and `models` are those of its first variant."""

    experiment: str
    settings: Settings
    options: dict[str, Any]
    """The experiment's own top-level keys, which its tasks refer to."""
    models: dict[str, ModelFile]
    """The models under test, and any that a task names as a helper."""
    sources: dict[str, Source]
    published: dict[str, Any]
    judges: dict[str, JudgeFile] = {}
    """By role."""
    systems: dict[str, dict[str, Any]] = {}
    also_defended: dict[str, tuple[str, list[DefenceFile]]] = {}
    """By task: a defence's name and its steps."""
    variants: list[Variant] = []
    helpers: dict[str, ModelFile] = {}
    """As their files have them, whatever is set for the models under test."""

    @property
    def name(self) -> str:
        """Of its folders under results/, work/ and logs/."""
        return self.settings.name or self.experiment
