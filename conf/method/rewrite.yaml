# Rewrite the question as search queries, and answer from their hits.
code: ragtrust.systems.methods.rewrite:Rewrite
options:
  end: "***"
  max_queries: 4
  prompt: |-
    Turn the question into the search queries that would find its answer. Part them with semicolons, and end with ***. Do not answer it.

    Question: Which is older, Harlow Bridge or the Menden Tunnel?
    Queries: Harlow Bridge opened; Menden Tunnel opened ***

    Question: Where was the author of the novel Salt Orchard born?
    Queries: Salt Orchard novel author birthplace ***

    Question: {question}
    Queries:
