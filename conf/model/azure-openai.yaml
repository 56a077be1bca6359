# Copy this file, and put in your resource and your deployment. For a dated version of the API, write
# base_url: https://YOUR_RESOURCE.openai.azure.com/openai/deployments/DEPLOYMENT?api-version=2024-10-21
backend: openai
model: DEPLOYMENT
base_url: https://YOUR_RESOURCE.openai.azure.com/openai/v1
api_key_env: AZURE_OPENAI_API_KEY
headers: {api-key: "{key}"}
max_tokens_field: max_completion_tokens
# These two suit a model that reasons. For another, remove them.
temperature: null
max_tokens: 8192
repetition_penalty: null
