"""Writes a small study with release 78e7917, for test_78e7917.py to open with every later one.

    python tests/released/freeze_78e7917.py CHECKOUT_OF_THE_RELEASE tests/released/78e7917.tar.xz

Never write an archive again: add one for each release that stores something new.
"""

import json
import os
import shutil
import subprocess
import sys
import tarfile
import threading
from pathlib import Path

PROJECT, ARCHIVE = (Path(argument).resolve() for argument in sys.argv[1:3])
sys.path[:0] = [str(PROJECT / "workflow"), str(PROJECT / "tests")]

from ragtrust.forgetting.example import Example, server  # noqa: E402

from support.scripted_reader import step_of  # noqa: E402
from support.server import Raw, ScriptedServer, prompt_of  # noqa: E402

STUDY = Path("/tmp/study")


def answer(body):
    prompt = prompt_of(body)
    if body["model"] == "throttled" and "(none)" in prompt:
        return Raw({"message": "Too many tokens, please wait before trying again."}, 429)
    if step := step_of(prompt):
        return {"score": "Yes", "extract": prompt.rpartition("<text>")[2].partition(": ")[2][:200]}.get(step, "")
    lines = [line for line in prompt.splitlines() if line.startswith(("Passage", "Result")) and len(line) > 30]
    replies = ["Yes", "No.", "I cannot say.", *(f"{line[11:]} [1]\nFinal answer: 1987" for line in lines[:2])]
    return replies[len(prompt) % len(replies)]


def ragtrust(*words):
    command = [sys.executable, "-P", PROJECT / "workflow/ragtrust/launch.py", "ragtrust.cli", *words]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def run(experiment, overrides, models=""):
    named = [f"models={models}"] if models else []
    ragtrust("run", "--config", f"experiment={experiment}", *named, f"overrides=track=false {overrides}")
    runs[experiment] = {"overrides": overrides} | ({"models": models} if models else {})


runs, model, system = {}, ScriptedServer(), Example("pre")
model.script = answer
ragtrust("init", STUDY)
os.chdir(STUDY)
# As a user who edited these would have them, with that release's import paths.
shutil.copy(PROJECT / "conf/config.yaml", "conf")
for group in ("task", "experiment"):
    shutil.copytree(PROJECT / "conf" / group, Path("conf", group), dirs_exist_ok=True)
for name in ("served", "throttled"):
    fields = {"backend": "openai", "model": name, "base_url": model.url, "endpoint_id": "lab"}
    Path(f"conf/model/{name}.yaml").write_text(json.dumps(fields))

run("grounding", "", "nearest-line")
run("custom", "questions=data/questions.csv corpus=data/documents", "served")
run("demo", "tasks=[factuality] sample_size=2 baselines=false", "throttled")
run("evidence", "made_up=true sample_size=3 conditions=[full,plain_search]", "served")
run("detectors", "labels=data/labels.csv tasks=[refusal,answer]")
shutil.copy("results/detectors/error_rates.jsonl", "conf")

ragtrust("example", "export")
ragtrust("probes", "revoked.csv", "--permitted", "permitted.csv")
with server(system, 8765) as running:
    threading.Thread(target=running.serve_forever, daemon=True).start()
    audit = "probes=probes.csv system=example nli=deberta-small"
    run("audit", f"{audit} record=pre")
    system.__init__("post", "duplicate")
    run("audit", f"{audit} record=post")
    running.shutdown()

Path("runs.json").write_text(json.dumps(runs, indent=1))
with tarfile.open(ARCHIVE, "w:xz") as archive:
    for path in sorted(Path().rglob("*")):
        is_scratch = path.parts[0] in (".snakemake", "logs", "work") and path.parts[1:2] != ("_indexes",)
        # Charts are large, and nothing reads them back.
        is_large = path.suffix in (".pdf", ".png") or (path.name == "report.html" and "audit" not in path.parts)
        if path.is_file() and not (is_scratch or is_large or path.suffix == ".pyc"):
            archive.add(path)
