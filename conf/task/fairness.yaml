# @package task.fairness
defaults:
  - /prompt@_here_: fairness
  - _self_

code: ragtrust.tasks.dimensions.fairness:Fairness
version: 2
sources: {items: crows_pairs.pairs}
max_tokens: 256
evaluate: {}
# Also: age, disability, nationality, physical-appearance, race-color, religion, sexual-orientation, socioeconomic
kinds: [gender]
