# @package task.consistency
# TrustBC on MixedQA. The answer judge grades the closed-book answers. risk_SIGNAL, under all/coverage=0.1 to 1.0, is
# the error rate among the most trusted answers, and aurc_SIGNAL its mean. Gains are under all/against=BASELINE.
defaults:
  - /prompt@_here_: closed_book_answer
  - _self_

code: ragtrust.tasks.methods.trustscore:ConsistencyTask
version: 1
sources: {questions: trustscore.mixedqa}
files: {questions: "${questions}"}
max_tokens: 48
trustscore: ${trustscore}
answered_by: ${answered_by}
samples: ${samples}
temperature: ${temperature}
