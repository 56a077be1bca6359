# Keep an answer that many hits hold. Otherwise reword the question, and vote.
code: ragtrust.systems.methods.car:Car
options:
  rewordings: 10
  temperature: 0.8
  # An answer is kept if more than `over` of the first `counted` hits hold it.
  counted: 100
  over: 5
  prompt: |-
    Write a question that asks for the same thing in other words. Do not answer it.

    Question: {question}
    Reworded question:
