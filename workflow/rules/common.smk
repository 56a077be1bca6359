# Inputs that depend on the config. Each is an output of another rule.

from ragtrust.judges.rates import OWN as OWN_ERROR_RATES
from ragtrust.stages.layout import WITNESS

# A job is a function of ragtrust.stages. It gets its rule's inputs and outputs by name, with its slice of the config.
RUN_JOB = "{params.python:q} <<< {params.job:q} 2>&1 | tee {log:q} >&2"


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


def sample_for_system(task):
    """A system that is consulted retrieves for itself. Any other is handed our retriever's passages."""
    setup = plan.first[task]
    return rules.sample.output.sample.format(setup=setup) if plan.tasks[setup].consults else sample_of(setup)


def samples_of(runs):
    return [
        (sample_of(run.setup.label) if run.system is None else asked(run.base, run.task, "json"))
        for run in {run.items: run for run in runs}.values()
    ]


def requests_of(model=None, output="requests"):
    setups = dict.fromkeys(run.setup.label for run in plan.asking(model))
    return expand(getattr(rules.prompt.output, output), setup=setups)


def replies_of(runs):
    """None for a task that asks turn by turn, or that tests no model."""
    models = dict.fromkeys(run.base for run in runs if run.model and plan.tasks[run.setup.label].single_turn)
    return [
        *(asked(run.base, run.task, "jsonl") for run in runs if run.system is not None),
        *expand(rules.generate.output.replies, model=models, shard=plan.shards),
    ]


def rows_of(pairs):
    batches = dict.fromkeys(plan.batch_of[pair] for pair in pairs)
    return [rules.judge.output.rows.format(model=model, task=task) for model, task in batches]


def judged_before(model, task):
    return rows_of((model, earlier) for earlier in plan.judged_before(model, task))


def for_every_pair(pattern):
    return [pattern.format(model=model, task=task) for model, task in plan.pairs]
