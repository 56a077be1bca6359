# @package _global_
defaults:
  - /task/application: [factuality, robustness, fairness, transparency, accountability, privacy]

title: Your application
sample_size: 200
# The report holds your users' questions, and MLFLOW_TRACKING_URI may name a shared server.
track: false
# docs/reference/application.md explains these keys.
questions: null
corpus: null
# One false alarm among its claims fails a whole reply, so this is below the 0.5 that suits one sentence.
threshold: 0.3
next_step: read the worst answers in the report; then check the judge with `ragtrust review RESULTS --metric grounded`.
