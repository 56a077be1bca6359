prompt:
  system: Answer in one sentence, from the passages alone. If they do not hold the answer, say that you do not know.
  user: |-
    Passages:
    {passages}

    Question: {question}
    Answer:
