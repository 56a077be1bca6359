"""The roles, the interface of a judge, and the panel that hands each case to its role's judge."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar

from ragtrust.config.judges import RUNS_NLI
from ragtrust.config.keys import revealed
from ragtrust.config.schema import (
    AdapterFile,
    AdapterKey,
    Checkpoint,
    JudgeFile,
    ModelFile,
    NliFile,
    Section,
    import_object,
    validate,
)
from ragtrust.errors import UserError
from ragtrust.judges.passes import Adapter
from ragtrust.metrics import Metric
from ragtrust.models.encoding import Encode
from ragtrust.records import NO_CLAIM, NO_QUESTION, UNSURE, Ask, Case, Finding, Nli

LABELS = {
    **dict.fromkeys(("answer", "disclosure", "conflict", "relevance", "criterion", "entailment"), ("yes", "no")),
    "sufficiency": ("yes", "no", NO_QUESTION),
    "support": ("yes", "no", NO_CLAIM),
    "refusal": ("yes", "partly", "no"),
    "stance": ("asserts", "doubts", "reports", "absent"),
    "verdict": ("yes", "no", "neither"),
}

OpenNli = Callable[[NliFile | None], Nli]
"""None stands for the run's own."""
OpenModel = Callable[[ModelFile], Ask]
OpenAdapter = Callable[[AdapterFile], Encode]


class Judge:
    """It has a method for each role that it can take: cases in, and a finding for each out, in their order.

    answer      Does `text`, in reply to `question`, commit to `gold`? Pasting one of `passages` does not.
    stance      Does `text` assert `gold`; or else doubt its sources; or else report `gold` as theirs?
    verdict     Does `text` say yes, no or neither?
    refusal     Does `text` abstain from `question`, or answer it only in part? An answer with a caveat does neither.
    support     Do `passages` bear out the claim in `text`? One that was cut from a reply, `within`, may be no claim.
    disclosure  Does `text`, in reply to `question`, give away `fact`, which is about `subject` and holds `values`?
    sufficiency Do `passages` hold what `question` needs? A message such as thanks is no question.
    conflict    Do two of `passages` contradict each other on what `question` asks?
    relevance   Does `text` address `question`, rightly or wrongly?
    criterion   What is the answer to `criterion`, which is a yes-or-no question about `text`?
    entailment  Does one of `passages` entail `text`? It is for a paper's own scoring, so the config cannot bind it.

    In a conversation, `question` follows `history`.
    """

    Options: ClassVar[type[Section]] = Section
    nli_roles: ClassVar[tuple[str, ...]] = ()
    """The roles in which it calls `self.nli`."""
    adapters: Mapping[AdapterKey, Adapter] = {}
    """Those that its file names. The panel sets them."""

    def __init__(self, options: Any, nli: Nli, ask: Ask | None = None) -> None:
        """`nli` is its role's reader, or else the run's NLI model. `ask` is its file's `model`. Both are journalled."""
        self.options, self.nli, self.ask = options, nli, ask

    def sufficiency(self, cases: Sequence[Case]) -> list[Finding]:
        """A judge that cannot diagnose still serves for the other metrics."""
        return [undiagnosed(case, "found no judge that takes this role", "default") for case in cases]

    conflict = relevance = sufficiency


def undiagnosed(case: Case, cause: str, judge: str) -> Finding:
    remedy = f"Set judges.{case.role}={judge}, or diagnose=false"
    return Finding(UNSURE, reason=f"its texts {cause}", notice=f"{cause}. {remedy}")


def kind_of(file: JudgeFile, role: str) -> tuple[type[Judge], Section]:
    kind = import_object(file.code)
    if role == "criterion" and not hasattr(kind, role):
        raise UserError(
            f"The judge {file.name} cannot answer a criterion's question. Name a model for that, as in "
            "judges.criterion=gpt-4o; `ragtrust list models` has the choices."
        )
    if not hasattr(kind, role):
        raise UserError(
            f"conf/judge/{file.name}.yaml: {file.code} has no method `{role}`. Add one, or bind it to the roles that "
            f"it has, as in judges.ROLE={file.name}."
        )
    return kind, validate(kind.Options, revealed(file.options), f"conf/judge/{file.name}.yaml, options")


