backend: vllm
model: openai/gpt-oss-20b
context_length: 16384
# It always reasons first.
chat_template_args: {reasoning_effort: low}
max_tokens: 4096
resources: {gpus: 1, mem_mb: 64000}
