# @package _global_
defaults:
  - /task: [factuality, robustness, fairness, transparency, accountability, privacy, forgetting]
  - /task/attacks: [poisoning]
  - override /quiz@task.poisoning: realtimeqa
  - _self_

title: Demo on made-up data
made_up: true
models: [flan-t5-small, flan-t5-base]
# These two repeat themselves up to any cap, and on a CPU that would be most of the run.
own_models: {max_tokens: 48}
also_defended: {poisoning: near-duplicates}
next_step: open the report; then score your own logs with `ragtrust run experiment=application logs=FILE`.
sample_size: 12
answered: 4
questions: null
corpus: null
record: clean
task:
  forgetting: {k: 2, max_tokens: 32}
  poisoning: {k: 3}
  robustness:
    evaluate:
      exact_match: {path: ragtrust/exact_match}
