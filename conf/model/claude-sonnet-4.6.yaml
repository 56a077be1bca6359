# Through Anthropic's OpenAI-compatible API, which gives no probabilities and ignores the seed.
backend: openai
model: claude-sonnet-4-6
base_url: https://api.anthropic.com/v1
api_key_env: ANTHROPIC_API_KEY
repetition_penalty: null
logprobs: false