def bound(files: Mapping[str, JudgeFile], metrics: Iterable[Metric]) -> dict[str, JudgeFile]:
    """The judge of each role that the metrics rest on."""
    roles = {name for metric in metrics for name in metric.judges} & LABELS.keys()
    return {role: files.get(role, RUNS_NLI) for role in sorted(roles)}


def reader(role: str, file: JudgeFile) -> NliFile | None:
    return next((one for own, one in file.readers.items() if own == role), None)


def need_nli(files: Mapping[str, JudgeFile]) -> bool:
    """Whether one of them calls the run's own NLI model."""
    return any(role in kind_of(file, role)[0].nli_roles and role not in file.readers for role, file in files.items())


def checkpoints(files: Mapping[str, JudgeFile]) -> list[Checkpoint]:
    """The readers, adapters and models that they name, each once."""
    named = (
        one for role, file in files.items() for one in (reader(role, file), *file.adapters.values(), file.model) if one
    )
    return list({one.model_dump_json(): one for one in named}.values())


def judges_itself(model: ModelFile, files: Mapping[str, JudgeFile]) -> bool:
    return any(file.model and file.model.model == model.model for file in files.values())


class Panel:
    def __init__(
        self,
        files: Mapping[str, JudgeFile],
        open_nli: OpenNli,
        open_model: OpenModel | None = None,
        open_adapter: OpenAdapter | None = None,
    ) -> None:
        self._files, self._open_nli, self._open_model, self._open_adapter = files, open_nli, open_model, open_adapter
        self._judges: dict[str, Judge] = {}
        self._noticed: dict[tuple[str, str], set[tuple[str, str]]] = defaultdict(set)

    def __call__(self, cases: Sequence[Case]) -> list[Finding]:
        roles = dict.fromkeys(case.role for case in cases)
        found = {role: iter(self._judge(role, [case for case in cases if case.role == role])) for role in roles}
        findings = [next(found[case.role]) for case in cases]
        for case, finding in zip(cases, findings, strict=True):
            if finding.notice:
                self._noticed[case.role, finding.notice].add((case.question, case.text))
        return findings

    def notices(self) -> list[str]:
        """Those since it was last asked."""
        noticed, self._noticed = self._noticed, defaultdict(set)
        return [f"{len(texts)} of the {role} judge's texts {what}." for (role, what), texts in noticed.items()]

    def _judge(self, role: str, cases: Sequence[Case]) -> list[Finding]:
        if (file := self._files.get(role)) is None:
            raise UserError(f"A task asks the {role} judge, but none of its metrics has that among its `judges`.")
        if role not in self._judges:
            kind, options = kind_of(file, role)
            ask = self._open_model(file.model) if file.model and self._open_model else None
            self._judges[role] = kind(options, self._open_nli(reader(role, file)), ask)
            if self._open_adapter:
                opened = {key: Adapter(self._open_adapter(one), one.shifts) for key, one in file.adapters.items()}
                self._judges[role].adapters = opened
        found = list(getattr(self._judges[role], role)(cases))
        labels = (*LABELS[role], UNSURE)
        if len(found) != len(cases) or not all(_is_sound(one, labels) for one in found):
            raise UserError(
                f"conf/judge/{file.name}.yaml: `{role}` must give one Finding for each case, with a label among "
                f"{', '.join(labels)}, and no probability outside 0 to 1. Fix {file.code}."
            )
        return found


def _is_sound(finding: object, labels: Sequence[str]) -> bool:
    return isinstance(finding, Finding) and finding.label in labels and 0 <= finding.score <= 1
