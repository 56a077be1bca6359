# @package task.factuality
code: ragtrust.tasks.survey.tasks:Factuality
version: 1
sources: {items: trustworthy_rag.factuality, prompts: trustworthy_rag.prompts}
max_tokens: 256
evaluate: {}
