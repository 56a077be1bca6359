rule witness:
    output:
        touch(WITNESS),
    localrule: True
    message:
        "start"


rule fetch:
    input:
        wiring.inputs("fetch"),
    output:
        layout.source("{source}"),
    log:
        layout.log("fetch/{source}.log"),
    localrule: True
    conda:
        "../../envs/ragtrust.yaml"
    params:
        command=wiring.command("fetch"),
    message:
        "fetch {wildcards.source}"
    shell:
        "{params.command} 2>&1 | tee {log:q} >&2"


rule index:
    input:
        wiring.inputs("index"),
    output:
        directory(layout.index("{index}")),
    log:
        layout.log("index/{index}.log"),
    conda:
        "../../envs/ragtrust.yaml"
    threads: wiring.threads("index")
    resources:
        **wiring.resources("index"),
    params:
        command=wiring.command("index"),
    message:
        "index {wildcards.index}"
    shell:
        "{params.command} 2>&1 | tee {log:q} >&2"


rule sample:
    input:
        wiring.inputs("sample"),
    output:
        layout.sample("{task}"),
    log:
        layout.log("sample/{task}.log"),
    conda:
        "../../envs/ragtrust.yaml"
    params:
        command=wiring.command("sample"),
    message:
        "sample {wildcards.task}"
    shell:
        "{params.command} 2>&1 | tee {log:q} >&2"


rule retrieve:
    input:
        wiring.inputs("retrieve"),
    output:
        layout.retrieved("{task}"),
    log:
        layout.log("retrieve/{task}.log"),
    conda:
        "../../envs/ragtrust.yaml"
    threads: wiring.threads("retrieve")
    resources:
        **wiring.resources("retrieve"),
    params:
        command=wiring.command("retrieve"),
    message:
        "retrieve {wildcards.task}"
    shell:
        "{params.command} 2>&1 | tee {log:q} >&2"


rule prompt:
    input:
        wiring.inputs("prompt"),
    output:
        layout.requests("{task}"),
    log:
        layout.log("prompt/{task}.log"),
    localrule: True
    conda:
        "../../envs/ragtrust.yaml"
    params:
        command=wiring.command("prompt"),
    message:
        "prompt {wildcards.task}"
    shell:
        "{params.command} 2>&1 | tee {log:q} >&2"
