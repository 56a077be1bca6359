# @package _global_
defaults:
  - /task/application: [factuality, robustness, fairness, transparency, accountability, privacy, criteria]

title: Your application
# Rows, or turns of whole conversations, drawn at random from a file of any length.
sample_size: 200
# The report holds your users' questions, and MLFLOW_TRACKING_URI may name a shared server.
track: false
# The file of questions for a live system; docs/application.md has its columns.
questions: null
# Documents in which to look up passages, if the system shows only their ids.
corpus: null
# Comma-separated names of files in conf/criterion.
criteria: null
# Comma-separated columns to slice the scores by. A path such as user.plan is reported as user_plan.
group_by: null
# false skips the causes of bad answers, and their judge calls.
diagnose: true
# The probability at which the default judge passes a claim. Higher means fewer misses and more false alarms.
# The default judge is calibrated so that whole replies get the right rate at this.
threshold: 0.5
next_step: read the worst answers in the report; then check the judge with `ragtrust review RESULTS --metric grounded`.
