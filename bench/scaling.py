"""Time and memory at 1 and 10 times the items, and the pages."""

from bench.many_models import add_items
from bench.measure import WORKFLOW, Cost, cost_with_forks, scratch_study
from bench.server import add_served_model, serving
from bench.size import audit_costs, listed

ITEMS, PAGES = 1000, 100_000


def whole_run(count: int) -> Cost:
    """The factuality task from fetch to track, with baselines, on a server that answers at once.

    Rules judge it, since a judge's model would take nearly all the time."""
    with scratch_study(), serving(0) as url:
        add_items(count)
        models = f"models={add_served_model(url)}"
        overrides = f"overrides=tasks=[factuality] sample_size={count} judge=rules"
        return cost_with_forks([*WORKFLOW, "--config", "experiment=benchmark", models, "data_dir=data", overrides])


def main() -> None:
    for times in (1, 10):
        print(f"scaling, {times * ITEMS:,} items: the whole run {whole_run(times * ITEMS)}", flush=True)
    for times in (1, 10):
        print(f"scaling, {times * PAGES:,} pages: {listed(audit_costs(times * PAGES))}", flush=True)


if __name__ == "__main__":
    main()
