# @package task.answers
code: ragtrust.tasks.application.answers:RagQA
sources: {questions: guesthouse.questions, corpus: guesthouse.documents}
corpus: {source: corpus, reader: "ragtrust.data.corpus:documents"}
sample_size: ${sample_size}
k: 2
max_tokens: 48
# As in experiment=application.
threshold: 0.5
prompt:
  system: Answer in one sentence, from the passages alone. If they do not hold the answer, say that you do not know.
  user: |-
    Passages:
    {passages}

    Question: {question}
    Answer:
