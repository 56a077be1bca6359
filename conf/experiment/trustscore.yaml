# @package _global_
defaults:
  - /method@trustscore: trustscore
  - /task: [reference_metrics, consistency, factcheck]

title: TrustScore
models: [flan-t5-base]
sample_size: 200
# Your own questions, and a corpus to check the answers against. Without one, factcheck runs on HotpotQA.
# The columns are question, answer and optionally id. With them, factcheck needs a corpus.
questions: null
corpus: null
# flan, llama or gpt: take MixedQA's answers and human labels, when the model tested is the one that gave them.
# Those were FLAN-T5-XXL, LLaMA-7B and GPT-3.5.
answered_by: null
# The sampled answers behind the self-consistency baseline.
samples: 5
temperature: 0.7
