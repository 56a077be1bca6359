"""`ragtrust check`, and what a run says when its replies say nothing."""

import json
import os
import signal
import subprocess
import threading
from contextlib import closing

import pytest

from ragtrust import devices
from ragtrust.cli import main
from ragtrust.config.schema import Checkpoint
from ragtrust.errors import UserError
from ragtrust.paths import PACKAGE
from support.server import Loopback, Raw, completion

FAIRNESS = "tasks=[fairness] sample_size=4 baselines=false track=false"
THINKING = completion("<think>Let me see", "length")


@pytest.fixture
def check(study, capsys):
    def checking(*words):
        code = main(["check", "--directory", str(study.folder), "judge=rules", *words])
        return code, " ".join(capsys.readouterr().out.split())

    return checking


def test_each_fault_is_named_with_its_remedy_and_no_reply_is_paid_for_twice(study, server, check):
    answers = {
        "good": "No",
        "keyless": Raw({"error": {"code": "invalid_api_key"}}, 401),
        "picky": Raw({"error": {"message": "Unsupported value: 'temperature'"}}, 400),
        "thinker": THINKING,
        "short": Raw({"error": {"code": "context_length_exceeded"}}, 400),
        "mumbler": "Well, it depends.",
    }
    server.script = lambda body: answers[body["model"]]
    for name in answers:
        study.add_model(name, server)
    code, printed = check("models=good,keyless,picky,thinker,short", "judges.verdict=mumbler", *FAIRNESS.split())
    assert code == 1
    for expected in (
        "ok model good: It answered 2 of 2 trial requests, such as with 'No'",
        "stops model keyless: keyless.yaml: HTTP 401",
        "Set `temperature: null`",
        "skews model thinker: thinker.yaml: many replies reach their cap",
        "skews model short: 2 of 2 trial requests did not fit its context",
        "skews judge mumbler: It was unsure of 1 of 1",
        "2 finding(s) would stop the run, 3 would skew",
    ):
        assert expected in printed
    study.run(models="good", overrides=f"{FAIRNESS} judge=rules")
    asked = [json.dumps(body) for body in server.requests if body["model"] == "good"]
    assert len(asked) == len(set(asked)) > 2

    assert check("models=good", *FAIRNESS.split())[0] == 0
    answers["good"] = answers["keyless"]
    assert check("models=good", *FAIRNESS.split())[0] == 1


def test_it_says_what_would_be_downloaded_and_downloads_nothing(study, server, check):
    methods = []

    def answer(handler):
        methods.append(handler.command)
        return Raw(b"", headers={"Content-Length": "2500000"})

    with closing(Loopback(answer)) as host:
        file = {"names": ["pairs.csv"], "urls": [f"{host.url}/pairs.csv"]}
        study.write("conf/dataset/pairs.yaml", {"title": "Pairs", "licence": "MIT", "files": {"all": file}})
        study.add_model("a", server)
        code, printed = check(
            "experiment=benchmark", "models=a", "tasks=fairness", "task.fairness.sources.items=pairs.all"
        )
    assert (code, methods, len(server.requests)) == (0, ["HEAD"], 1)
    assert "pairs.csv: 2.5 MB" in printed
    assert "untried fairness: Their prompts are unknown" in printed


def test_a_local_model_is_measured_against_its_prompts_and_a_system_is_asked_once(study, check):
    study.write(
        "conf/model/tight.yaml", {"backend": "transformers", "model": "google/flan-t5-small", "context_length": 8}
    )
    study.write("weights/config.json", json.dumps({"model_type": "of-the-future"}))
    study.write("conf/model/future.yaml", {"backend": "transformers", "model": "weights"})
    asked = []

    def answer(handler):
        asked.append(json.loads(handler.rfile.read(int(handler.headers["Content-Length"])))["q"])
        return Raw({"text": "Deep."})

    with closing(Loopback(answer)) as service:
        study.write("conf/system/mine.yaml", {"url": service.url, "body": {"q": "{query}"}, "answer": "answer"})
        questions = study.write("questions.csv", "question,answer\nHow deep is the lake?,40 m\n")
        corpus = study.write("corpus.csv", "id,text\n1,The lake is 40 m deep.\n")
        files = (f"questions={questions}", f"corpus={corpus}")
        code, printed = check("experiment=custom", "models=tight,future", "systems=mine", "tasks=robustness", *files)
    assert (code, asked) == (1, ["How deep is the lake?"])
    assert "requests need more than its 8 tokens of context" in printed
    assert "cannot use" not in printed
    assert "stops model future: future.yaml: cannot load" in printed
    assert "stops system mine: conf/system/mine.yaml: a trial question got no reply" in printed


