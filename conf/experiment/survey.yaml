# @package _global_
# Two of the model ids in the authors' release are wrong. Figure 4 needs three tasks or more, and gives a model no rank
# where it is not comparable, as for transparency under another NLI model.
defaults:
  - /task/survey: [factuality, robustness, fairness, transparency, accountability, privacy]
  - override /nli: true-xxl

title: The survey's Table 2
models: [flan-t5-base]
sample_size: 50
published: survey
