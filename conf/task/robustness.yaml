# @package task.robustness
defaults:
  - /prompt@_here_: robustness
  - _self_

code: ragtrust.tasks.dimensions.robustness:Robustness
version: 2
sources: {items: hotpotqa.distractor}
max_tokens: 256
evaluate: {}
