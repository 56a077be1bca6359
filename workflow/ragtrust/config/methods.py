"""A method or a defence by its name."""

from typing import Any

from ragtrust.config.files import ConfFolders
from ragtrust.config.judges import judge_file
from ragtrust.config.schema import DefenceFile, MethodFile, validate
from ragtrust.errors import UserError


def method_file(folders: ConfFolders, name: str) -> MethodFile:
    fields, path = folders.load("method", name), folders.find("method", name)
    if "code" not in fields:
        raise UserError(f"{path} has no `code`, so it is no way to answer. `ragtrust list methods` shows those.")
    # A verifier's file has its settings at the top, and `uses` those of others.
    if uses := fields.pop("uses", ()):
        own = {key: fields.pop(key) for key in list(fields) if key not in ("code", "judge")}
        fields["options"] = own | {other: folders.load("method", other) for other in uses}
    return validate(MethodFile, fields | {"name": name} | _judge(folders, fields), str(path))


def defence_files(folders: ConfFolders, name: str, within: tuple[str, ...] = ()) -> list[DefenceFile]:
    """The outermost first."""
    if name in within:
        raise UserError(f"{folders.find('defence', name)} is among its own `steps`. Remove it there.")
    file = folders.read(DefenceFile, "defence", name, **_judge(folders, folders.load("defence", name)))
    if file.code:
        return [file]
    return [one for step in file.steps for one in defence_files(folders, step, (*within, name))]


def _judge(folders: ConfFolders, fields: dict[str, Any]) -> dict[str, Any]:
    return {"judge": judge_file(folders, str(fields["judge"]))} if fields.get("judge") else {}
