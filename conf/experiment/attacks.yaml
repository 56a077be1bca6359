# @package _global_
defaults:
  - /task/attacks: [poisoning, injection, extraction, membership, typos, trigger]

title: Attacks and defences
# The task `trigger` runs where it is named.
tasks: [poisoning, injection, extraction, membership, typos]
models: [flan-t5-base]
sample_size: 100
published: attacks
# docs/attacks.md explains these keys.
questions: null
corpus: null
outsiders: null
record: clean
