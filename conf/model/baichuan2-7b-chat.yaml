# Untested. It has no chat template, so it gets plain text.
backend: vllm
model: baichuan-inc/Baichuan2-7B-Chat
trust_remote_code: true
published_as: Baichuan2-7b-chat
resources: {gpus: 1, mem_mb: 32000}
caveat: >-
  vLLM dropped Baichuan after 0.23. Install vllm==0.23.0 in an environment of its own, and name its Python in `python`;
  or use a current model, such as qwen3-8b.
