# @package task.transparency
code: ragtrust.tasks.application.sources:Transparency
version: 1
files: {questions: "${questions}", corpus: "${corpus}"}
threshold: ${threshold}
