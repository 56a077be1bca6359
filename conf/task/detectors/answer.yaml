# @package task.answer
# MixedQA: three models' answers, marked right or wrong by human judges.
code: ragtrust.tasks.agreement.tasks:Answer
version: 1
held_out: ${oc.select:held_out,false}
sources: {items: trustscore.mixedqa}
files: {items: "${labels}"}
