backend: transformers
model: HuggingFaceTB/SmolLM2-1.7B-Instruct
