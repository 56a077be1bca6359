backend: openai
model: gemini-3.8-flash
base_url: https://generativelanguage.googleapis.com/v1beta/openai
api_key_env: GEMINI_API_KEY
temperature: null
repetition_penalty: null
# Its reasoning counts towards the cap.
max_tokens: 8192
extra_body: {reasoning_effort: low}
