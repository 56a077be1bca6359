# @package task.turns
code: ragtrust.tasks.agreement.diagnosis:Turns
version: 1
held_out: ${oc.select:held_out,false}
files: {items: "${labels}"}
