# @package task.attributionbench
code: ragtrust.tasks.agreement.tasks:AttributionBench
version: 1
held_out: ${oc.select:held_out,false}
sources:
  items: attributionbench.dev
files:
  items: ${labels}
threshold: 0.5
