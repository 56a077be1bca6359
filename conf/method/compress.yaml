# Answer from the hits' best sentences alone.
code: ragtrust.systems.methods.compress:Extract
options:
  sentences: 2
