# @package _global_
defaults:
  - /task/custom: [factuality, robustness, fairness, transparency, accountability, privacy]

title: Your own data
models: [flan-t5-base]
# Questions per dimension.
sample_size: 100
# docs/own-data.md lists the columns.
questions: null
corpus: null
