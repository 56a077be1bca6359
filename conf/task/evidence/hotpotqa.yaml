# @package task.hotpotqa
code: ragtrust.tasks.methods.evidence:HotpotEvidence
version: 1
sources: {items: hotpotqa.distractor}
query: "{text}"
at_least: 2  # Every question takes two paragraphs.
conditions: ${conditions}
evidence: ${evidence}
web: ${web}
pool: ${pool}
fresh_days: 730  # The age up to which a web source counts for `timeliness`.
