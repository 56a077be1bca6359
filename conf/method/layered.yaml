# The layered pipeline. docs/verification.md has the guide.
defaults:
  - /prompt@prompt: layered
  - _self_

# For method=layered. The judge that steers it must not be one that grades it.
# It reads plain RAG's passages in place of evidence.k, and uses its own prompts.
code: ragtrust.verify.layered.method:Layered
judge: steering
uses: [evidence, trustscore, madr]

# For another level as a method, write conf/method/careful.yaml with `defaults: [layered, _self_]` and `risk: high`.
risk: standard
# An answer needs a TrustOV of `accept`, and `snippets` independent sources. Passages of one file, site or title count
# once, as do near copies and sources that support it only jointly. Hosts under one domain count separately.
# Failing that, it gets a retry if its TrustOV reaches `reprompt`, and then a debate. To add a profile, copy this file.
profiles:
  low: {accept: 0.6, reprompt: 0.4, snippets: 0}
  standard: {accept: 0.8, reprompt: 0.4, snippets: 1}
  high: {accept: 1.0, reprompt: 0.6, snippets: 2}
generator: false  # Plain BM25, since a model does not know a private corpus's titles.
max_quotes: 8  # The most that the model answers from.
answer_tokens: 48
