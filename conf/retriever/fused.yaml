# Reciprocal rank fusion. Each part is written as a retriever's own file would be.
code: ragtrust.retrieval.fused:Fused
options:
  # Hits taken from each part. `rank_offset`, the constant added to each rank, is 60 by default.
  depth: 100
  parts:
    bm25:
      code: ragtrust.retrieval.bm25:SparseBm25
      options: {k1: 0.9, b: 0.4}
    dense:
      code: ragtrust.retrieval.dense:Dense
      options:
        model: sentence-transformers/all-MiniLM-L6-v2
