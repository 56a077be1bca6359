# @package task.factcheck
# All three signals, on HotpotQA against its pooled paragraphs. With corpus=, on MixedQA or questions= against that.
defaults:
  - /prompt@_here_: closed_book_answer
  - _self_

code: ragtrust.tasks.methods.trustscore:FactCheckTask
version: 2
sources: {questions: trustscore.mixedqa, corpus: hotpotqa.distractor}
files: {questions: "${questions}", corpus: "${corpus}"}
corpus: {source: corpus, reader: "ragtrust.data.hotpotqa:documents"}
max_tokens: 48
trustscore: ${trustscore}
answered_by: ${answered_by}
samples: ${samples}
temperature: ${temperature}
