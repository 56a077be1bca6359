"""Where a study keeps what outlives a run, relative to the working directory. The rules name every other path."""

from pathlib import Path

JOURNAL = Path("journal")
DOWNLOADS = Path("downloads")
JOBS = Path(".snakemake", "ragtrust-jobs")
"""For each job: the function that it runs, and its arguments."""
LAST_RUNS = Path(".snakemake", "ragtrust-commands")
"""For each results folder: the command that wrote it, and its config, for `ragtrust bundle`."""
WITNESS = ".snakemake/ragtrust"
"""An input of every job. Where Snakemake's records are lost it takes old outputs as current, whatever the config;
this file is lost with them, and so reruns everything from the journal."""


def trials_of(name: str) -> Path:
    """Where `ragtrust check` keeps its jobs' inputs and findings while they run."""
    return Path("work", name, "trial")
