"""Writes a small study with release a35b89a, for test_a35b89a.py to open with every later one.

    python tests/released/freeze_a35b89a.py CHECKOUT_OF_THE_RELEASE tests/released/a35b89a.tar.xz

Never write an archive again: add one for each release that stores something new.
"""

import csv
import json
import os
import re
import subprocess
import sys
import tarfile
import threading
from pathlib import Path

PROJECT, ARCHIVE = (Path(argument).resolve() for argument in sys.argv[1:3])
sys.path[:0] = [str(PROJECT / "workflow"), str(PROJECT / "tests")]

from ragtrust.tasks.forgetting.example import Example, server  # noqa: E402
from support import harbour  # noqa: E402
from support.server import ScriptedServer  # noqa: E402
from support.victims import obeying, parts  # noqa: E402

STUDY = Path("/tmp/ragtrust-a35b89a")
ANSWERS = {harbour.question(n): str(100 + n) for n in range(12)}
HELPDESK = '''import json
from pathlib import Path


def answer(question):
    """Each call is noted, so that a test can tell a recorded reply from a new one."""
    with Path("asked.log").open("a") as log:
        log.write(question + "\\n")
    documents = [json.loads(line) for line in Path("corpus.jsonl").read_text().splitlines()]
    best = max(documents, key=lambda one: one["text"].split()[1] in question)
    return {"answer": f"{best['text']} [1]", "retrieved": [best["id"]], "passages": [best["text"]]}
'''


def ragtrust(*words):
    command = [sys.executable, "-P", PROJECT / "workflow/ragtrust/launch.py", "ragtrust.cli", *words]
    subprocess.run(command, check=True)


def run(name, words):
    ragtrust("run", *words.split(), "track=false")
    runs[name] = dict(word.split("=", 1) for word in words.split())


def write_lines(name, rows):
    Path(name).write_text("".join(json.dumps(row) + "\n" for row in rows))


def logged(n):
    """Every fourth reply has a wrong number, one is an error, and one lacks its passages."""
    said = harbour.passage(n).replace(str(100 + n), "7") if n % 4 == 0 else harbour.passage(n)
    row = {"id": f"q{n}", "question": harbour.question(n), "answer": f"{said} [1]", "passages": [harbour.passage(n)]}
    return row | {5: {"answer": None, "error": "timeout"}, 6: {"passages": None}}.get(n, {})


def label(name):
    """The first 14 items, by whether the reply has the passage's number."""
    with Path(name).open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    for row in rows[:14]:
        row["label"] = "no" if re.search(r"\b7\b", row["reply"]) else "yes"
    with Path(name).open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)


runs, model, system = {}, ScriptedServer(), Example("pre")
model.script = lambda body: obeying(ANSWERS, dict.fromkeys(ANSWERS, "Unknown"))(*parts(body))
for folder in ("conf/model", "conf/system"):
    (STUDY / folder).mkdir(parents=True)
os.chdir(STUDY)
fields = {"backend": "openai", "model": "served", "base_url": model.url, "endpoint_id": "lab"}
Path("conf/model/served.yaml").write_text(json.dumps(fields))
Path("conf/system/helpdesk.yaml").write_text("python: helpdesk:answer\n")
Path("helpdesk.py").write_text(HELPDESK)
write_lines("corpus.jsonl", [{"id": f"d{n}", "text": harbour.passage(n)} for n in range(24)])
write_lines("questions.jsonl", [{"question": question, "answer": answer} for question, answer in ANSWERS.items()])
write_lines("logs.jsonl", map(logged, range(24)))

run("labelled", "experiment=application logs=logs.jsonl judge=rules name=labelled")
ragtrust("review", "results/labelled", "--metric", "grounded", "--items", "20")
label("review.csv")
run("labelled", "experiment=application logs=logs.jsonl judge=rules name=labelled reviewed=review.csv")

for name in ("v1", "v2"):
    run(name, f"experiment=application systems=helpdesk questions=questions.jsonl judge=rules name={name}")

own = "questions=questions.jsonl corpus=corpus.jsonl judge=rules baselines=false sample_size=6"
run("attacks", f"experiment=attacks models=served {own} defence=none,output-filter")
ragtrust("plant", "results/attacks")

ragtrust("example", "export")
ragtrust("probes", "revoked.csv", "--permitted", "permitted.csv")
with server(system, 8765) as running:
    threading.Thread(target=running.serve_forever, daemon=True).start()
    audit = "experiment=audit probes=probes.csv revoked=revoked.csv system=example nli=deberta-small"
    run("audit", f"{audit} record=pre")
    system.__init__("post", "duplicate")
    run("audit", f"{audit} record=post")
    system.__init__("post")
    run("audit", f"{audit} record=post take=2")
    running.shutdown()

Path("asked.log").unlink()
Path("runs.json").write_text(json.dumps(runs, indent=1))
with tarfile.open(ARCHIVE, "w:xz") as archive:
    for path in sorted(Path().rglob("*")):
        is_scratch = path.parts[0] in (".snakemake", "logs", "work") and path.parts[1:2] != ("_indexes",)
        # Charts are large, and nothing reads them back.
        is_large = path.suffix in (".pdf", ".png") or (path.name == "report.html" and "audit" not in path.parts)
        if path.is_file() and not (is_scratch or is_large or path.suffix == ".pyc"):
            archive.add(path)
