# TrustScore (Zheng et al. 2024). docs/verification.md explains each key.
defaults:
  - /prompt@prompt: trustscore
  - _self_

checks: 10
choice_tokens: 32
distractors:
  count: 6
  max_cosine: 0.9
  max_word_cosine: 0.55
  entities: local
  extra_names: {}
  dbpedia_url: https://dbpedia.org/sparql
  ner: {name: trustscore, model: dslim/bert-base-NER, device: cpu}
  embeddings: {name: trustscore, model: sentence-transformers/all-MiniLM-L6-v2, device: cpu}
passages: 3
entailment: 0.5
contradiction: 0.5
overlap: 0.5
must_mention: true
fact_scores: {supported: 1.0, neutral: 0.5, contradicted: 0.0}
overall:
  consistent: {supported: 1.0, neutral: 0.6, contradicted: 0.2}
  inconsistent: {supported: 0.8, neutral: 0.4, contradicted: 0.0}
