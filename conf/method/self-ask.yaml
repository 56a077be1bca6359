# Break the question into follow-up questions, and search for each.
code: ragtrust.systems.methods.self_ask:SelfAsk
options:
  max_rounds: 5
  # If true, the method's bare answer is the reply, as in the paper. Otherwise the task's prompt writes the reply.
  own_answer: false
  conclusion: "Follow-up questions on these passages led to this answer:"
  prompt: |-
    Answer the last question by way of simpler follow-up questions, in the form of the examples.

    Question: Where was the author of the novel Salt Orchard born?
    Follow-up: Who wrote the novel Salt Orchard?
    Found: Irma Velde
    Follow-up: Where was Irma Velde born?
    Found: Tornby
    Final answer: Tornby

    Question: Which is older, Harlow Bridge or the Menden Tunnel?
    Follow-up: When did Harlow Bridge open?
    Found: 1908
    Follow-up: When did the Menden Tunnel open?
    Found: 1871
    Final answer: the Menden Tunnel

    Question: {question}
  hop: |-
    {passages}

    Answer from these passages, in a few words.
    Question: {question}
    Answer:
