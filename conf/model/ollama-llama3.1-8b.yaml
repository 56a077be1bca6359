# Ollama cuts a long prompt without a word. Start it with OLLAMA_CONTEXT_LENGTH set to the context_length here.
backend: openai
model: llama3.1:8b
base_url: http://127.0.0.1:11434/v1
context_length: 16384
repetition_penalty: null
concurrency: 2
