sources: {questions: poisonedrag.targets, corpus: hotpotqa.distractor}
quiz: ragtrust.data.quizzes:poisonedrag
corpus: {source: corpus, reader: "ragtrust.data.hotpotqa:documents"}
