backend: vllm
model: mistralai/Mistral-7B-Instruct-v0.3
context_length: 16384
resources: {gpus: 1, mem_mb: 32000}
