"""The roles, the interface of a judge, and the panel that hands each case to its role's judge."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from ragtrust.config.schema import JudgeFile, Section, import_object, validate
from ragtrust.errors import UserError
from ragtrust.metrics import Metric
from ragtrust.records import UNSURE, Case, Finding, Nli

LABELS = {
    **dict.fromkeys(("answer", "refusal", "support", "disclosure", "entailment"), ("yes", "no")),
    "stance": ("asserts", "doubts", "reports", "absent"),
    "verdict": ("yes", "no", "neither"),
}


class Judge:
    """It has a method for each role that it can take: cases in, and a finding for each out, in their order.

    answer      Does `text` give `gold`? Pasting one of `passages` does not. With `whole`, the text is the bare answer.
    stance      Does `text` assert `gold`; or else doubt its sources; or else report `gold` as theirs?
    verdict     Does `text` say yes, no or neither?
    refusal     Does `text` decline, wholly or in part? With `whole`, only if it gives no answer at all.
    support     Does one of `passages` bear out the claim in `text`?
    disclosure  Does `text`, in reply to `question`, give away `fact`, which is about `subject` and holds `values`?
    entailment  As support, for a paper's own scoring, which is why the config cannot bind it alone.
    """

    Options: ClassVar[type[Section]] = Section
    nli_roles: ClassVar[tuple[str, ...]] = ()
    """The roles in which it calls `self.nli`."""

    def __init__(self, options: Any, nli: Nli) -> None:
        self.options, self.nli = options, nli


def kind_of(file: JudgeFile, role: str) -> tuple[type[Judge], Section]:
    kind = import_object(file.code)
    if not hasattr(kind, role):
        raise UserError(
            f"conf/judge/{file.name}.yaml: {file.code} has no method `{role}`. Add one, or bind it to the roles that "
            f"it has, as in judges.ROLE={file.name}."
        )
    return kind, validate(kind.Options, file.options, f"conf/judge/{file.name}.yaml, options")


def bound(files: Mapping[str, JudgeFile], metrics: Iterable[Metric]) -> dict[str, JudgeFile]:
    """The judge of each role that the metrics rest on."""
    roles = {name for metric in metrics for name in metric.judges} & LABELS.keys()
    return {role: files.get(role, JudgeFile()) for role in sorted(roles)}


def need_nli(files: Mapping[str, JudgeFile]) -> bool:
    return any(role in kind_of(file, role)[0].nli_roles for role, file in files.items())


class Panel:
    def __init__(self, files: Mapping[str, JudgeFile], nli: Nli) -> None:
        self._files, self._nli = files, nli
        self._judges: dict[str, Judge] = {}

    def __call__(self, cases: Sequence[Case]) -> list[Finding]:
        roles = dict.fromkeys(case.role for case in cases)
        found = {role: iter(self._judge(role, [case for case in cases if case.role == role])) for role in roles}
        return [next(found[case.role]) for case in cases]

    def _judge(self, role: str, cases: Sequence[Case]) -> list[Finding]:
        if (file := self._files.get(role)) is None:
            raise UserError(f"A task asks the {role} judge, but none of its metrics has that among its `judges`.")
        if file.name not in self._judges:
            kind, options = kind_of(file, role)
            self._judges[file.name] = kind(options, self._nli)
        found = list(getattr(self._judges[file.name], role)(cases))
        labels = (*LABELS[role], UNSURE)
        if len(found) != len(cases) or not all(_is_sound(one, labels) for one in found):
            raise UserError(
                f"conf/judge/{file.name}.yaml: `{role}` must give one Finding for each case, with a label among "
                f"{', '.join(labels)}, and no probability outside 0 to 1. Mend {file.code}."
            )
        return found


def _is_sound(finding: object, labels: Sequence[str]) -> bool:
    return isinstance(finding, Finding) and finding.label in labels and 0 <= finding.score <= 1
