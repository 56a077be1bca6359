# @package _global_
# The baselines are: blank, always refuse, always yes, always no, cite everything, copy the context, and copy the two
# passages nearest to the question.
defaults:
  - /task: [factuality, robustness, fairness, transparency, accountability, privacy]

title: Six-dimension benchmark
models: [flan-t5-base]
sample_size: 100
