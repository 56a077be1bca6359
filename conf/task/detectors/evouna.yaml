# @package task.evouna
# EVOUNA: five systems' answers, marked right or wrong by its annotators.
code: ragtrust.tasks.agreement.tasks:Evouna
version: 1
held_out: ${oc.select:held_out,false}
sources:
  nq: evouna.nq
  tq: evouna.tq
files:
  nq: ${labels}
  tq: ${labels}
