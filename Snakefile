# Runs one ragtrust experiment. README.md has the commands, and docs/architecture.md the design.

import sys
from pathlib import Path

from snakemake.utils import min_version

min_version("9.27")

# In a checkout, use the package beside this file; a wheel has none there.
if Path(workflow.basedir, "workflow", "ragtrust").is_dir():
    sys.path.insert(0, str(Path(workflow.basedir, "workflow")))

from ragtrust.stages.wiring import Wiring

wiring = Wiring(workflow)
plan = wiring.plan


pathvars:
    work=f"work/{wiring.name}",
    results=f"results/{wiring.name}",
    logs=f"logs/{wiring.name}",


# A setup is a task with one set of settings. Without a sweep, its label is the task's name.
wildcard_constraints:
    model="[^/]+",
    task="[^/]+",
    setup="[^/]+",
    index="[^/]+",


include: "workflow/rules/common.smk"
include: "workflow/rules/prepare.smk"
include: "workflow/rules/answer.smk"
include: "workflow/rules/score.smk"
include: "workflow/rules/report.smk"
include: "workflow/rules/preflight.smk"


rule all:
    default_target: True
    input:
        results=rules.report.output,
        tracked=rules.track.output if plan.config.settings.track else [],
        witness=WITNESS,


onstart:
    wiring.on_start()


onsuccess:
    wiring.on_success()


onerror:
    wiring.on_error()
