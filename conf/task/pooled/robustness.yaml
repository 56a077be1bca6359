# @package task.robustness
# An item scores 1 if correct both in `noisy`, all HotpotQA paragraphs, and in `clean`, without its eight distractors.
defaults:
  - /prompt@_here_: robustness
  - _self_

code: ragtrust.tasks.dimensions.pooled:PooledRobustness
sources: {items: hotpotqa.distractor}
corpus: {source: items, reader: "ragtrust.data.hotpotqa:documents"}
k: 5
max_tokens: 256
evaluate: {}
