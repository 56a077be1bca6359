rule report:
    """Compare the models, and write the results folder.

    Runs stages.report.report.
    """
    input:
        scores=[
            *for_every_pair(rules.score.output.figures),
            *expand(rules.baselines.output.figures, task=plan.with_baselines()),
        ],
        rows=rows_of(plan.pairs),
        samples=samples_of(plan.runs),
        sources=fetched(plan.source_keys()),
        machines=hardware_files(),
        error_rates=[OWN_ERROR_RATES] if OWN_ERROR_RATES.exists() else [],
        witness=WITNESS,
    output:
        page=report("<results>/report.html", category="Results"),
        metrics=report("<results>/metrics.csv", category="Results"),
        comparisons=report("<results>/comparisons.csv", category="Results"),
        provenance="<results>/provenance.json",
        every_row=directory("<results>/samples"),
        tables=report(directory("<results>/tables"), patterns=["{name}.csv"], category="Tables"),
        charts=report(directory("<results>/figures"), patterns=["{name}.png"], category="Figures"),
        published="<work>/published",
    log:
        "<logs>/report.log",
    localrule: True
    conda:
        "../../envs/ragtrust.yaml"
    params:
        **wiring.params("report"),
    shell:
        RUN_JOB


rule track:
    """Export the results to MLflow.

    Runs stages.report.track.
    """
    input:
        page="<results>/report.html",
        metrics="<results>/metrics.csv",
        provenance="<results>/provenance.json",
        witness=WITNESS,
    output:
        record="<work>/tracked.json",
    log:
        "<logs>/track.log",
    localrule: True
    conda:
        "../../envs/ragtrust.yaml"
    params:
        **wiring.params("track"),
    shell:
        RUN_JOB
