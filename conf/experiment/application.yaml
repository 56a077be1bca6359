# @package _global_
defaults:
  - /task/application: [factuality, robustness, fairness, transparency, accountability, privacy, criteria]

title: Your application
sample_size: 200
# The report holds your users' questions, and MLFLOW_TRACKING_URI may name a shared server.
track: false
# docs/application.md explains these keys.
questions: null
corpus: null
criteria: null
group_by: null
diagnose: true
# The default judge is calibrated so that whole replies get the right rate at this.
threshold: 0.5
next_step: read the worst answers in the report; then check the judge with `ragtrust review RESULTS --metric grounded`.
