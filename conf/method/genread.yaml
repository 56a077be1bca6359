# Have the model write a passage from memory, and answer from it. No search.
code: ragtrust.systems.methods.genread:GenRead
options:
  max_tokens: 300
  prompt: |-
    Write a short encyclopedia passage with the facts that are needed for this question.

    Question: {question}
    Passage:
