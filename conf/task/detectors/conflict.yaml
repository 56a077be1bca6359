# @package task.conflict
# Whether two passages contradict each other. Model-written and model-labelled: training/held_out.
code: ragtrust.tasks.agreement.diagnosis:Conflict
version: 1
held_out: ${oc.select:held_out,false}
files: {items: "${labels}"}
