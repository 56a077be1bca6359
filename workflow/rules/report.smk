rule report:
    input:
        wiring.inputs("report"),
    output:
        report(layout.result("report.html"), category="Results"),
        report(layout.result("metrics.csv"), category="Results"),
        report(layout.result("comparisons.csv"), category="Results"),
        layout.result("provenance.json"),
        layout.published(),
        directory(layout.result("samples")),
        report(directory(layout.result("tables")), patterns=["{name}.csv"], category="Tables"),
        report(directory(layout.result("figures")), patterns=["{name}.png"], category="Figures"),
    log:
        layout.log("report.log"),
    localrule: True
    conda:
        "../../envs/ragtrust.yaml"
    params:
        command=wiring.command("report"),
    message:
        "report"
    shell:
        "{params.command} 2>&1 | tee {log:q} >&2"


rule track:
    input:
        wiring.inputs("track"),
    output:
        layout.work("tracked.json"),
    log:
        layout.log("track.log"),
    localrule: True
    conda:
        "../../envs/ragtrust.yaml"
    params:
        command=wiring.command("track"),
    message:
        "track"
    shell:
        "{params.command} 2>&1 | tee {log:q} >&2"
