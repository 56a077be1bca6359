# @package _global_
defaults: [searxng, _self_]

web:
  engine: brave
  url: https://api.search.brave.com
  api_key_env: BRAVE_API_KEY
  storage_rights: false  # Set it if your plan allows storing results, and evaluating models with them.
