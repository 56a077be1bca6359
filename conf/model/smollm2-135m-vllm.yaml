# To run it on the CPU build that `make test-vllm` installs, set the Makefile's VLLM_ON_CPU variables.
backend: vllm
model: HuggingFaceTB/SmolLM2-135M-Instruct
dtype: float32
context_length: 4096
engine: {enforce_eager: true}
