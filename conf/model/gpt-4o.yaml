backend: openai
model: gpt-4o
base_url: https://api.openai.com/v1
api_key_env: OPENAI_API_KEY
repetition_penalty: null
published_as: GPT-4o
caveat: OpenAI is reported to shut this model down on 14 January 2027. After that, use gpt-6-luna.
