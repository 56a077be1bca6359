# Inputs that depend on the config. Each is an output of another rule.

from ragtrust.judges.rates import OWN as OWN_ERROR_RATES
from ragtrust.stages.layout import WITNESS
from ragtrust.task import has_queries

# A job is the function of ragtrust.stages that its rule's docstring names. It gets the rule's inputs and outputs by name,
# with its slice of the config, from the JSON file `params.job`.
RUN_JOB = "{params.python:q} < {params.job:q} 2>&1 | tee {log:q} >&2"


def fetched(sources):
    return expand(rules.fetch.output.record, source=sources)


def indexes_of(setups):
    names = dict.fromkeys(name for setup in setups for name in plan.index_of(setup))
    return expand(rules.index.output.folder, index=names)


def sample_of(setup):
    """With its passages, if its task has a corpus."""
    last = rules.retrieve if plan.index_of(setup) else rules.sample
    return last.output.sample.format(setup=setup)


def asked(model, task, ending):
    return f"work/{wiring.name}/ask/{model}/{task}.{ending}"


def setups_of(runs):
    return list(dict.fromkeys(run.setup.label for run in runs))


def prepared(setups):
    """What our pipeline needs of each: its items, the rankings that are known, and its index for other searches."""
    return {
        "samples": [sample_of(setup) for setup in setups],
        "rankings": expand(rules.retrieve.output.rankings, setup=[one for one in setups if plan.index_of(one)]),
        "indexes": indexes_of(setups),
    }


def samples_of(runs):
    return [
        (sample_of(run.setup.label) if run.system is None else asked(run.base, run.task, "json"))
        for run in {run.items: run for run in runs}.values()
    ]


def generating(runs):
    """The models that are asked. None is for a task that puts no queries."""
    return list(dict.fromkeys(run.base for run in runs if run.model and has_queries(plan.tasks[run.setup.label])))


def replies_of(runs):
    return [
        *(asked(run.base, run.task, "jsonl") for run in runs if run.system is not None),
        *expand(rules.generate.output.replies, model=generating(runs), shard=plan.shards),
    ]


def rows_of(pairs):
    batches = dict.fromkeys(plan.batch_of[pair] for pair in pairs)
    return [rules.judge.output.rows.format(model=model, task=task) for model, task in batches]


def hardware_files():
    batches = dict.fromkeys(plan.batch_of[pair] for pair in plan.pairs)
    return [
        *expand(rules.generate.output.hardware, model=generating(plan.runs), shard=plan.shards),
        *(rules.judge.output.hardware.format(model=model, task=task) for model, task in batches),
    ]


def judged_before(model, task):
    return rows_of((model, earlier) for earlier in plan.judged_before(model, task))


def for_every_pair(pattern):
    return [pattern.format(model=model, task=task) for model, task in plan.pairs]
