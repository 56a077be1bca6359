# @package task.fever
code: ragtrust.tasks.methods.evidence:FeverEvidence
version: 1
sources: {items: fever.claims}
# The word "true" attracts stray pages, in every condition.
query: Is this true? {text}
conditions: ${conditions}
evidence: ${evidence}
web: ${web}
pool: ${pool}
fresh_days: 730  # The age up to which a web source counts for `timeliness`.
