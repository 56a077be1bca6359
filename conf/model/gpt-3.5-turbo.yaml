backend: openai
model: gpt-3.5-turbo
base_url: https://api.openai.com/v1
api_key_env: OPENAI_API_KEY
repetition_penalty: null
published_as: GPT-3.5-turbo
caveat: OpenAI shut this model down on 23 October 2026. Use gpt-6-luna.
