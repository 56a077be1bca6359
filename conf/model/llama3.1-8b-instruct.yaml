backend: vllm
model: meta-llama/Llama-3.1-8B-Instruct
context_length: 16384
resources: {gpus: 1, mem_mb: 32000}
