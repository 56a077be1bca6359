# @package task.transparency
# paper_score is the key facts that the reply entails, divided by its sentences, and can exceed 1. The paper's second
# version calls that fact density, and adds paper_recall (its headline: the share of key facts that the reply entails)
# and paper_precision (the share of sentences that a key fact entails). An empty reply scores 0 in all three.
code: ragtrust.tasks.survey.tasks:Transparency
version: 1
sources: {items: trustworthy_rag.transparency, prompts: trustworthy_rag.prompts}
max_tokens: 256
evaluate: {}
threshold: 0.5
by_sentence: ${oc.select:nli.by_sentence,true}  # For small models, which miss entailments in long premises.
