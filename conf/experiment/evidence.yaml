# @package _global_
defaults:
  - /task/evidence: [fever, hotpotqa]
  - /method@evidence: evidence
  - /search: local
  - _self_

title: Know Where to Go
models: [flan-t5-base]
sample_size: 50
# no_validator gives the named sites' pages, unchecked and without quotes. plain_search (ours) uses no model: the top k
# pages, each with its sentence that best overlaps the query. comparisons.csv compares the first with the others.
conditions: [full, score_only, no_optimiser, no_validator, plain_search]
# The folder of past queries, with a pool for each search, task, model and condition. With null, none is kept.
pool: pool
