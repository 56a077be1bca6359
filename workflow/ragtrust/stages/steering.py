"""What a run's method and defences need, and the refusal of a run that cannot give it."""

from collections.abc import Mapping

from ragtrust.config.schema import JudgeFile, MethodFile, Section
from ragtrust.errors import UserError
from ragtrust.judges.base import need_nli
from ragtrust.models.backend import refuse_if_unable
from ragtrust.runs import Run
from ragtrust.systems.defences.base import defence_kind
from ragtrust.systems.method import Method, method_kind


def parts_of(run: Run) -> list[tuple[MethodFile, type[Method], Section]]:
    """Each with its class and its options."""
    return [(run.method, *method_kind(run.method)), *((file, *defence_kind(file)) for file in run.defences)]


def judges_of(run: Run) -> dict[str, JudgeFile]:
    """Those that steer it, by role."""
    found: dict[str, JudgeFile] = {}
    for file, role in ((file, role) for file, kind, _ in parts_of(run) for role in kind.judges):
        if file.judge and found.setdefault(role, file.judge) != file.judge:
            raise UserError(f"{file.name} and another step of {run.subject} name two {role} judges. Give both one.")
    return found


def uses_nli(run: Run) -> bool:
    return any(kind.uses_nli for _, kind, _ in parts_of(run)) or need_nli(judges_of(run))


def refuse_if_unsound(run: Run, graders: Mapping[str, JudgeFile]) -> None:
    for file, kind, _ in parts_of(run) if run.model else ():
        assert run.model is not None
        refuse_if_unable(run.model, kind.needs, file.name)
        for role in (role for role in kind.judges if file.judge and _is_same(file.judge, graders.get(role))):
            raise UserError(
                f"One judge would both steer {file.name} and grade it in {run.task}, and its errors would count as "
                f"passes. Name another `judge` in that file, or grade with judges.{role}=NAME."
            )


def _is_same(one: JudgeFile, other: JudgeFile | None) -> bool:
    if other and one.model and other.model:
        return one.model.model == other.model.model
    return other is not None and one == other.model_copy(update={"name": one.name})
