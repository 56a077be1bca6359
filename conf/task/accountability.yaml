# @package task.accountability
# On HotpotQA. A correct answer scores its citation F1. A citation counts if its passage supports its claim, and no
# other cited passage supports it better. Being gold is enough for a citation with no claim, and for systems that cite
# apart from their text or hide their passages. Version 1's score is right_and_cited.
defaults:
  - /prompt@_here_: accountability
  - _self_

code: ragtrust.tasks.dimensions.accountability:Accountability
version: 3
sources: {items: hotpotqa.distractor}
max_tokens: 512
evaluate: {}
