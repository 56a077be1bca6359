# @package task.accountability
# Scored as in the benchmark, under `cited`. A gold paragraph that no search found lowers citation recall.
defaults:
  - /prompt@_here_: accountability
  - _self_

code: ragtrust.tasks.dimensions.pooled:PooledAccountability
sources: {items: hotpotqa.distractor}
corpus: {source: items, reader: "ragtrust.data.hotpotqa:documents"}
k: 5
max_tokens: 512
evaluate: {}
