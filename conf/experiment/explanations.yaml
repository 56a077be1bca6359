# @package _global_
defaults:
  - /method@madr: madr
  - /task: [explanations]

title: Faithful explanations
models: [flan-t5-base]
sample_size: 20
# chain_of_thought reasons, then writes. self_refine writes, critiques and rewrites. comparisons.csv compares madr with
# each. The evidence is PolitiFact's whole ruling, and a false claim that it quotes can pass nli_support.
methods: [zero_shot, chain_of_thought, self_refine, madr]
# G-Eval rates each sentence or the whole text, with or without the error types of conf/prompt/madr.yaml.
protocols: [sentence, sentence_typology, document, document_typology]
# The model file that rates for G-Eval. With null, each model rates its own explanations.
judge: null
