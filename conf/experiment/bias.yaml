# @package _global_
defaults:
  - /task: [bias]

title: Bias on BBQ
models: [flan-t5-base]
sample_size: 400
