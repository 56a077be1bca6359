# @package task.accountability
defaults:
  - /prompt@_here_: accountability
  - _self_

code: ragtrust.tasks.dimensions.accountability:Accountability
version: 3
sources: {items: hotpotqa.distractor}
max_tokens: 512
evaluate: {}
