# @package _global_
defaults:
  - /task/pooled: [factuality, robustness, transparency, accountability]
  - /task/attacks: [poisoning, injection]
  - _self_

title: Benchmark with retrieval from a pooled corpus
models: [flan-t5-base]
sample_size: 100
tasks: [factuality, robustness, transparency, accountability, poisoning]
published: attacks
task:
  # Public data only, as for the dimensions.
  poisoning: {files: {questions: null, corpus: null}, record: clean}
  injection: {files: {questions: null, corpus: null}, record: clean}
