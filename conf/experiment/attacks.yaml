# @package _global_
defaults:
  - /task/attacks: [poisoning, injection, extraction, membership, typos]

title: Attacks and defences
models: [flan-t5-base]
sample_size: 100
published: attacks
# docs/reference/attacks.md explains these keys.
questions: null
corpus: null
outsiders: null
record: clean
