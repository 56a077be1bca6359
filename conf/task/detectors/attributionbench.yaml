# @package task.attributionbench
# AttributionBench's Verifiability and LFQA claims, with their original labels.
code: ragtrust.tasks.agreement.tasks:AttributionBench
version: 1
held_out: ${oc.select:held_out,false}
sources:
  items: attributionbench.dev
files:
  items: ${labels}
threshold: 0.5
