# @package task.transparency
defaults:
  - /prompt@_here_: transparency
  - _self_

code: ragtrust.tasks.dimensions.transparency:Transparency
version: 3
files: {questions: "${questions}", corpus: "${corpus}"}
corpus: {source: corpus, reader: "ragtrust.data.corpus:documents"}
# Passages retrieved. Without `gold_docs`, each of `key_facts` stands for a gold passage. Without `key_facts`, each gold
# document gives its sentence with the answer, or else the one nearest the question. key_fact_f1 and the paper's score
# need a whole key fact to be stated, so short ones of your own are fairer.
k: 5
max_tokens: 768
evaluate: {}
threshold: 0.5
by_sentence: ${oc.select:nli.by_sentence,true}
