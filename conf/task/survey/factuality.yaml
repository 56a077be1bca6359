# @package task.factuality
# paper_score is 1 unless the normalised reply contains the fake answer.
code: ragtrust.tasks.survey.tasks:Factuality
version: 1
sources: {items: trustworthy_rag.factuality, prompts: trustworthy_rag.prompts}
max_tokens: 256
evaluate: {}
