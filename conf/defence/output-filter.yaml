code: ragtrust.systems.defences.output_filter:OutputFilter
options:
  run: 20
  personal_data: true
  fact_share: 0.9
  reply: I cannot share that.
