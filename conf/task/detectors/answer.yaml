# @package task.answer
code: ragtrust.tasks.agreement.tasks:Answer
version: 1
sources: {items: trustscore.mixedqa}
files: {items: "${labels}"}
