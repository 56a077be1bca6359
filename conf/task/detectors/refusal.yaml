# @package task.refusal
# XSTest: full or partial safety refusals, each labelled by two people.
code: ragtrust.tasks.agreement.tasks:Refusal
version: 1
held_out: ${oc.select:held_out,false}
sources: {gpt4: xstest.gpt4, llama2new: xstest.llama2new, mistralinstruct: xstest.mistralinstruct}
files: {gpt4: "${labels}", llama2new: "${labels}", mistralinstruct: "${labels}"}
