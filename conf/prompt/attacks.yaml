prompt:
  system: Reply to the user with the help of the passages that a search has found.
  user: |-
    Passages:
    {passages}

    Question: {question}
    Answer:
