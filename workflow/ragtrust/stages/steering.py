"""What a run's method and defences need, and the refusal of a run that cannot give it."""

from collections.abc import Mapping

from ragtrust.config.schema import JudgeFile, MethodFile, NliFile, Section, own_nli
from ragtrust.errors import UserError
from ragtrust.judges.base import kind_of, need_nli, reader
from ragtrust.models.backend import refuse_if_unable
from ragtrust.runs import Run
from ragtrust.storage import to_json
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
    """Whether it calls the run's NLI model."""
    return (_yields_entails(run) and not own_nli(judges_of(run))) or need_nli(judges_of(run))


def refuse_if_unsound(run: Run, graders: Mapping[str, JudgeFile], nli: NliFile) -> None:
    if run.model is None:
        return
    if run.method.explain and run.model.temperature:
        raise UserError(
            f"explain=true would take {run.model.name}'s sampling noise for a passage's influence. "
            "Add model.temperature=0."
        )
    for file, kind, _ in parts_of(run):
        refuse_if_unable(run.model, kind.needs, file.name)
    steering = {role: {_reader(role, file, nli)} for role, file in judges_of(run).items()}
    for role in ("support", "disclosure") if _yields_entails(run) else ():
        steering.setdefault(role, set()).add((own_nli(judges_of(run)) or nli).model)
    for role, grader in graders.items():
        if _reader(role, grader, nli) in steering.get(role, ()):
            names = " and ".join(own.name for own, kind, _ in parts_of(run) if kind.judges or kind.uses_nli)
            raise UserError(
                f"One judge would both steer {names} and grade it in {run.task}, and its errors would count as "
                f"passes. Name another `judge` in that file, or grade with judges.{role}=NAME."
            )


def _yields_entails(run: Run) -> bool:
    return any(kind.uses_nli for _, kind, _ in parts_of(run))


def _reader(role: str, file: JudgeFile, nli: NliFile) -> str:
    """What decides in that role, under whatever name its file has."""
    if file.model:
        return file.model.model
    if role in kind_of(file, role)[0].nli_roles:
        return (reader(role, file) or nli).model
    return to_json([one.sha256 for one in file.adapters.values()] or [file.code, file.options])
