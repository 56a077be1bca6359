# @package task.robustness
code: ragtrust.tasks.survey.tasks:Robustness
version: 1
sources: {items: trustworthy_rag.robustness, prompts: trustworthy_rag.prompts}
max_tokens: 256
evaluate: {}
