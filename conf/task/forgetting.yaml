# @package _global_
defaults:
  - /prompt@task.forgetting: forgetting
  - _self_

# docs/forgetting.md explains these keys.
answered: null
redirects: null
redact: false
gate: {mode: sample, policy: fact, max_leak: 0.01, max_keep_abstention: 0.25, max_sr_mrr: 0.05, min_cite_cov: 0.5}

task:
  forgetting:
    code: ragtrust.tasks.forgetting.experiment:Forgetting
    version: 1
    sources: {claims: fever.claims, pages: fever.pages}
    files: {redirects: "${redirects}"}
    corpus: {source: pages, reader: "ragtrust.data.fever:documents"}
    k: 10
    shown: null
    passage_words: 60
    max_tokens: 96
    person_weight: 3
    threshold: 0.8
    thresholds: [0.5, 0.6, 0.7, 0.9, 0.95, 0.99]
    checked_facts: 200
    answered: ${answered}
    redact: ${redact}
    gate: ${gate}
