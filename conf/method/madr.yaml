# Multi-agent debate refinement (Kim et al. 2024). docs/verification.md explains each key.
defaults:
  - /prompt@prompt: madr
  - _self_

max_rounds: 10
outer_rounds: 1
explanation_tokens: 256
feedback_tokens: 256
verdict_tokens: 32
