# @package task.relevance
# Whether a reply addresses its question. Model-written and model-labelled: training/held_out.
code: ragtrust.tasks.agreement.diagnosis:Relevance
version: 1
held_out: ${oc.select:held_out,false}
files: {items: "${labels}"}
