# @package _global_
defaults:
  - /task: [audit]
  - override /nli: deberta-large-zeroshot
  - _self_

title: Audit of forgetting
# nli=NAME has that model read disclosure and support.
judge: ${oc.select:nli.judge,nli}
published: forgetting
# An MLflow server is beyond the reach of `ragtrust purge`, so only the redacted form goes there.
track: ${redact}
next_step: "`ragtrust gate RESULTS` gives the verdict as an exit code, and the report has every leak with its cause."
