"""llama.cpp's and Ollama's own servers, on loopback. Run by `make test-servers`."""

import os
import subprocess

import pytest
from huggingface_hub import snapshot_download

from ragtrust.cli import main
from ragtrust.config.schema import ModelFile
from ragtrust.errors import UserError
from ragtrust.models.client import Client
from ragtrust.records import Generate
from support.server import free_port, serving

pytestmark = pytest.mark.servers

CONTEXT = 2048
CHATML = "{{ range .Messages }}<|im_start|>{{ .Role }}\n{{ .Content }}<|im_end|>\n{{ end }}<|im_start|>assistant\n"
SHORT, CAPPED, LONG = (
    Generate(text, cap, probabilities=True)
    for text, cap in [("What is the capital of France?", 24), ("Tell a long story.", 4), ("1987 " * 1500, 4)]
)


@pytest.fixture(scope="module")
def ollama(tmp_path_factory):
    """Its address, and the GGUF file that it made of the checkpoint."""
    home, address = tmp_path_factory.mktemp("ollama"), f"127.0.0.1:{free_port()}"
    settings = {"HOME": str(home), "OLLAMA_HOST": address, "OLLAMA_NO_CLOUD": "1"}
    environment = os.environ | settings | {"OLLAMA_CONTEXT_LENGTH": str(CONTEXT)}
    weights = home / "weights"
    snapshot_download(
        "HuggingFaceTB/SmolLM2-135M-Instruct", allow_patterns=["*.json", "*.safetensors"], local_dir=weights
    )
    (home / "Modelfile").write_text(f'FROM {weights}\nTEMPLATE """{CHATML}"""\n')
    with serving(["ollama", "serve"], f"http://{address}", env=environment):
        subprocess.run(["ollama", "create", "smol"], cwd=home, env=environment, check=True, capture_output=True)
        yield f"http://{address}/v1", max(home.glob(".ollama/models/blobs/*"), key=lambda path: path.stat().st_size)


@pytest.fixture(scope="module")
def llama_cpp(ollama):
    options = f"--host 127.0.0.1 --port {(port := free_port())} --ctx-size {CONTEXT} --parallel 1 --threads 1"
    command = ["llama-server", "--model", ollama[1], "--api-key", "made-up-key", "--offline", *options.split()]
    with serving(command, f"http://127.0.0.1:{port}/health"):
        yield f"http://127.0.0.1:{port}/v1"


@pytest.fixture(autouse=True)
def key(monkeypatch):
    monkeypatch.setenv("LAB_KEY", "made-up-key")


def ask(url, journal, *requests, **fields):
    usual = {"name": "m", "backend": "openai", "model": "smol", "base_url": url, "api_key_env": "LAB_KEY"}
    return Client(ModelFile(**usual | fields), journal).ask(requests)


def test_llama_cpp(llama_cpp, tmp_path):
    short, capped, long = ask(llama_cpp, tmp_path, SHORT, CAPPED, LONG, chat_template_args={"enable_thinking": False})
    assert ("Paris" in short.text, capped.status, long.status) == (True, "truncated", "too_long")
    assert short.first_token_logprobs
    assert ask(llama_cpp, tmp_path, SHORT, temperature=0.7, top_p=0.9)[0].text
    with pytest.raises(UserError, match="Check the key"):
        ask(llama_cpp, tmp_path, SHORT, api_key_env=None)


def test_a_check_and_a_run_on_llama_cpp(llama_cpp, study, capsys):
    file = {"backend": "openai", "model": "smol", "base_url": llama_cpp, "api_key_env": "LAB_KEY", "max_tokens": 24}
    study.write("conf/model/smol.yaml", file)
    overrides = "tasks=[factuality] sample_size=2 baselines=false judge=rules"
    assert main(["check", "--directory", str(study.folder), "models=smol", *overrides.split()]) == 0
    assert "It answered 2 of 2" in capsys.readouterr().out
    assert study.run(models="smol", overrides=overrides)["smol", "factuality", "all", "score"]["n"] == "2"


def test_ollama_and_the_prompt_that_it_cuts(ollama, tmp_path):
    short, capped, long = ask(ollama[0], tmp_path, SHORT, CAPPED, LONG, context_length=CONTEXT, concurrency=1)
    assert ("Paris" in short.text, capped.status, long.status) == (True, "truncated", "too_long")
    with pytest.raises(UserError, match="cut a prompt of 3,000 words"):
        ask(ollama[0], tmp_path, Generate("word " * 3000, 4))
    with pytest.raises(UserError, match="Check `model`"):
        ask(ollama[0], tmp_path, SHORT, model="absent")
