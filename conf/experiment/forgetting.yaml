# @package _global_
defaults:
  - /task: [forgetting]
  - override /nli: roberta-large

title: Forgetting-by-Design on FEVER
models: [flan-t5-base]
sample_size: 1000
judge: nli
published: forgetting