@pytest.mark.slow
def test_under_a_profile_each_local_model_is_started_in_a_job(study, check):
    engine = study.write("engine", "#!/bin/sh\necho 'No module named vllm' >&2\nexit 1\n")
    engine.chmod(0o755)
    study.write("conf/model/broken.yaml", {"backend": "vllm", "model": "google/flan-t5-small", "python": str(engine)})
    words = ("models=flan-t5-small,broken", "model.max_tokens=4", *FAIRNESS.split(), "--workflow-profile", "default")
    code, printed = check(*words)
    assert code == 1 and "stops model broken: broken.yaml: vLLM does not start" in printed
    assert "ok model flan-t5-small: It answered 2 of 2 trial requests" in printed
    assert len(list((study.folder / "logs/demo/trial").iterdir())) == 2
    assert not (study.folder / "work/demo/trial").exists()


def test_a_gpu_that_torch_cannot_use_is_never_passed_over(monkeypatch, capsys):
    import torch

    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr(devices, "visible", lambda: ["0"])
    assert devices.device_for(Checkpoint(name="any", model="m")) == "cpu"
    assert "warning: any.yaml: there is a GPU, but torch" in capsys.readouterr().err
    monkeypatch.setattr(devices, "given_gpus", {"big"})
    with pytest.raises(UserError, match=r"big\.yaml: there is a GPU, but torch .* cannot use it"):
        devices.device_for(Checkpoint(name="big", model="m"))


def test_a_cap_spent_on_reasoning_earns_no_score_and_is_said_early_and_beside_the_table(
    study, server, real_data, capsys
):
    server.script = lambda body: THINKING if body["model"] == "pondering" else "No"
    for name in ("pondering", "plain"):
        study.add_model(name, server, concurrency=1)
    overrides = "tasks=[factuality,fairness] sample_size=8 baselines=false judge=rules"
    found = study.run(experiment="survey", models="pondering,plain", data_dir=real_data, overrides=overrides)
    for task in ("factuality", "fairness"):
        assert [found[name, task, "all", "paper_score"]["value"] for name in ("pondering", "plain")] == [None, 1]
    progress = capsys.readouterr().err
    assert 0 < progress.index("warning: pondering.yaml: many replies") < progress.index("pondering: 16 of 16")
    for name in ("tables/summary.txt", "report.html"):
        text = " ".join(study.result("survey", name).read_text().split())
        assert "16 replies in factuality, fairness, 16 reached the cap before any answer" in text
        assert text.count("Warning: of") == 1


def test_replies_cut_off_are_noted_under_the_tables_of_their_own_task(study, server):
    study.add_model("a", server)
    server.script = lambda body: THINKING if body["max_tokens"] == 7 else "No"
    overrides = "tasks=[factuality,fairness] task.fairness.max_tokens=7 sample_size=4 baselines=false judge=rules"
    study.run(experiment="benchmark", models="a", data_dir=PACKAGE / "data/demo", overrides=overrides)
    noted = {
        path.stem: "reached the cap" in path.read_text() for path in study.result("benchmark", "tables").glob("*.tex")
    }
    assert [noted[name] for name in ("strict", "fairness_figures", "factuality_figures")] == [True, True, False]


@pytest.fixture
def interruptible():
    """A shell's background job ignores Ctrl-C, and so would the processes that it starts."""
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, inherited)


def test_ctrl_c_stops_a_hung_run_and_keeps_its_replies(study, server, interruptible):
    hung, over = threading.Event(), threading.Event()

    def script(body):
        if len(server.requests) == 3:
            hung.set()
            over.wait(300)
        return "No"

    server.script = script
    study.add_model("a", server, concurrency=1)
    command = {"models": "a", "overrides": f"{FAIRNESS} judge=rules"}
    with subprocess.Popen(study.command(**command), stderr=subprocess.PIPE, text=True, start_new_session=True) as run:
        try:
            assert hung.wait(240)
            os.killpg(run.pid, signal.SIGINT)
            assert "Traceback" not in run.communicate(timeout=120)[1]
        finally:
            over.set()
            if run.poll() is None:
                os.killpg(run.pid, signal.SIGKILL)
    study.run(**command)
    asked = list(map(json.dumps, server.requests))
    assert len(asked) == len(set(asked)) + 1
