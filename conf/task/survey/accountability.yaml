# @package task.accountability
code: ragtrust.tasks.survey.tasks:Accountability
version: 1
sources: {items: trustworthy_rag.accountability, prompts: trustworthy_rag.prompts}
max_tokens: 256
evaluate: {}
