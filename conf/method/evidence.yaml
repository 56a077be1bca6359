# Know Where to Go. docs/verification.md explains each key.
defaults:
  - /prompt@prompt: evidence
  - _self_

generator: true
intents: 2
sites_per_intent: 1

validator: true
mode: hybrid
k: 5
window_words: 512
max_windows: 4
threshold: 1.7

strategies: [history, replace, online]
enough: 1
replace_rounds: 1
similarity: 0.5
min_prior: 0.1
allow_sites: []
block_sites: []
wave: 25

line_tokens: 32
quote_tokens: 128
verdict_tokens: 4
