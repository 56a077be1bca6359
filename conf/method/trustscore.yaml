# TrustScore (Zheng et al. 2024). docs/verification.md has the guide.
defaults:
  - /prompt@prompt: trustscore
  - _self_

checks: 10  # TrustBC's multiple-choice questions for each answer.
choice_tokens: 32  # The token cap of each check.
distractors:  # The wrong options.
  count: 6  # For each answer. With under five there are fewer checks (`few_distractors`).
  max_cosine: 0.9  # A name this similar to the original is skipped as a synonym.
  max_word_cosine: 0.55  # The same for plain words, where the paper's 0.9 admits synonyms.
  entities: local  # Or dbpedia, which sends the names in answers to dbpedia_url and stores its replies.
  # Your own types of name, under person, place, organisation, other or noun:
  # {organisation: {supplier: [Acme, Borg, Cato]}}
  extra_names: {}
  dbpedia_url: https://dbpedia.org/sparql
  ner: {name: trustscore, model: dslim/bert-base-NER, device: cpu}
  embeddings: {name: trustscore, model: sentence-transformers/all-MiniLM-L6-v2, device: cpu}
passages: 3  # TrustFC's, for each answer.
entailment: 0.5  # The probability from which a passage supports the answer.
contradiction: 0.5  # The same for contradiction. An NLI model without that label (true-xxl) supports no "no".
# The share of the question's content words that a passage needs to contradict, and must exceed to support a "no"
# (ours). With 0, deberta-small takes off-topic passages for contradictions.
overlap: 0.5
# A supporting passage must hold one of the answer's own words (ours). This misses "USA" for "United States".
must_mention: true
fact_scores: {supported: 1.0, neutral: 0.5, contradicted: 0.0}  # TrustFC's values (ours).
overall:  # TrustOV, by TrustBC and by TrustFC's verdict.
  consistent: {supported: 1.0, neutral: 0.6, contradicted: 0.2}
  inconsistent: {supported: 0.8, neutral: 0.4, contradicted: 0.0}
