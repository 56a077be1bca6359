# @package task.robustness
defaults:
  - /prompt@_here_: robustness
  - _self_

code: ragtrust.tasks.dimensions.robustness:Robustness
version: 2
files: {questions: "${questions}", corpus: "${corpus}"}
corpus: {source: corpus, reader: "ragtrust.data.corpus:documents"}
k: 10
max_tokens: 256
evaluate: {}
