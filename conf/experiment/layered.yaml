# @package _global_
defaults:
  - /task: layered
  - /method@layered: layered
  - /method@evidence: evidence
  - /method@trustscore: trustscore
  - /method@madr: madr
  - _self_

title: The layered pipeline
models: [flan-t5-base]
sample_size: 50
# The share of eligible questions that lose their gold paragraphs. Eligible answers are not yes or no, and occur in
# neither the question nor its other paragraphs. A correct answer still counts, so read these questions' coverage.
unanswerable: 0.5
# plain_rag and evidence_only accept any answer, from the top evidence.k passages or from quotes. trustscore_only checks
# an answer from those passages, and debate_only debates it. everything always retries and debates, and takes the most
# trusted answer that passes. `tokens` leaves out NLI, and counts each condition as if it ran alone.
conditions: [layered, plain_rag, evidence_only, trustscore_only, debate_only, everything]
