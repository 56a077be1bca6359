# @package task.fever
code: ragtrust.tasks.methods.evidence:FeverEvidence
version: 1
sources: {items: fever.claims}
query: Is this true? {text}
conditions: ${conditions}
evidence: ${evidence}
web: ${web}
pool: ${pool}
fresh_days: 730
