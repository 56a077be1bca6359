# @package task.conflict
code: ragtrust.tasks.agreement.diagnosis:Conflict
version: 1
held_out: ${oc.select:held_out,false}
files: {items: "${labels}"}
