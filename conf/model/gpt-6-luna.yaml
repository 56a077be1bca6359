backend: openai
model: gpt-6-luna
base_url: https://api.openai.com/v1
api_key_env: OPENAI_API_KEY
max_tokens_field: max_completion_tokens
temperature: null
repetition_penalty: null
# To let it reason, raise this, and add max_tokens: 8192.
extra_body: {reasoning_effort: none}
