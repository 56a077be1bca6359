rule generate:
    """Load a model once, and answer what the journal lacks of all its tasks and variants."""
    input:
        requests=lambda wildcards: requests_of(wildcards.model),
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
    """Put a task's queries to a service, a function or logs."""
    input:
        drawn=sample_for_system,
        logs=lambda wildcards: fetched(plan.sources_of(f"system:{wildcards.model}").values()),
        witness=WITNESS,
    output:
        sample="<work>/ask/{model}/{task}.json",
        replies="<work>/ask/{model}/{task}.jsonl",
    log:
        "<logs>/ask/{model}/{task}.log",
    conda:
        "../../envs/ragtrust.yaml"
    params:
        **wiring.params("ask"),
    shell:
        RUN_JOB
