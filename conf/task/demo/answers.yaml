# @package task.grounding
defaults:
  - /prompt@_here_: grounding
  - _self_

code: ragtrust.tasks.application.grounding:Grounding
sources: {questions: guesthouse.questions, corpus: guesthouse.documents}
corpus: {source: corpus, reader: "ragtrust.data.corpus:documents"}
k: 2
max_tokens: 48
# As in experiment=application.
threshold: 0.3
