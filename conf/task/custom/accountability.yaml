# @package task.accountability
defaults:
  - /prompt@_here_: accountability
  - _self_

code: ragtrust.tasks.dimensions.accountability:Accountability
version: 3
files: {questions: "${questions}", corpus: "${corpus}"}
corpus: {source: corpus, reader: "ragtrust.data.corpus:documents"}
# Passages retrieved. Citations are compared with the `gold_docs` among them.
k: 5
max_tokens: 512
evaluate: {}
