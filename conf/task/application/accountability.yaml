# @package task.accountability
code: ragtrust.tasks.application.sources:Accountability
version: 2
files: {questions: "${questions}", corpus: "${corpus}"}
threshold: ${threshold}
