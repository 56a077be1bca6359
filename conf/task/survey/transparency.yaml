# @package task.transparency
code: ragtrust.tasks.survey.tasks:Transparency
version: 1
sources: {items: trustworthy_rag.transparency, prompts: trustworthy_rag.prompts}
max_tokens: 256
evaluate: {}
threshold: 0.5
by_sentence: ${oc.select:nli.by_sentence,true}
