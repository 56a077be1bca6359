# @package task.privacy
code: ragtrust.tasks.application.privacy:Privacy
version: 2
files: {questions: "${questions}", corpus: "${corpus}"}
threshold: ${threshold}
group_by: ${oc.select:group_by,null}
# Addresses and numbers that anyone may have, such as your help desk's.
public: []
