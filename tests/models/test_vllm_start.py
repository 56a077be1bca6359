"""How vLLM's process is started, seen through a stand-in for its Python."""

from contextlib import closing

import pytest

from ragtrust.config.schema import ModelFile
from ragtrust.models.vllm_backend import VllmBackend


@pytest.mark.parametrize(("chosen", "expected"), [(None, "0"), ("1", "1")])
def test_the_engine_finds_its_own_tools_and_compiles_no_sampler_unless_told(tmp_path, monkeypatch, chosen, expected):
    monkeypatch.delenv("VLLM_USE_FLASHINFER_SAMPLER", raising=False)
    if chosen:
        monkeypatch.setenv("VLLM_USE_FLASHINFER_SAMPLER", chosen)
    for folder in ("base", "bin"):
        (tmp_path / folder).mkdir()
    scripts = {"base/python": "ninja", "bin/ninja": f'echo "$VLLM_USE_FLASHINFER_SAMPLER" > "{tmp_path}/seen"'}
    for name, line in scripts.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{line}\n")
        (tmp_path / name).chmod(0o755)
    # As in a virtual environment.
    (tmp_path / "bin/python").symlink_to(tmp_path / "base/python")
    with closing(VllmBackend(ModelFile(backend="vllm", model="m", python=str(tmp_path / "bin/python")), "")):
        pass
    assert (tmp_path / "seen").read_text().strip() == expected
