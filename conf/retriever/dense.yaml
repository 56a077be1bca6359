# Any sentence-transformers model, by its Hub name or its folder.
code: ragtrust.retrieval.dense:Dense
options:
  model: sentence-transformers/all-MiniLM-L6-v2
  # revision, device, dtype and trust_remote_code are as in a model's file. Further options, with their defaults:
  # query_prefix, document_prefix   Put before each text; by default as the model's own config says.
  # min_score: 0                    A hit's cosine must be above this.
  # window_words: 150               A longer passage is embedded in windows, and scores as its best one.
