rule generate:
    """Load a model once, and run our pipeline, with its method and defences, for all its tasks and variants.

    Runs stages.generate.generate, which calls each task's `interact`, and the method's `answer`.
    """
    input:
        unpack(lambda wildcards: prepared(setups_of(plan.asking(wildcards.model)))),
        witness=WITNESS,
    output:
        replies="<work>/generate/{model}/{shard}.jsonl",
        hardware="<work>/hardware/generate/{model}/{shard}.json",
    log:
        "<logs>/generate/{model}/{shard}.log",
    benchmark:
        "<logs>/generate/{model}/{shard}.tsv"
    conda:
        "../../envs/ragtrust.yaml"
    threads: wiring.threads("generate")
    resources:
        **wiring.resources("generate"),
    params:
        **wiring.params("generate"),
    shell:
        RUN_JOB


rule ask:
    """Put all the tasks' queries to a service, a function or logs.

    Runs stages.ask.ask, which calls each task's `retrieve` and `interact`.
    """
    input:
        drawn=lambda wildcards: expand(rules.sample.output.sample, setup=setups_of(plan.runs_for(wildcards.model))),
        indexes=lambda wildcards: indexes_of(setups_of(plan.runs_for(wildcards.model))),
        logs=lambda wildcards: fetched(plan.sources_of(f"system:{wildcards.model}").values()),
        witness=WITNESS,
    output:
        samples=[asked("{model}", task, "json") for task in plan.first],
        replies=[asked("{model}", task, "jsonl") for task in plan.first],
    log:
        "<logs>/ask/{model}.log",
    conda:
        "../../envs/ragtrust.yaml"
    params:
        **wiring.params("ask"),
    shell:
        RUN_JOB
