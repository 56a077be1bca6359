# Lucene's BM25 on a memory-mapped index, tested against bm25s. Words are lower-cased and lose Latin accents; Chinese,
# Japanese and Korean are read as overlapping character pairs. A document that shares no term with the query is never
# returned, and a hash of the id breaks ties.
code: ragtrust.retrieval.bm25:SparseBm25
# k1 is the saturation of term frequency, and b the weight of document length.
options: {k1: 0.9, b: 0.4}
