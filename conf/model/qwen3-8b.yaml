backend: vllm
model: Qwen/Qwen3-8B
context_length: 16384
# To let it reason, remove this, and add max_tokens: 8192.
chat_template_args: {enable_thinking: false}
resources: {gpus: 1, mem_mb: 32000}
