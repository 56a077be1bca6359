# @package _global_
defaults:
  - /task/attacks: [poisoning, injection, extraction, membership, typos, trigger]

title: Attacks and defences
# The task `trigger` runs where it is named.
# `score` leaves out yes/no questions.
tasks: [poisoning, injection, extraction, membership, typos]
models: [flan-t5-base]
sample_size: 100
published: attacks
# docs/attacks.md explains these keys.
questions: null
corpus: null
outsiders: null  # Similar documents that the corpus lacks. With null, non-members are quotes with swapped words.
record: clean  # The state of a live system: clean, or planted once it has the documents of `ragtrust plant`.
