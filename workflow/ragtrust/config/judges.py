"""A judge by its name. It is apart from `files`, so that no job before `judge` reaches a judge's code."""

from typing import TYPE_CHECKING, Any

from ragtrust.config.schema import AdapterFile, JudgeFile, NliFile
from ragtrust.errors import UserError, nearest
from ragtrust.storage import file_sha256

if TYPE_CHECKING:
    from ragtrust.config.files import ConfFolders

_MODEL_JUDGE = "ragtrust.judges.llm:Model"
RUNS_NLI = JudgeFile(name="nli", code="ragtrust.judges.nli:RulesAndNli")
"""Rules, and the run's `nli` model. It judges the roles that a paper binds to that model."""


def judge_file(folders: "ConfFolders", name: str) -> JudgeFile:
    """From conf/judge, or else the model file of that name as a judge."""
    judges, models = folders.names("judge"), folders.names("model")
    if name not in (*judges, *models):
        raise UserError(
            f"There is no conf/judge/{name}.yaml or conf/model/{name}.yaml. {nearest(name, judges + models)}"
        )
    if name not in judges:
        return JudgeFile(
            name=name, code=_MODEL_JUDGE, options=folders.load("prompt", "judge"), model=folders.model(name)
        )
    fields = folders.load("judge", name)
    named: dict[str, Any] = {"code": fields.get("code", RUNS_NLI.code)}
    if isinstance(readers := fields.get("readers"), dict):
        named["readers"] = {
            role: folders.located(folders.read(NliFile, "nli", str(one))) for role, one in readers.items()
        }
    if isinstance(adapters := fields.get("adapters"), dict):
        named["adapters"] = {languages: adapter_file(folders, str(one)) for languages, one in adapters.items()}
    if fields.get("model"):
        named["model"] = folders.model(str(fields["model"]))
    return folders.read(JudgeFile, "judge", name, **named)


def adapter_file(folders: "ConfFolders", name: str) -> AdapterFile:
    weights = folders.find("adapter", name).with_suffix(".safetensors")
    if not weights.is_file():
        raise UserError(f"{weights} is missing. An adapter's weights lie beside its YAML file: copy both.")
    return folders.located(
        folders.read(AdapterFile, "adapter", name, weights=str(weights), sha256=file_sha256(weights))
    )
