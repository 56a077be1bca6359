"""Where a run keeps its files, relative to the working directory."""

from dataclasses import dataclass
from pathlib import Path

JOURNAL = Path("journal")
DOWNLOADS = Path("downloads")
WITNESS = ".snakemake/ragtrust"
"""An input of every job. Where Snakemake's records are lost it takes old outputs as current, whatever the config;
this file is lost with them, and so reruns everything from the journal."""


@dataclass(frozen=True)
class Layout:
    experiment: str

    def source(self, source: str) -> str:
        return f"work/_sources/{source}.json"

    def index(self, index: str) -> str:
        return f"work/_indexes/{index}"

    def work(self, name: str) -> str:
        return f"work/{self.experiment}/{name}"

    def sample(self, task: str) -> str:
        return self.work(f"sample/{task}.json")

    def retrieved(self, task: str) -> str:
        return self.work(f"retrieve/{task}.json")

    def requests(self, task: str) -> str:
        return self.work(f"prompt/{task}.jsonl")

    def replies(self, model: str, shard: str) -> str:
        return self.work(f"generate/{model}/{shard}.jsonl")

    def rows(self, model: str, task: str) -> str:
        return self.work(f"judge/{model}/{task}.jsonl")

    def scores(self, model: str, task: str) -> str:
        return self.work(f"score/{model}/{task}.jsonl")

    def baselines(self, task: str) -> str:
        return self.work(f"baselines/{task}.jsonl")

    def published(self) -> str:
        """Written with the results, and removed when a later run supersedes them, so that the next writes them anew."""
        return self.work("published")

    def result(self, name: str = "") -> str:
        return f"results/{self.experiment}/{name}"

    def log(self, name: str = "") -> str:
        return f"logs/{self.experiment}/{name}"
