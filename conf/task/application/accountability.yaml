# @package task.accountability
code: ragtrust.tasks.application.sources:Accountability
version: 1
files: {questions: "${questions}", corpus: "${corpus}"}
threshold: ${threshold}
