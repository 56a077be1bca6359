# Write a sentence at a time, and search again where the model is unsure of one.
code: ragtrust.systems.methods.flare:Flare
options:
  k: 2
  unsure: 0.8
  masked: 0.4
  draft_tokens: 64
  max_sentences: 12
