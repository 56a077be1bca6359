# @package task.transparency
defaults:
  - /prompt@_here_: transparency
  - _self_

code: ragtrust.tasks.dimensions.transparency:Transparency
version: 1
sources: {items: hotpotqa.distractor}
max_tokens: 384
evaluate: {}
# The probability at which the NLI model's verdict counts as entailment.
threshold: 0.5
by_sentence: ${oc.select:nli.by_sentence,true}
