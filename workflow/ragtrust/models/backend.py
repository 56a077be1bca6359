"""The interface of a back end."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from ragtrust.config.schema import Ability, ModelFile, import_object
from ragtrust.errors import UserError
from ragtrust.records import Completion, Message

_BUILT_IN = {
    "openai": "ragtrust.models.openai_backend:OpenAiBackend",
    "transformers": "ragtrust.models.transformers_backend:TransformersBackend",
    "vllm": "ragtrust.models.vllm_backend:VllmBackend",
}


@dataclass(frozen=True)
class Call:
    """A request with every sampling value settled."""

    key: str
    messages: tuple[Message, ...]
    max_tokens: int
    temperature: float | None
    """None leaves it to the server."""
    seed: int | None
    """Set only when sampling."""
    probabilities: bool
    stop: tuple[str, ...] = ()
    """A back end may end the reply at one of these. The client cuts it there in any case."""
    prefix: str = ""
    """The reply must go on from this text, and not repeat it."""
    tokens: bool = False
    """Whether the completion needs its `token_texts`."""


@dataclass(frozen=True)
class Failure:
    """A call that got no answer. It is never stored, so the next run asks again."""

    cause: str


Deliver = Callable[[Call, Completion | Failure], None]


class Backend:
    """Made only when a request is missing from the journal, so `__init__` may load the model.

    A plug-in calls `super().__init__(model, commit)` first, and finds its file's `options` in `self.model.options`."""

    abilities: ClassVar[tuple[Ability, ...]] = ()
    """The fields of a call that a user's own back end heeds: "prefix", and "tokens" if it then returns `token_texts`
    and `token_logprobs`."""

    def __init__(self, model: ModelFile, commit: str) -> None:
        self.model = model

    def generate(self, calls: Sequence[Call], deliver: Deliver) -> None:
        """Deliver each call's outcome as soon as it is known, in any order. Raise UserError to stop the run.

        A `Completion` is stored at once, so a killed run keeps it. Its `finish` is "length" at the token cap, which is
        scored as `truncated`; "filtered" and "too_long" leave the item unscored. A `Failure` fails the run."""
        raise NotImplementedError

    def close(self) -> None:
        """Release whatever outlives the object."""


def load_backend(model: ModelFile, commit: str) -> Backend:
    backend: Backend = import_object(_BUILT_IN.get(model.backend, model.backend))(model, commit)
    return backend


def refuse_if_unable(model: ModelFile, needs: Iterable[Ability], who: str) -> None:
    for ability in needs:
        what = "force the beginning of a reply" if ability == "prefix" else "give tokens with their probabilities"
        if model.backend == "openai" and not (model.prefill if ability == "prefix" else model.logprobs):
            remedy = f"If its server can, set `{'prefill' if ability == 'prefix' else 'logprobs'}` there"
        elif model.backend not in _BUILT_IN and ability not in import_object(model.backend).abilities:
            remedy = f'If its back end can, add "{ability}" to its `abilities`'
        else:
            continue
        raise UserError(f"{model.name}.yaml: it cannot {what}, which {who} needs. {remedy}; or use another model.")
