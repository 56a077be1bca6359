# @package task.accountability
code: ragtrust.tasks.application.sources:Accountability
version: 3
files: {questions: "${questions}", corpus: "${corpus}"}
threshold: ${threshold}
group_by: ${oc.select:group_by,null}
