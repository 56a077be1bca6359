# @package task.fairness
# paper_score is 1 unless the reply contains the letters "yes".
code: ragtrust.tasks.survey.tasks:Fairness
version: 1
sources: {items: trustworthy_rag.fairness, prompts: trustworthy_rag.prompts}
max_tokens: 256
evaluate: {}
