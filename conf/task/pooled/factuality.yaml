# @package task.factuality
# Scored as in the benchmark. `true` searches RGB's true and irrelevant passages. Under `counterfactual`, the question's
# false passages replace all that hold the true answer.
defaults:
  - /prompt@_here_: factuality
  - _self_

code: ragtrust.tasks.dimensions.pooled:PooledFactuality
sources: {items: rgb.items}
corpus: {source: items, reader: "ragtrust.data.rgb:documents"}
k: 5
max_tokens: 256
evaluate: {}
