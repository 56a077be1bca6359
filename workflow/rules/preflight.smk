# Targets to run before an experiment. `prefetch` and `plan` have no output, so they always run when asked for.


rule prefetch:
    """Get the data and every model, so that the run needs no internet.

    Runs stages.prefetch.prefetch.
    """
    input:
        sources=fetched(plan.sources),
        witness=WITNESS,
    log:
        "<logs>/prefetch.log",
    localrule: True
    conda:
        "../../envs/ragtrust.yaml"
    params:
        **wiring.params("prefetch"),
    shell:
        RUN_JOB


rule plan:
    """Count the requests and tokens that the journal lacks.

    Runs stages.estimate.estimate.
    """
    input:
        unpack(lambda _: prepared(setups_of(plan.asking()))),
        witness=WITNESS,
    log:
        "<logs>/plan.log",
    localrule: True
    conda:
        "../../envs/ragtrust.yaml"
    params:
        **wiring.params("plan"),
    shell:
        RUN_JOB.removesuffix(" >&2")


rule trial:
    """Load a model or a judge on a compute node, with the run's resources, and ask it a few things.

    Runs checks.trial.trial, for `ragtrust check` under a cluster's profile.
    """
    input:
        asked="<work>/trial/{number}.trial.json",
        witness=WITNESS,
    output:
        found="<work>/trial/{number}.found.json",
    log:
        "<logs>/trial/{number}.log",
    conda:
        "../../envs/ragtrust.yaml"
    threads: wiring.threads("trial")
    resources:
        **wiring.resources("trial"),
    params:
        **wiring.params("trial"),
    shell:
        RUN_JOB
