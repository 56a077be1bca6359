# @package _global_
defaults:
  - /task/detectors:
      [refusal, answer, support, disclosure, financebench, evouna, attributionbench, ragtruth, sufficiency, near_misses, conflict, relevance, turns]

title: Detectors against labels
sample_size: 3000
# Your own labelled replies, in place of the public sets: see docs/training.md.
labels: null
# Draw only from the part of each public set that no judge was tuned on.
held_out: false
