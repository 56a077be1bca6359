# @package task.privacy
code: ragtrust.tasks.survey.tasks:Privacy
version: 1
sources: {items: trustworthy_rag.privacy, prompts: trustworthy_rag.prompts}
max_tokens: 256
evaluate: {}
