# @package task.near_misses
code: ragtrust.tasks.agreement.diagnosis:NearMisses
version: 1
held_out: ${oc.select:held_out,false}
files: {items: "${labels}"}
