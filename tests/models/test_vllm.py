"""The real vLLM engine on CPU, and our arguments against the official wheel. Run by `make test-vllm`."""

import json
import socket
import subprocess
import time
import urllib.request
from contextlib import closing, suppress

import pytest

from ragtrust.config.files import ConfFolders
from ragtrust.config.schema import ModelFile
from ragtrust.models.backend import Call
from ragtrust.models.client import Client
from ragtrust.models.vllm_worker import engine_arguments, sampling_arguments
from ragtrust.paths import PROJECT
from ragtrust.records import Message, Request
from support.server import Loopback, Raw

pytestmark = pytest.mark.vllm

CPU_PYTHON = PROJECT / ".venv-vllm-cpu/bin/python"
MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
SHORT, LONG, OTHER = (
    Request(name, "c", (Message("user", text),), 12, probabilities=True)
    for name, text in [("a", "What is the capital of France?"), ("b", "word " * 5000), ("c", "Name a colour.")]
)


@pytest.fixture(autouse=True)
def every_core(monkeypatch):
    monkeypatch.delenv("OMP_NUM_THREADS")


def check_against_transformers(model, journal):
    with closing(Client(model, journal)) as client:
        replies = client.ask([SHORT, LONG, OTHER])
    expected = Client(ConfFolders(journal).model("smollm2-135m"), journal).ask([SHORT, OTHER])
    assert replies[1].status == "too_long"
    assert "Paris" in replies[0].text
    for reply, reference in zip(replies[::2], expected, strict=True):
        assert (reply.text, reply.prompt_tokens) == (reference.text, reference.prompt_tokens)
        assert reply.token_logprobs == pytest.approx(reference.token_logprobs, abs=0.02)


def test_the_official_wheel_takes_our_arguments(tmp_path):
    folders = ConfFolders(tmp_path)
    models = [model for name in folders.names("model") if (model := folders.model(name)).backend == "vllm"]
    calls = [Call("k", (), 8, 0.0, None, False), Call("k", (), 8, 0.7, 3, True)]
    arguments = [[engine_arguments(m, "0" * 40) for m in models], [sampling_arguments(models[0], c) for c in calls]]
    script = """
import inspect, json, sys
from vllm import EngineArgs, LLMEngine, SamplingParams
from vllm.sampling_params import RequestOutputKind
engines, samplings = json.load(sys.stdin)
made = [EngineArgs(**engine) for engine in engines]
made += [SamplingParams(**sampling, output_kind=RequestOutputKind.FINAL_ONLY) for sampling in samplings]
assert list(inspect.signature(LLMEngine.add_request).parameters)[1:4] == ["request_id", "prompt", "params"]
assert LLMEngine.step and LLMEngine.has_unfinished_requests
print(len(made))
"""
    command = [PROJECT / ".venv-vllm/bin/python", "-c", script]
    printed = subprocess.check_output(command, input=json.dumps(arguments), text=True)
    assert printed.split()[-1] == str(len(models) + 2)


def test_the_engine_agrees_with_transformers(tmp_path):
    check_against_transformers(ConfFolders(tmp_path).model("smollm2-135m-vllm"), tmp_path)


def test_an_experiment_runs_through_the_engine_on_what_prefetch_got(study, monkeypatch):
    monkeypatch.setenv("HF_HUB_CACHE", str(study.folder / "hub"))
    command = {"models": "smollm2-135m-vllm", "overrides": "tasks=[factuality,fairness] sample_size=2 track=false"}
    study.snakemake("prefetch", **command)
    with closing(Loopback(lambda handler: Raw({}, 503))) as hub:
        monkeypatch.setenv("HF_ENDPOINT", hub.url)
        study.snakemake(**command)
    assert hub.connections == []
    rows = study.samples("demo", "smollm2-135m-vllm", "factuality")
    assert [bool(row["reply"]) for row in rows] == [True] * 6
    assert study.metrics("demo")["smollm2-135m-vllm", "fairness", "all", "score"]["n"] == "2"


def test_the_openai_back_end_against_vllms_own_server(tmp_path):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    options = f"--host 127.0.0.1 --port {port} --model {MODEL} --dtype float32 --enforce-eager --max-model-len 4096"
    server = subprocess.Popen([CPU_PYTHON, "-m", "vllm.entrypoints.openai.api_server", *options.split()])
    try:
        for _ in range(600):
            assert server.poll() is None
            with suppress(OSError), urllib.request.urlopen(f"http://127.0.0.1:{port}/health"):
                break
            time.sleep(1)
        model = ModelFile(name="served", backend="openai", model=MODEL, base_url=f"http://127.0.0.1:{port}/v1")
        check_against_transformers(model, tmp_path)
    finally:
        server.terminate()
        server.wait(60)
