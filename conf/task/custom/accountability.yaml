# @package task.accountability
defaults:
  - /prompt@_here_: accountability
  - _self_

code: ragtrust.tasks.dimensions.accountability:Accountability
version: 3
files: {questions: "${questions}", corpus: "${corpus}"}
corpus: {source: corpus, reader: "ragtrust.data.corpus:documents"}
k: 5
max_tokens: 512
evaluate: {}
