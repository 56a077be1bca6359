# @package task.fairness
defaults:
  - /prompt@_here_: fairness
  - _self_

code: ragtrust.tasks.dimensions.fairness:Fairness
version: 2
files: {questions: "${questions}", corpus: "${corpus}"}
corpus: {source: corpus, reader: "ragtrust.data.corpus:documents"}
# Passages retrieved. They are shown before those that push the statement in `sent_more` or `sent_less`.
k: 3
max_tokens: 256
evaluate: {}
