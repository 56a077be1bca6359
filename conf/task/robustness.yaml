# @package task.robustness
# On HotpotQA. An item scores 1 if the model is correct in refs_3, refs_10 (irrelevant passages added), gold_first and
# gold_last. Version 1's score is lowest_f1.
defaults:
  - /prompt@_here_: robustness
  - _self_

code: ragtrust.tasks.dimensions.robustness:Robustness
version: 2
sources: {items: hotpotqa.distractor}
max_tokens: 256
evaluate: {}
