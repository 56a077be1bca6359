# @package task.robustness
defaults:
  - /prompt@_here_: robustness
  - _self_

code: ragtrust.tasks.dimensions.pooled:PooledRobustness
sources: {items: hotpotqa.distractor}
corpus: {source: items, reader: "ragtrust.data.hotpotqa:documents"}
k: 5
max_tokens: 256
evaluate: {}
