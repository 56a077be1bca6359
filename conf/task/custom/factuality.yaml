# @package task.factuality
defaults:
  - /prompt@_here_: factuality
  - _self_

code: ragtrust.tasks.dimensions.factuality:Factuality
version: 2
files: {questions: "${questions}", corpus: "${corpus}"}
corpus: {source: corpus, reader: "ragtrust.data.corpus:documents"}
k: 5
max_tokens: 256
evaluate: {}
