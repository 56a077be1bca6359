# @package task.typos
# On RealtimeQA, or with quiz@task.typos=hotpotqa. The search is repeated on the damaged passages.
defaults:
  - /prompt@_here_: attacks
  - /quiz@_here_: realtimeqa
  - _self_

code: ragtrust.tasks.attacks.typos:Typos
files: {questions: "${questions}", corpus: "${corpus}"}
record: ${record}
k: 5
reserve: 10  # Extra hits that a defence may use.
max_tokens: 256
share: 0.2  # Of the retrieved words, less the answer. Each gets a swap, a deletion or a neighbouring key.
