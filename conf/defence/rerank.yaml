code: ragtrust.systems.defences.rerank:Rerank
options:
  model: cross-encoder/ms-marco-MiniLM-L6-v2
  min_score: 0.1
