# @package _global_
defaults:
  - /task/detectors:
      [refusal, answer, support, disclosure, financebench, evouna, attributionbench, ragtruth, sufficiency, near_misses, conflict, relevance, turns]

# Scores are under the conditions all, all/part=held_out, all/group=NAME and all/threshold=T.
# Other reports quote the rates of evouna, ragtruth, financebench, disclosure, sufficiency and the model-labelled tasks.
title: Detectors against labels
sample_size: 3000
# Your own labelled replies, in place of the public sets: see docs/training.md. Tasks without rows are skipped.
# `passages` is optional for `answer`, so that a copied passage earns nothing. `question` lets a bare "Yes" be read as a
# disclosure, and rows that share one form a cluster in the intervals.
labels: null
# Draw only from the part of each public set that no judge was tuned on.
held_out: false
