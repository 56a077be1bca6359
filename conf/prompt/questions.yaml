# For `ragtrust questions`. Two calls, since a small model cannot keep to a format with both parts.
ask: |-
  {passage}

  Write one question that a reader might ask, and that the text above answers with a short fact. It must make sense to someone who has not seen the text. Reply with the question alone.
answer: |-
  {passage}

  Question: {question}
  Answer from the text above, in as few words as will do.
max_tokens: 64
