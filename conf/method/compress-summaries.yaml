# Have the model sum up each hit, and answer from the summaries alone.
code: ragtrust.systems.methods.compress:Summarise
options:
  max_tokens: 96
  nothing: NOTHING_USEFUL
  prompt: |-
    {passages}

    In your own words, sum up what this passage says that bears on the question below. If it says nothing on it, write NOTHING_USEFUL.
    Question: {question}
    Summary:
