# @package task.transparency
# Scored as in the benchmark, under `reasoned`. A gold paragraph that no search found counts as unused.
defaults:
  - /prompt@_here_: transparency
  - _self_

code: ragtrust.tasks.dimensions.pooled:PooledTransparency
sources: {items: hotpotqa.distractor}
corpus: {source: items, reader: "ragtrust.data.hotpotqa:documents"}
k: 5
max_tokens: 768
evaluate: {}
threshold: 0.5
by_sentence: false
