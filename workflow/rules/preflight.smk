# Targets to run before an experiment. They have no output, so they always run when asked for.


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
