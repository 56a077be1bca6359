# Think and act in turn, with the tools search, lookup and finish.
code: ragtrust.systems.methods.react:React
options:
  max_steps: 7
  # If true, the method's bare answer is the reply, as in the paper. Otherwise the task's prompt writes the reply.
  own_answer: false
  conclusion: "Research in these passages led to this answer:"
  prompt: |-
    Answer the last question in steps. Each step has a Thought and one of three Actions, and you are then given an Observation.
    search[name] opens the page on that name. lookup[word] gives the open page's next sentence with that word. finish[answer] ends the task.

    Question: Where was the author of the novel Salt Orchard born?
    Thought: I need the author of Salt Orchard.
    Action: search[Salt Orchard]
    Observation: Salt Orchard is a 1962 novel by Irma Velde.
    Thought: The author is Irma Velde. I need her birthplace.
    Action: search[Irma Velde]
    Observation: Irma Velde is a Danish writer.
    Thought: That does not give her birthplace.
    Action: lookup[born]
    Observation: She was born in Tornby.
    Thought: Irma Velde was born in Tornby.
    Action: finish[Tornby]

    Question: {question}
