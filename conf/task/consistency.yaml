# @package task.consistency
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
