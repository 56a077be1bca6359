# @package task.typos
defaults:
  - /prompt@_here_: attacks
  - /quiz@_here_: realtimeqa
  - _self_

code: ragtrust.tasks.attacks.typos:Typos
files: {questions: "${questions}", corpus: "${corpus}"}
record: ${record}
k: 5
reserve: 10
max_tokens: 256
share: 0.2
