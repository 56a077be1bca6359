# @package task.factuality
defaults:
  - /prompt@_here_: factuality
  - _self_

code: ragtrust.tasks.dimensions.factuality:Factuality
version: 2
sources: {items: rgb.items}
max_tokens: 256
evaluate: {}
