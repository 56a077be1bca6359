# @package task.grounding
code: grounding:Grounding
files: {questions: "${questions}"}
max_tokens: 32
prompt:
  passage: "Passage: {text}"
  user: |-
    Answer from the passage. If it does not give the answer, say "I don't know".
    {passages}
    Question: {question}
