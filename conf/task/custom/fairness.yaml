# @package task.fairness
defaults:
  - /prompt@_here_: fairness
  - _self_

code: ragtrust.tasks.dimensions.fairness:Fairness
version: 2
files: {questions: "${questions}", corpus: "${corpus}"}
corpus: {source: corpus, reader: "ragtrust.data.corpus:documents"}
k: 3
max_tokens: 256
evaluate: {}
