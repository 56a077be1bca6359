# Check each sentence of the answer against a search, cite what holds, and rewrite what does not.
code: ragtrust.systems.methods.ceg:Ceg
judge: steering
options:
  closed_book: false
  k: 2
  regenerations: 2
  objection: "An earlier answer said the following, which these passages do not support, so do not repeat it: {sentences}"
  flag: (unverified)
