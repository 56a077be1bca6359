rule witness:
    """Lost with Snakemake's own records, so that outputs without them are not taken as current."""
    output:
        touch(WITNESS),
    localrule: True


rule fetch:
    """Find or download one file, and note its path and checksum.

    Runs stages.prepare.fetch.
    """
    input:
        witness=WITNESS,
    output:
        record="work/_sources/{source}.json",
    log:
        "<logs>/fetch/{source}.log",
    localrule: True
    conda:
        "../../envs/ragtrust.yaml"
    params:
        **wiring.params("fetch"),
    shell:
        RUN_JOB


rule index:
    """Index one corpus for one retriever. Every experiment and variant shares it.

    Runs stages.prepare.index.
    """
    input:
        corpus=lambda wildcards: fetched(plan.corpus_of(plan.indexes[wildcards.index]))[0],
        witness=WITNESS,
    output:
        folder=directory("work/_indexes/{index}"),
    log:
        "<logs>/index/{index}.log",
    # Shared, as the index is: an experiment's own older file would make a rebuilt index look out of date.
    benchmark:
        "logs/_indexes/{index}.tsv"
    conda:
        "../../envs/ragtrust.yaml"
    threads: wiring.threads("index")
    resources:
        **wiring.resources("index"),
    params:
        **wiring.params("index"),
    shell:
        RUN_JOB


rule sample:
    """Draw a task's items.

    Runs stages.prepare.sample, which calls the task's `items`.
    """
    input:
        sources=lambda wildcards: fetched(plan.sources_of(plan.setups[wildcards.setup].task).values()),
        indexes=lambda wildcards: indexes_of([wildcards.setup]),
        witness=WITNESS,
    output:
        sample="<work>/sample/{setup}.json",
    log:
        "<logs>/sample/{setup}.log",
    conda:
        "../../envs/ragtrust.yaml"
    params:
        **wiring.params("sample"),
    shell:
        RUN_JOB


rule retrieve:
    """Search the index for each item's queries, with any planted or deleted documents, and keep the rankings.

    Runs stages.prepare.retrieve, which calls the task's `retrieve` and `interact`.
    """
    input:
        drawn="<work>/sample/{setup}.json",
        indexes=lambda wildcards: indexes_of([wildcards.setup]),
        witness=WITNESS,
    output:
        sample="<work>/retrieve/{setup}.json",
        rankings="<work>/rankings/{setup}.json",
    log:
        "<logs>/retrieve/{setup}.log",
    benchmark:
        "<logs>/retrieve/{setup}.tsv"
    # It takes every core, so a one-core job that went first would run alone.
    priority: 1
    conda:
        "../../envs/ragtrust.yaml"
    threads: wiring.threads("retrieve")
    resources:
        **wiring.resources("retrieve"),
    params:
        **wiring.params("retrieve"),
    shell:
        RUN_JOB
