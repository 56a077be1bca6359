"""Whether two runs may be compared, and which of their models."""

from collections.abc import Sequence

from ragtrust.errors import UserError
from ragtrust.report.folder import Folder
from ragtrust.report.freshness import staleness

Pairs = Sequence[tuple[str, str]]
_VERSION = "the task's version"


def models(old: Folder, new: Folder) -> Pairs:
    """One model is paired with one whatever their names, as two releases' logs differ in theirs."""
    alone = len(old.models) == len(new.models) == 1
    pairs = [(old.models[0], new.models[0])] if alone else [(name, name) for name in old.models if name in new.models]
    if not pairs:
        raise UserError(
            f"{old.path} has {', '.join(old.models)}, and {new.path} has {', '.join(new.models)}. "
            f"Name one of each, as in {new.path}:{new.models[0]}."
        )
    refuse_same_recording(old, new, pairs)
    return pairs


def refuse_same_recording(old: Folder, new: Folder, pairs: Pairs) -> None:
    for before, after in pairs:
        recording = old.provenance.get("recordings", {}).get(before)
        if (
            recording
            and recording == new.provenance.get("recordings", {}).get(after)
            and not old.path.samefile(new.path)
        ):
            raise UserError(
                f"{old.path} and {new.path} hold the very same recorded replies of {after}, which was asked only once. "
                "Run each release under a name=LABEL, or a take=LABEL, of its own."
            )


def refuse_other_scoring(old: Folder, new: Folder, task: str, was_flawless: bool) -> None:
    if differs := other_scoring(old, new, task, was_flawless):
        raise UserError(
            f"The runs cannot be compared: in {task}, {differs}. Run the earlier one again as the later was; "
            "its replies are in the journal."
        )


def other_scoring(old: Folder, new: Folder, task: str, was_flawless: bool = False) -> str:
    """The first way in which two runs scored the task differently, if there is one.

    An earlier version of the task that found no fault at all can hide no drop, so it serves as a baseline."""
    before, after = _scoring(old, task), _scoring(new, task)
    if was_flawless and int(before[_VERSION]) < int(after[_VERSION]):
        before[_VERSION] = after[_VERSION]
    for what in {**before, **after}:
        if before.get(what) != after.get(what):
            return f"{what} is {before.get(what, 'none')} in {old.path} and {after.get(what, 'none')} in {new.path}"
    return ""


def _scoring(folder: Folder, task: str) -> dict[str, str]:
    settings = folder.provenance["settings"]
    released = {"the judge": "that of release 78e7917", "the NLI model": (folder.provenance["nli"] or {}).get("model")}
    own = folder.provenance["scoring"][task] if "scoring" in folder.provenance else released
    return {_VERSION: str(settings["task"][task].get("version", 1)), **own}


def unmatched(old: Folder, new: Folder, pairs: Pairs) -> list[str]:
    return [
        f"{model} of {folder.path} has no counterpart, and is not compared."
        for side, folder in enumerate((old, new))
        for model in folder.models
        if model not in [pair[side] for pair in pairs]
    ]


def notes(old: Folder, new: Folder) -> list[str]:
    return other_code(old, new) + out_of_date(new, old)


def other_code(old: Folder, new: Folder) -> list[str]:
    changed = "ragtrust or a plug-in changed between the runs. If a scorer did, run the earlier one again."
    return [changed] * (old.provenance["code"]["hash"] != new.provenance["code"]["hash"])


def out_of_date(new: Folder, old: Folder | None) -> list[str]:
    """The earlier run's files may well have changed since, as when each release writes the same log."""
    torn = [source for source in old.sources() if not source.sha256] if old else []
    return list(dict.fromkeys(staleness(new.path, [*new.sources(), *torn])))
