rule generate:
    """Load a model once, and answer what the journal lacks of all its tasks and variants."""
    input:
        requests=lambda wildcards: requests_of(wildcards.model),
        revoked=lambda wildcards: requests_of(wildcards.model, "revoked"),
        witness=WITNESS,
    output:
        replies="<work>/generate/{model}/{shard}.jsonl",
    log:
        "<logs>/generate/{model}/{shard}.log",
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
    """Put all the tasks' queries to a service, a function or logs."""
    input:
        drawn=lambda wildcards: [sample_for_system(run.task) for run in plan.runs_for(wildcards.model)],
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
