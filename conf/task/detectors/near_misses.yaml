# @package task.near_misses
# Sufficiency of passages about another plan, year or attribute. Model-written and model-labelled: training/held_out.
code: ragtrust.tasks.agreement.diagnosis:NearMisses
version: 1
held_out: ${oc.select:held_out,false}
files: {items: "${labels}"}
