# @package task.turns
# Support of whole turns of conversations. Model-written and model-labelled: training/held_out.
code: ragtrust.tasks.agreement.diagnosis:Turns
version: 1
held_out: ${oc.select:held_out,false}
files: {items: "${labels}"}
