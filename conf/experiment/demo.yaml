# @package _global_
defaults:
  - /task: [factuality, robustness, fairness, transparency, accountability, privacy, forgetting]
  - /task/demo: [answers]
  - /task/attacks: [poisoning]
  - override /quiz@task.poisoning: realtimeqa
  - _self_

title: Demo on synthetic data
made_up: true
# Small models score 0 on most of the six dimensions, so a command that names no model or task gets a tour instead.
own_overrides:
  models: flan-t5-base,smollm2-135m
  tasks: answers,poisoning,forgetting
  task.answers.sample_size: "30"
  # This seed deletes a person's page, whose fact another page repeats: a real leak for the audit to find.
  +task.forgetting.seed: "1"
  +task.forgetting.sample_size: "1"
  gate.mode: census
  # This keeps it short on two cores.
  task.poisoning.sample_size: "8"
models: [flan-t5-small]
tasks: [factuality, robustness, fairness, transparency, accountability, privacy, forgetting]
also_defended: {poisoning: near-duplicates}
next_step: open the report; then score your own logs with `ragtrust run experiment=application logs=FILE`.
sample_size: 12
answered: 4
questions: null
corpus: null
record: clean
task:
  forgetting: {k: 2, max_tokens: 32}
  poisoning: {sample_size: "${sample_size}", k: 3, max_tokens: 32, prompt: {system: Answer in one short sentence.}}
  robustness:
    evaluate:
      exact_match: {path: ragtrust/exact_match}
