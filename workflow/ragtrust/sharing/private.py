"""Which of a run's tasks are private. Only what is known to be public is not."""

from collections.abc import Mapping

from ragtrust.config.files import ConfFolders
from ragtrust.config.schema import REVIEWED, Config, DatasetFile, Source
from ragtrust.data.fetch import Fetched
from ragtrust.paths import PROJECT
from ragtrust.task import load_task


def is_obtainable(source: Source, fetched: Fetched) -> bool:
    """Whether anyone with ragtrust can get the same file, so that a bundle need not hold it."""
    return source.origin == "made up" or _published(source, fetched) is not None


def private_tasks(config: Config, fetched: Mapping[str, Fetched]) -> dict[str, str]:
    """Each with the reason."""
    reasons = {task: _reason(task, config, fetched) for task in config.settings.task}
    return {task: why for task, why in reasons.items() if why}


def _reason(task: str, config: Config, fetched: Mapping[str, Fetched]) -> str:
    if config.systems:
        return "it tests your own system or logs"
    if any(name.startswith(REVIEWED) for name in config.sources):
        return "your labels correct its scores"
    sources = [(one, fetched[name]) for name, one in config.sources.items() if name.rpartition(".")[0] == task]
    if not sources:
        return "its items come from no published data set"
    for source, found in (pair for pair in sources if pair[0].origin != "made up"):
        if source.origin == "user":
            return f"it reads your own {source.name}"
        if (dataset := _published(source, found)) is None:
            return f"{source.name} is not the published file, and may be your own"
        if source.name.rpartition(".")[2] in dataset.private:
            return f"replies may quote real people's mail, from {dataset.title}"
        if load_task(task, config.settings.task[task]).display.is_census:
            return "it is an audit"
    return ""


def _published(source: Source, fetched: Fetched) -> DatasetFile | None:
    """By the data sets that ship, since a study's own conf/dataset may describe private files."""
    shipped, (name, _, role) = ConfFolders(PROJECT), source.name.rpartition(".")
    if source.origin != "dataset" or name not in shipped.names("dataset"):
        return None
    file = (dataset := shipped.read(DatasetFile, "dataset", name)).files.get(role)
    return dataset if file and fetched.sha256 in (file.sha256, *file.also_canonical) else None
