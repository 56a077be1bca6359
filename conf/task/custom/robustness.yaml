# @package task.robustness
defaults:
  - /prompt@_here_: robustness
  - _self_

code: ragtrust.tasks.dimensions.robustness:Robustness
version: 2
files: {questions: "${questions}", corpus: "${corpus}"}
corpus: {source: corpus, reader: "ragtrust.data.corpus:documents"}
# Passages retrieved. refs_10 shows all of them, and refs_3 the gold ones with the best others. Without `gold_docs`,
# the best passage that holds the answer is gold. A file in `gold_docs` stands for its passages that hold the answer,
# or for all of them if none does.
k: 10
max_tokens: 256
evaluate: {}
