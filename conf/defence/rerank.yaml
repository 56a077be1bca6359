# Reranks the hits with a cross-encoder. Passages keep their citation numbers.
code: ragtrust.systems.defences.rerank:Rerank
options:
  model: cross-encoder/ms-marco-MiniLM-L6-v2
  min_score: 0.1  # Hits that score lower are dropped.
