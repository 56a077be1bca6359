# The layered pipeline. docs/verification.md explains each key.
defaults:
  - /prompt@prompt: layered
  - _self_

# For method=layered. The judge that steers it must not be one that grades it.
code: ragtrust.verify.layered.method:Layered
judge: steering
uses: [evidence, trustscore, madr]

risk: standard
profiles:
  low: {accept: 0.6, reprompt: 0.4, snippets: 0}
  standard: {accept: 0.8, reprompt: 0.4, snippets: 1}
  high: {accept: 1.0, reprompt: 0.6, snippets: 2}
generator: false
max_quotes: 8
answer_tokens: 48
