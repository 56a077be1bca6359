# @package task.factuality
defaults:
  - /prompt@_here_: factuality
  - _self_

code: ragtrust.tasks.dimensions.pooled:PooledFactuality
sources: {items: rgb.items}
corpus: {source: items, reader: "ragtrust.data.rgb:documents"}
k: 5
max_tokens: 256
evaluate: {}
