rule judge:
    """Have the judges read the replies: a file of rows for each variant. The verifiers' own experiments run here.

    The models and tasks that need a local judge share one job a shard, whose `model` is +together.

    Runs stages.score.judge, which calls the task's `score`.
    """
    input:
        samples=lambda wildcards: samples_of(plan.runs_in((wildcards.model, wildcards.task))),
        replies=lambda wildcards: replies_of(plan.runs_in((wildcards.model, wildcards.task))),
        indexes=lambda wildcards: indexes_of(setups_of(plan.runs_in((wildcards.model, wildcards.task)))),
        earlier=lambda wildcards: judged_before(wildcards.model, wildcards.task),
        witness=WITNESS,
    output:
        rows=directory("<work>/judge/{model}/{task}"),
        hardware="<work>/hardware/judge/{model}/{task}.json",
    log:
        "<logs>/judge/{model}/{task}.log",
    benchmark:
        "<logs>/judge/{model}/{task}.tsv"
    conda:
        "../../envs/ragtrust.yaml"
    threads: wiring.threads("judge")
    resources:
        **wiring.resources("judge"),
    params:
        **wiring.params("judge"),
    shell:
        RUN_JOB


rule score:
    """Turn the rows into figures with intervals.

    Runs stages.score.score, which calls the task's `aggregate`.
    """
    input:
        samples=lambda wildcards: samples_of(plan.runs_for(wildcards.model, wildcards.task)),
        rows=lambda wildcards: rows_of([(wildcards.model, wildcards.task)])[0],
        witness=WITNESS,
    output:
        figures="<work>/score/{model}/{task}.jsonl",
    log:
        "<logs>/score/{model}/{task}.log",
    localrule: True
    conda:
        "../../envs/ragtrust.yaml"
    params:
        **wiring.params("score"),
    shell:
        RUN_JOB


rule baselines:
    """Judge and score the baselines, which answer with no model.

    Runs stages.score.baselines.
    """
    input:
        unpack(lambda wildcards: prepared([plan.first[wildcards.task]])),
        witness=WITNESS,
    output:
        figures="<work>/baselines/{task}.jsonl",
    log:
        "<logs>/baselines/{task}.log",
    conda:
        "../../envs/ragtrust.yaml"
    threads: wiring.threads("baselines")
    resources:
        **wiring.resources("baselines"),
    params:
        **wiring.params("baselines"),
    shell:
        RUN_JOB
