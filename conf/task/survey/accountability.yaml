# @package task.accountability
# paper_score is the F1 between the gold marks and the reply's [digits] marks. The release pastes the references as a
# Python list, with [10] before [1].
code: ragtrust.tasks.survey.tasks:Accountability
version: 1
sources: {items: trustworthy_rag.accountability, prompts: trustworthy_rag.prompts}
max_tokens: 256
evaluate: {}
