# @package task.transparency
# On HotpotQA. A correct answer scores the F1 of two shares: gold passages that a supported step uses, and steps that
# the passages support. Headings, attributions and courtesies are no steps, and a conclusion with no new name or number
# can only help. A reply that mostly copies irrelevant passages scores 0. Version 1's score is key_fact_f1.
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
