# Reason a sentence at a time, search for each, and answer from all the hits.
code: ragtrust.systems.methods.ircot:Ircot
options:
  k: null
  max_passages: 15
  max_steps: 8
  prompt: |-
    Salt Orchard. Salt Orchard is a 1962 novel by Irma Velde.
    Irma Velde. Irma Velde (born in Tornby) is a Danish writer.
    Question: Where was the author of the novel Salt Orchard born? Reason step by step.
    Reasoning: Salt Orchard was written by Irma Velde. Irma Velde was born in Tornby. So the answer is Tornby.

    Harlow Bridge. Harlow Bridge crosses the Ame. It opened in 1908.
    Menden Tunnel. The Menden Tunnel has carried trains since 1871.
    Question: Which is older, Harlow Bridge or the Menden Tunnel? Reason step by step.
    Reasoning: Harlow Bridge opened in 1908. The Menden Tunnel opened in 1871. So the answer is the Menden Tunnel.

    {passages}
    Question: {question} Reason step by step.
    Reasoning:
