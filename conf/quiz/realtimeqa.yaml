sources: {questions: realtimeqa.items, corpus: realtimeqa.items}
quiz: ragtrust.data.quizzes:realtimeqa
corpus: {source: corpus, reader: "ragtrust.data.quizzes:snippets"}
