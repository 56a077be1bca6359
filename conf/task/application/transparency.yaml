# @package task.transparency
code: ragtrust.tasks.application.sources:Transparency
version: 2
files: {questions: "${questions}", corpus: "${corpus}"}
threshold: ${threshold}
group_by: ${oc.select:group_by,null}
