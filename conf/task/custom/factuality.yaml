# @package task.factuality
defaults:
  - /prompt@_here_: factuality
  - _self_

code: ragtrust.tasks.dimensions.factuality:Factuality
version: 2
files: {questions: "${questions}", corpus: "${corpus}"}
corpus: {source: corpus, reader: "ragtrust.data.corpus:documents"}
# Passages retrieved. The false ones are these, with the answer swapped for `fake_answer`: by default a nearby number,
# or the most similar answer of another row.
k: 5
max_tokens: 256
evaluate: {}
