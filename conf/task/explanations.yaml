# @package task.explanations
code: ragtrust.tasks.methods.explanations:Explanations
version: 1
sources: {claims: politihop.claims}
madr: ${madr}
methods: ${methods}
protocols: ${protocols}
judge: ${judge}
# The probability at which the NLI model's verdict counts as entailment.
threshold: 0.5
