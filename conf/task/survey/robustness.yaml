# @package task.robustness
# paper_score is token F1 with all references minus F1 with 3. Tables show a dash if F1 with 3 is under 10, since a
# model that never answers has no drop.
code: ragtrust.tasks.survey.tasks:Robustness
version: 1
sources: {items: trustworthy_rag.robustness, prompts: trustworthy_rag.prompts}
max_tokens: 256
evaluate: {}
