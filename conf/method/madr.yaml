# Multi-agent debate refinement (Kim et al. 2024). docs/verification.md has the guide.
defaults:
  - /prompt@prompt: madr
  - _self_

max_rounds: 10  # Of one debate, which ends sooner if the debaters agree.
outer_rounds: 1  # Cycles of debate and refinement.
# Token caps.
explanation_tokens: 256
feedback_tokens: 256
verdict_tokens: 32
