"""Our own pipeline: a method, such as plain RAG, inside any defences."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

from ragtrust.config.keys import revealed
from ragtrust.config.schema import Ability, MethodFile, Section, import_object, validate
from ragtrust.errors import UserError
from ragtrust.prompts import Prompt, fill
from ragtrust.records import Generate, Passage, Query, Reply, Role, Search
from ragtrust.steps import Steps
from ragtrust.systems.base import System

FALLBACK = "fallback"
"""The step in which a method answers as plain RAG does, since its model broke the format."""


@dataclass(frozen=True)
class Reader:
    """How the model is to answer from passages in this task: `prompt` and `max_tokens` of its settings."""

    prompt: Prompt
    max_tokens: int

    @classmethod
    def of(cls, settings: object) -> "Reader":
        """A task with no prompt puts only whole ones."""
        prompt = getattr(settings, "prompt", None)
        bare = Prompt(user="{passages}{question}")
        return cls(prompt if isinstance(prompt, Prompt) else bare, getattr(settings, "max_tokens", 1))


class Method(System):
    """A short program for one query. It yields lists of calls, and the runtime batches them with other queries'."""

    Options: ClassVar[type[Section]] = Section
    needs: ClassVar[tuple[Ability, ...]] = ()
    """What its calls need of a back end, so that one which lacks it is refused before the run."""
    judges: ClassVar[tuple[Role, ...]] = ()
    """The roles in which it yields a `Case` to its file's `judge`."""
    uses_nli: ClassVar[bool] = False
    """Whether it yields `Entails`."""
    _is_frozen = False

    def __init__(self, options: Any, reader: Reader, journal: Path) -> None:
        self.options, self.reader, self.journal = options, reader, journal

    def __setattr__(self, name: str, value: object) -> None:
        if self._is_frozen:
            raise UserError(
                f"{type(self).__name__} sets self.{name} while it answers. One instance answers all questions at "
                "once, so keep a question's state in local variables."
            )
        super().__setattr__(name, value)

    def freeze(self) -> None:
        vars(self)["_is_frozen"] = True

    def most_calls(self, k: int) -> int | None:
        """A bound on its generations for a query whose own search gives `k` passages. None if it states none."""
        return None

    def read(self, query: Query, passages: Sequence[str | Passage], step: str = "answer") -> Steps[Reply]:
        """Have the model answer from the passages, by the task's prompt."""
        if not all(isinstance(one, str | Passage) for one in passages):
            raise UserError(f"{type(self).__name__} reads what is no passage. Unpack a search: `[hits] = yield [...]`.")
        shown = list(dict.fromkeys(one if isinstance(one, Passage) else Passage(one) for one in passages))
        messages = self.reader.prompt.messages(query.question, list(map(self.formatted, shown)), query.history)
        reply: Reply = (yield [Generate(messages, self.reader.max_tokens, step=step, passages=shown)])[0]
        return reply

    def fall_back(self, query: Query) -> Steps[Reply]:
        """Answer as plain RAG does. The metric `fell_back` counts it."""
        [hits] = yield [Search(query.question)]
        return (yield from self.read(query, hits, FALLBACK))

    def formatted(self, passage: Passage) -> str:
        if passage.number is None:
            return passage.text
        return fill(self.reader.prompt.passage, number=str(passage.number), text=passage.text)

    def cannot(self, query: Query) -> str:
        return "the task writes its whole prompt, so no method or defence can step in" if query.verbatim else ""


class Plain(Method):
    """Search once, and read."""

    def answer(self, query: Query) -> Steps[Reply]:
        if query.verbatim:
            reply: Reply = (yield [query.verbatim])[0]
            return reply
        [hits] = yield [Search(query.question)]
        return (yield from self.read(query, hits))

    def most_calls(self, k: int) -> int:
        return 1

    def cannot(self, query: Query) -> str:
        return ""


def method_kind(file: MethodFile, group: str = "method", base: type[Method] = Method) -> tuple[Any, Section]:
    kind, where = import_object(file.code), f"conf/{group}/{file.name}.yaml"
    if not (isinstance(kind, type) and issubclass(kind, base)):
        raise UserError(f"{where}: {file.code} is no {base.__name__}. Make it a subclass of that.")
    if kind.judges and not file.judge:
        raise UserError(f"{where}: {file.code} asks a judge. Name one, as in `judge: steering`.")
    return kind, validate(kind.Options, revealed(file.options), f"{where}, options")
