backend: openai
model: meta-llama/llama-3.3-70b-instruct
base_url: https://openrouter.ai/api/v1
api_key_env: OPENROUTER_API_KEY
repetition_penalty: null
# Otherwise it may cut the middle out of a long prompt.
extra_body: {plugins: [{id: context-compression, enabled: false}]}
