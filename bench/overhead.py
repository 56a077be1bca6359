"""The pipeline's own cost against release a35b89a's: four tasks, three models that answer at once, and rules."""

import os
from pathlib import Path
from statistics import median

from bench.measure import REAL_DATA, SNAKEMAKE, cost_of, released, scratch_study
from bench.server import add_served_model, serving
from ragtrust.paths import PROJECT

RELEASE, ROUNDS = "a35b89a", 5
SETTINGS = "tasks=[factuality,robustness,fairness,accountability] sample_size=20 judge=rules"


def seconds(project: Path, url: str) -> float:
    with scratch_study():
        models = ",".join(add_served_model(url, name) for name in "abc")
        config = {"experiment": "benchmark", "models": models, "overrides": SETTINGS} | REAL_DATA
        return cost_of(
            [*SNAKEMAKE, "--snakefile", project / "Snakefile", "--config", *map("=".join, config.items())]
        ).seconds


def main() -> None:
    # Both sides keep their bytecode, as on a user's machine.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with released(RELEASE) as before, serving(0) as url:
        rounds = [[seconds(project, url) for project in (PROJECT, before)] for _ in range(ROUNDS)]
    ours, theirs = map(median, zip(*rounds, strict=True))
    # Round by round, so that a machine whose speed drifts slows both sides of each ratio.
    ratios = sorted(one / other for one, other in rounds)
    spread = f"{ratios[0]:.2f} to {ratios[-1]:.2f}"
    print(f"overhead: {ours:.1f} s, release {RELEASE} {theirs:.1f} s: {median(ratios):.2f}x its time ({spread})")


if __name__ == "__main__":
    main()
