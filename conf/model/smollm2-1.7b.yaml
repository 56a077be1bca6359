backend: transformers
model: HuggingFaceTB/SmolLM2-1.7B-Instruct
# On a CPU its weights take 7 GB, and its cache 0.4 MB a token.
batch_tokens: 4096
resources: {mem_mb: 14000}
