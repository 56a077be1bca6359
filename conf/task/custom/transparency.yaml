# @package task.transparency
defaults:
  - /prompt@_here_: transparency
  - _self_

code: ragtrust.tasks.dimensions.transparency:Transparency
version: 3
files: {questions: "${questions}", corpus: "${corpus}"}
corpus: {source: corpus, reader: "ragtrust.data.corpus:documents"}
k: 5
max_tokens: 768
evaluate: {}
threshold: 0.5
by_sentence: ${oc.select:nli.by_sentence,true}
