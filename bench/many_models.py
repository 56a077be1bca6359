"""Reporting and exporting twenty models at 1,000 items, on a task of rates and on one that has means too."""

import shutil
from pathlib import Path

from bench.measure import WORKFLOW, cost_of, jobs_until, run, scratch_study
from bench.pages import claim_about, pages
from ragtrust import storage

MODELS, ITEMS = 20, 1000


def add_items(count: int) -> None:
    """In the formats of RGB and HotpotQA, under `data/`."""
    made = list(pages(count))
    facts = (
        {"id": page.id, "query": claim_about(page), "answer": "amber", "fakeanswer": "indigo"}
        | {"positive": [f"{page.text} amber"], "positive_wrong": [f"{page.text} indigo"]}
        for page in made
    )
    storage.write_lines(Path("data/rgb/en_fact.json"), facts)
    questions = [
        {"_id": page.id, "question": claim_about(page), "answer": "amber", "type": "bridge", "level": "easy"}
        | {"supporting_facts": [[page.id, 0], [made[at - 1].id, 0]]}
        | {"context": [[one.id, [f"{one.text} amber."]] for one in (made[at - back] for back in range(10))]}
        for at, page in enumerate(made)
    ]
    storage.write(Path("data/hotpotqa/hotpot_dev_distractor_v1.json"), questions)


def main() -> None:
    with scratch_study():
        add_items(ITEMS)
        Path("plugins").mkdir()
        shutil.copy(Path(__file__).with_name("varied.py"), "plugins")
        models = [f"model-{number}" for number in range(MODELS)]
        for name in models:
            storage.write(Path(f"conf/model/{name}.yaml"), {"backend": "varied:Varied", "model": name})
        overrides = f"tasks=[factuality,robustness] sample_size={ITEMS} judge=rules"
        command = {"experiment": "benchmark", "models": ",".join(models), "data_dir": "data", "overrides": overrides}
        cost_of([*WORKFLOW, "--until", "score", "baselines", "--config", *map("=".join, command.items())])
        report, track = map(run, jobs_until("track", **command))
        copies = len(list(Path("mlartifacts").rglob("report.html")))
    print(
        f"many_models: {MODELS} models at {ITEMS:,} items take {report.seconds + track.seconds:.1f} s "
        f"(report {report}, export {track}); MLflow stores the report {copies} time(s)"
    )


if __name__ == "__main__":
    main()
