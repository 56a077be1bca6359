# @package task.transparency
defaults:
  - /prompt@_here_: transparency
  - _self_

code: ragtrust.tasks.dimensions.transparency:Transparency
version: 3
sources: {items: hotpotqa.distractor}
max_tokens: 768
evaluate: {}
# The probability at which a claim counts as supported, or as entailed.
threshold: 0.5
by_sentence: ${oc.select:nli.by_sentence,true}
