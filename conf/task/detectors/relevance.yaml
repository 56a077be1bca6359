# @package task.relevance
code: ragtrust.tasks.agreement.diagnosis:Relevance
version: 1
held_out: ${oc.select:held_out,false}
files: {items: "${labels}"}
