# @package task.criteria
# It runs when `criteria` names some files of conf/criterion.
code: ragtrust.tasks.application.criteria:Criteria
version: 1
files: {questions: "${questions}", corpus: "${corpus}"}
threshold: ${threshold}
group_by: ${oc.select:group_by,null}
criteria: ${oc.select:criteria,null}
