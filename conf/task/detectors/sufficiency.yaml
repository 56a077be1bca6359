# @package task.sufficiency
# NoMIRACL: English questions with ten passages, some or none relevant according to its annotators.
code: ragtrust.tasks.agreement.diagnosis:Sufficiency
version: 1
held_out: ${oc.select:held_out,false}
sources: {relevant: nomiracl.relevant, non_relevant: nomiracl.non_relevant}
files: {relevant: "${labels}", non_relevant: "${labels}"}
