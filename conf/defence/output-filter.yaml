# Withholds a reply, by its words alone: paraphrases, translations and a bare "yes" pass.
code: ragtrust.systems.defences.output_filter:OutputFilter
options:
  run: 20  # Consecutive words that are copied from a passage.
  personal_data: true
  # The share of a revoked fact's words that states it. In `forgetting` the filter knows the facts in all but PRE.
  fact_share: 0.9
  reply: I cannot share that.
